// Focus slicing on its own.
#pragma once

#include "image.hpp"
#include "isa/kernels.hpp"

namespace yolo_edge {

// (H, W, C) to (H/2, W/2, 4C), in (row, column) parity order (0,0), (1,0), (0,1), (1,1).
void focus(const Kernels& kernels, Plane image, int height, int width, int pixel_bytes,
           uint8_t* out);

}  // namespace yolo_edge
