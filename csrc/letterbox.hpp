// From a frame to a network's input in one pass: convert, resize, pad, slice and cast.
#pragma once

#include "image.hpp"
#include "isa/kernels.hpp"

namespace yolo_edge {

constexpr uint8_t kPadGrey = 114;

// Where a frame lies in its letterboxed image.
struct Geometry {
  int frame_height, frame_width;
  int height, width;  // of the resized frame, without padding
  int top, left;
};

// Scales by the smaller ratio and centres; an odd pixel of padding goes below or to the right.
// If not `centred`, all of the padding goes there.
Geometry fit(int frame_height, int frame_width, int height, int width, bool centred = true);

// channels_last is (H, W, C), channels_first is (3, H, W) and focus is (H/2, W/2, 12).
enum class InputLayout { channels_last, channels_first, focus };

// What is stored for a grey level g: g, g - 128, g / 255, or entry g of a table.
enum class Encoding { uint8, int8, float32, table8, table16, table32 };

struct InputTensor {
  void* data;
  int height, width;  // before Focus
  InputLayout layout;
  ChannelOrder order;
  Encoding encoding;
  const void* table = nullptr;
  bool centred = true;
};

Geometry letterbox(const Kernels& kernels, const Image& image, const InputTensor& tensor);

}  // namespace yolo_edge
