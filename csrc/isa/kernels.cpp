// Compiled once per instruction set, with YOLO_EDGE_ISA naming it. Nothing here may use an inline
// function from outside that namespace: the linker could pick this copy for a baseline path.
#include "isa/kernels.hpp"

#include YOLO_EDGE_ISA_HEADER

namespace yolo_edge::YOLO_EDGE_ISA {
namespace {

constexpr int kCacheLine = 64;

// value * weight / 2^15, rounded: what pmulhrsw and sqrdmulh compute.
int multiply_round(int value, int weight) { return (value * weight + kWeightOne / 2) >> 15; }

#ifndef YOLO_EDGE_VECTOR
void resample_four_blocks(const uint8_t* row, const BlockPlace* places, const TapPair* taps,
                          const int16_t* weights, uint8_t* out) {
  for (const BlockPlace* end = places + 4; places != end; ++places) {
    const uint8_t* window = row + places->source;
    uint8_t* target = out + places->target;
    for (int i = 0; i < kBlockBytes; ++i, ++taps) {
      const int left = window[taps->left], right = window[taps->right];
      target[i] = uint8_t(left - multiply_round(left - right, *weights++));
    }
  }
}

void convert_pixel(int y, int u, int v, const YuvMatrix& matrix, uint8_t* out) {
  const int luma = multiply_round((y - matrix.black) * 128, matrix.luma);
  for (int c = 0; c < 3; ++c) {
    const int chroma = multiply_round((u - 128) * 128, matrix.blue[c]) +
                       multiply_round((v - 128) * 128, matrix.red[c]);
    const int value = (luma + chroma + 16) >> 5;
    out[c] = uint8_t(value < 0 ? 0 : value > 255 ? 255 : value);
  }
}
#endif

void blend_rows(const uint8_t* top, const uint8_t* bottom, int weight, int bytes,
                [[maybe_unused]] const uint8_t* upcoming, uint8_t* out) {
  int i = 0;
#ifdef YOLO_EDGE_VECTOR
  const auto along_row = [&](auto step) {
    for (; i + kByteLanes <= bytes; i += kByteLanes) {
      __builtin_prefetch(upcoming + i);
      step();
    }
  };
  if (weight == kWeightOne / 2) along_row([&] { average_vector(top + i, bottom + i, out + i); });
  along_row([&] { blend_vector(top + i, bottom + i, weight, out + i); });
#endif
  for (; i < bytes; ++i) out[i] = uint8_t(top[i] + multiply_round(bottom[i] - top[i], weight));
}

void resample_row(const uint8_t* row, ResampleBlocks blocks, const uint8_t* upcoming,
                  uint8_t* out) {
  auto [count, places, taps, weights] = blocks;
  // Whether blocks lie further apart than their windows are wide, as they do from 4K.
  const bool sparse = count > 0 && places[count - 1].source > kWindowBytes * count;
  for (const BlockPlace* end = places + count; places != end; places += 4) {
    for (int i = 0; i < 4; ++i) {
      if (i * kWindowBytes % kCacheLine == 0 || (i == 2 && sparse)) {
        __builtin_prefetch(upcoming + places[i].source);
      }
    }
    resample_four_blocks(row, places, taps, weights, out);
    taps += 4 * kBlockBytes, weights += 4 * kBlockBytes;
  }
}

void halve_rows(const uint8_t* top, const uint8_t* bottom, int pixels, bool swap,
                [[maybe_unused]] const uint8_t* const* upcoming, uint8_t* out) {
  int x = 0;
#ifdef YOLO_EDGE_VECTOR
  for (; x + kHalveReach <= pixels; x += kHalvePixels) {
    __builtin_prefetch(upcoming[0] + 6 * x);
    __builtin_prefetch(upcoming[1] + 6 * x);
    halve_vector(top + 6 * x, bottom + 6 * x, swap, out + 3 * x);
  }
#endif
  const auto blended = [&](int at) { return (top[at] + bottom[at] + 1) >> 1; };
  for (; x < pixels; ++x) {
    for (int c = 0; c < 3; ++c) {
      out[3 * x + (swap ? 2 - c : c)] = uint8_t((blended(6 * x + c) + blended(6 * x + 3 + c)) >> 1);
    }
  }
}

void convert_yuv(const uint8_t* y, const uint8_t* u, const uint8_t* v, int pixels,
                 const YuvMatrix& matrix, uint8_t* out) {
  const YuvMatrix local = matrix;  // a copy, which the byte stores cannot alias
#ifdef YOLO_EDGE_VECTOR
  for (int x = 0; x < pixels; x += 16) convert_sixteen(y + x, u + x, v + x, local, out + 3 * x);
#else
  for (int x = 0; x < pixels; ++x) convert_pixel(y[x], u[x], v[x], local, out + 3 * x);
#endif
}

void interleave_rows(const uint8_t* top, const uint8_t* bottom, int pixels, uint8_t* out) {
  int x = 0;
#ifdef YOLO_EDGE_VECTOR
  for (; x + kInterleaveReach <= pixels; x += kInterleavePixels) {
    interleave_vector(top + 3 * x, bottom + 3 * x, out + 6 * x);
  }
#endif
  for (; x < pixels; ++x) {
    for (int c = 0; c < 3; ++c) {
      out[6 * x + c] = top[3 * x + c];
      out[6 * x + 3 + c] = bottom[3 * x + c];
    }
  }
}

// The compiler vectorises the next three for each instruction set.
void split_channels(const uint8_t* __restrict row, int pixels, uint8_t* __restrict out) {
  for (ptrdiff_t x = 0; x < pixels; ++x) {
    out[x] = row[3 * x];
    out[pixels + x] = row[3 * x + 1];
    out[2 * pixels + x] = row[3 * x + 2];
  }
}

void store_int8(const uint8_t* __restrict row, int count, int8_t* __restrict out) {
  for (int i = 0; i < count; ++i) out[i] = int8_t(row[i] - 128);
}

void store_float(const uint8_t* __restrict row, int count, float* __restrict out) {
  for (int i = 0; i < count; ++i) out[i] = float(row[i]) * (1.0f / 255.0f);
}

template <class T>
void project_cell(const T* features, ptrdiff_t channels, const float* weights, float* out) {
  static_assert(kProjectRows == 4);
  Floats a = splat(0), b = a, c = a, d = a;
  ptrdiff_t i = 0;
  for (; i + kFloatLanes <= channels; i += kFloatLanes) {
    const Floats x = load(features + i);
    a = multiply_add(x, load(weights + i), a);
    b = multiply_add(x, load(weights + channels + i), b);
    c = multiply_add(x, load(weights + 2 * channels + i), c);
    d = multiply_add(x, load(weights + 3 * channels + i), d);
  }
  store_sums(a, b, c, d, out);
  for (; i < channels; ++i) {
    for (int row = 0; row < 4; ++row) out[row] += float(features[i]) * weights[row * channels + i];
  }
}

template <class T>
void project(const T* features, int cells, int channels, const float* weights, int rows,
             float* out) {
  for (ptrdiff_t cell = 0; cell < cells; ++cell) {
    for (ptrdiff_t row = 0; row < rows; row += kProjectRows) {
      project_cell(features + cell * channels, channels, weights + row * channels,
                   out + cell * rows + row);
    }
  }
}

int find_overlap(const BoxBlock* blocks, int begin, int end, const BoxProbe& probe, float share) {
  const Floats x1 = splat(probe.x1), y1 = splat(probe.y1), x2 = splat(probe.x2);
  const Floats y2 = splat(probe.y2), area = splat(probe.area), group = splat(probe.group);
  const Floats factor = splat(share), zero = splat(0);
  for (unsigned i = unsigned(begin) / kFloatLanes * kFloatLanes; int(i) < end; i += kFloatLanes) {
    const BoxBlock& block = blocks[i / kBoxLanes];
    const unsigned at = i % kBoxLanes;
    const Floats width = subtract(lower(x2, load(block.x2 + at)), upper(x1, load(block.x1 + at)));
    const Floats height = subtract(lower(y2, load(block.y2 + at)), upper(y1, load(block.y1 + at)));
    const Floats shared = multiply(upper(width, zero), height);
    const Floats bar = multiply(factor, add(area, load(block.area + at)));
    unsigned lanes = lanes_above_and_equal(shared, bar, group, load(block.group + at));
    if (int(i) < begin) lanes &= ~0u << (unsigned(begin) - i);
    if (lanes) return int(i) + lowest_lane(lanes);
  }
  return end;
}

}  // namespace

extern const Kernels kernels = {
    kName,       kWindowBytes,   kBlockBytes,     blend_rows,       resample_row,
    halve_rows,  convert_yuv,    interleave_rows, split_channels,   store_int8,
    store_float, project<float>, project<int8_t>, project<uint8_t>, find_overlap,
};

}  // namespace yolo_edge::YOLO_EDGE_ISA
