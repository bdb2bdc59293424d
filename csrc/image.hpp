// Frames as cameras and decoders give them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace yolo_edge {

enum class PixelFormat { bgr, rgb, bgrx, rgbx, grey, nv12, i420, yuyv };

// How YUV becomes RGB. Without `_full`, black is 16 and white is 235.
enum class ColorSpace { bt601, bt709, bt601_full, bt709_full };

// `source` keeps every byte of a packed pixel where it is, a fourth one too.
enum class ChannelOrder { rgb, bgr, source };

struct Plane {
  const uint8_t* data = nullptr;
  ptrdiff_t stride = 0;  // bytes from one row to the next; may be negative
};

struct Image {
  PixelFormat format;
  ColorSpace color_space;
  int height, width;
  Plane planes[3];
};

// Sample x of one colour component is byte `offset + (x >> shift) * step` of a row of `plane`.
struct Component {
  int plane, offset, step, shift;
};

struct FormatLayout {
  bool yuv;
  int planes;
  Component components[3];  // R, G, B or Y, U, V

  // Chroma planes have half as many rows.
  static int row_shift(int plane) { return plane > 0; }

  int row_bytes(int plane, int width) const {
    for (const Component& component : components) {
      if (component.plane == plane) return (width >> component.shift) * component.step;
    }
    return 0;
  }
};

inline const FormatLayout& layout_of(PixelFormat format) {
  static constexpr FormatLayout kLayouts[] = {
      {false, 1, {{0, 2, 3, 0}, {0, 1, 3, 0}, {0, 0, 3, 0}}},  // bgr
      {false, 1, {{0, 0, 3, 0}, {0, 1, 3, 0}, {0, 2, 3, 0}}},  // rgb
      {false, 1, {{0, 2, 4, 0}, {0, 1, 4, 0}, {0, 0, 4, 0}}},  // bgrx
      {false, 1, {{0, 0, 4, 0}, {0, 1, 4, 0}, {0, 2, 4, 0}}},  // rgbx
      {false, 1, {{0, 0, 1, 0}, {0, 0, 1, 0}, {0, 0, 1, 0}}},  // grey
      {true, 2, {{0, 0, 1, 0}, {1, 0, 2, 1}, {1, 1, 2, 1}}},   // nv12
      {true, 3, {{0, 0, 1, 0}, {1, 0, 1, 1}, {2, 0, 1, 1}}},   // i420
      {true, 1, {{0, 0, 2, 0}, {0, 1, 4, 1}, {0, 3, 4, 1}}},   // yuyv
  };
  return kLayouts[int(format)];
}

inline int output_channels(PixelFormat format, ChannelOrder order) {
  const FormatLayout& layout = layout_of(format);
  return order == ChannelOrder::source && !layout.yuv ? layout.components[0].step : 3;
}

}  // namespace yolo_edge
