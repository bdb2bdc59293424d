#include "focus.hpp"

#include <cstring>

namespace yolo_edge {
namespace {

// A fixed size lets the compiler inline the copies; 0 stands for any other.
template <size_t kFixed>
void interleave(const uint8_t* top, const uint8_t* bottom, size_t pixels, size_t any_size,
                uint8_t* __restrict out) {
  const size_t size = kFixed ? kFixed : any_size;
  for (size_t x = 0; x < pixels; ++x) {
    std::memcpy(out + 2 * x * size, top + x * size, size);
    std::memcpy(out + (2 * x + 1) * size, bottom + x * size, size);
  }
}

}  // namespace

void focus(const Kernels& kernels, Plane image, int height, int width, int pixel_bytes,
           uint8_t* out) {
  const auto other = pixel_bytes == 1    ? interleave<1>
                     : pixel_bytes == 4  ? interleave<4>
                     : pixel_bytes == 12 ? interleave<12>
                                         : interleave<0>;
  for (int y = 0; y < height; y += 2) {
    const uint8_t *top = image.data + y * image.stride, *bottom = top + image.stride;
    uint8_t* row = out + size_t(y) * width * pixel_bytes;
    if (pixel_bytes == 3) {
      kernels.interleave_rows(top, bottom, width, row);
    } else {
      other(top, bottom, width, pixel_bytes, row);
    }
  }
}

}  // namespace yolo_edge
