// Joins the detections of overlapping views of one frame.
#pragma once

#include <vector>

#include "nms.hpp"

namespace yolo_edge {

struct View {
  Box area;                      // in the frame's pixels
  float scale;                   // network pixels for each of the frame's
  std::vector<Candidate> boxes;  // in the view's own pixels
};

// One box for each object, in the frame's pixels, best first.
//
// Boxes of two views are the same object when they agree within the area that both views see. So
// the piece of an object that an edge has cut matches the whole, and also the piece beyond the
// edge. Each side of the joined box is the mean of those that saw that side.
std::vector<Candidate> merge_views(const Kernels& kernels, const std::vector<View>& views,
                                   float confidence, const NmsOptions& options);

}  // namespace yolo_edge
