#pragma once

#include <cstdint>

namespace yolo_edge {

// Corners in pixels.
struct Box {
  float x1, y1, x2, y2;
};

struct Candidate {
  Box box;
  float score;
  int32_t class_id;
};

}  // namespace yolo_edge
