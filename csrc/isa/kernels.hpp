// The inner loops, as one table per instruction set.
#pragma once

#include <cstddef>
#include <cstdint>

namespace yolo_edge {

// Row kernels may read and write this far past the end of a scratch row, but never of a frame.
constexpr int kRowSlack = 64;
// Interpolation weights are fractions of this.
constexpr int kWeightOne = 1 << 15;

// A block is `block_bytes` of output, each a mix of two bytes in one window of the source row.
struct BlockPlace {
  int32_t source;  // where the window starts
  int32_t target;  // where the output starts; the next block may overwrite its tail
};

// As offsets into the window.
struct TapPair {
  uint8_t left, right;
};

struct ResampleBlocks {
  int count;  // a multiple of 4
  const BlockPlace* places;
  const TapPair* taps;     // for each output byte
  const int16_t* weights;  // of the right tap
};

// Channel c is luma * (Y - black) + blue[c] * (U - 128) + red[c] * (V - 128), in units of 2^-13.
struct YuvMatrix {
  int16_t black;
  int16_t luma;
  int16_t blue[3];
  int16_t red[3];
};

constexpr int kBoxLanes = 8;

// Eight boxes side by side. Unused lanes are zero, and so overlap nothing.
struct BoxBlock {
  float x1[kBoxLanes], y1[kBoxLanes], x2[kBoxLanes], y2[kBoxLanes];
  float area[kBoxLanes], group[kBoxLanes];
};

struct BoxProbe {
  float x1, y1, x2, y2, area, group;
};

// Weight rows that a projection handles at once.
constexpr int kProjectRows = 4;

// out[cell][row] = features[cell] . weights[row], where `rows` is a multiple of kProjectRows.
template <class T>
using Project = void (*)(const T* features, int cells, int channels, const float* weights, int rows,
                         float* out);

struct Kernels {
  const char* name;
  // Bytes of a source row that resample_row reads for one block, and bytes that it writes.
  int window_bytes, block_bytes;

  // `upcoming` rows are only prefetched. These two take one each, so that memory is never idle.
  // out = top + (bottom - top) * weight, halves rounded up.
  void (*blend_rows)(const uint8_t* top, const uint8_t* bottom, int weight, int bytes,
                     const uint8_t* upcoming, uint8_t* out);
  // Halves are rounded down, which cancels blend_rows' bias.
  void (*resample_row)(const uint8_t* row, ResampleBlocks blocks, const uint8_t* upcoming,
                       uint8_t* out);
  // What the two above give for 3-byte pixels at exactly half size, as from 720p to 640, in one
  // pass and without tables. `pixels` counts the output; `swap` exchanges channels 0 and 2.
  void (*halve_rows)(const uint8_t* top, const uint8_t* bottom, int pixels, bool swap,
                     const uint8_t* const* upcoming, uint8_t* out);
  // Three scratch rows of Y, U and V to one scratch row of 3-byte pixels.
  void (*convert_yuv)(const uint8_t* y, const uint8_t* u, const uint8_t* v, int pixels,
                      const YuvMatrix& matrix, uint8_t* out);
  // Alternates the 3-byte pixels of two rows, which is Focus.
  void (*interleave_rows)(const uint8_t* top, const uint8_t* bottom, int pixels, uint8_t* out);
  // 3-byte pixels to three consecutive runs of `pixels` bytes.
  void (*split_channels)(const uint8_t* row, int pixels, uint8_t* out);
  // out = row - 128
  void (*store_int8)(const uint8_t* row, int count, int8_t* out);
  // out = row / 255
  void (*store_float)(const uint8_t* row, int count, float* out);

  Project<float> project_float;
  Project<int8_t> project_int8;
  Project<uint8_t> project_uint8;

  // The first of boxes [begin, end) in the probe's group whose intersection with it is above
  // `share` of their summed areas; `end` if there is none.
  int (*find_overlap)(const BoxBlock* blocks, int begin, int end, const BoxProbe& probe,
                      float share);
};

}  // namespace yolo_edge
