// From candidates in the network's pixels to detections in the frame's.
#pragma once

#include <vector>

#include "letterbox.hpp"
#include "nms.hpp"

namespace yolo_edge {

// Only this many of the best candidates enter NMS, which bounds its work by count.
constexpr size_t kMaxCandidates = 30000;

// Drops boxes that lie wholly in the padding, runs NMS, undoes the letterbox and clips.
std::vector<Candidate> select(const Kernels& kernels, std::vector<Candidate> candidates,
                              const NmsOptions& options, const Geometry& geometry);

}  // namespace yolo_edge
