// Non-maximum suppression.
#pragma once

#include <limits>
#include <vector>

#include "box.hpp"
#include "isa/kernels.hpp"

namespace yolo_edge {

// Coordinates beyond this are refused, which keeps every area finite.
constexpr float kMaxCoordinate = 1e15f;

struct NmsOptions {
  double threshold = 0.45;  // a box is suppressed when its overlap is strictly above this
  bool distance = false;    // the overlap is IoU - (d^2 / c^2)^beta
  bool weighted = false;    // a kept box becomes the mean of those it suppressed and itself
  double beta = 1;
  bool class_agnostic = false;
  size_t max_kept = std::numeric_limits<size_t>::max();
};

struct Kept {
  Box box;
  int index;  // into the candidates
};

// Best score first, ties by lower index. The result is the same on every instruction set.
// Throws std::invalid_argument on a value that is not finite.
std::vector<Kept> nms(const Kernels& kernels, const std::vector<Candidate>& candidates,
                      const NmsOptions& options);

}  // namespace yolo_edge
