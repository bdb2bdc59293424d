// Areas and overlaps of boxes. A box with a negative side is empty.
#pragma once

#include <algorithm>

#include "box.hpp"

namespace yolo_edge {

inline double span(float low, float high) { return std::max(0.0, double(high) - double(low)); }

inline double area(const Box& box) { return span(box.x1, box.x2) * span(box.y1, box.y2); }

inline Box intersection(const Box& a, const Box& b) {
  return {std::max(a.x1, b.x1), std::max(a.y1, b.y1), std::min(a.x2, b.x2), std::min(a.y2, b.y2)};
}

// The smallest box that holds both.
inline Box hull(const Box& a, const Box& b) {
  return {std::min(a.x1, b.x1), std::min(a.y1, b.y1), std::max(a.x2, b.x2), std::max(a.y2, b.y2)};
}

inline double iou(const Box& a, const Box& b) {
  const double shared = area(intersection(a, b));
  return shared > 0 ? shared / (area(a) + area(b) - shared) : 0;
}

}  // namespace yolo_edge
