// Vector steps for 64-bit ARM. Only ARMv8.0 instructions, so that a Cortex-A53 or A72 runs them.
#pragma once

#include <arm_neon.h>

#include "isa/kernels.hpp"

#define YOLO_EDGE_VECTOR

namespace yolo_edge::neon {

constexpr char kName[] = "neon";
constexpr int kWindowBytes = 16;
constexpr int kBlockBytes = 8;
constexpr int kFloatLanes = 8;
constexpr int kByteLanes = 16;
constexpr int kInterleavePixels = 16;
constexpr int kInterleaveReach = 16;
constexpr int kHalvePixels = 8;
constexpr int kHalveReach = 8;

// Two registers, which keeps both of a Cortex-A72's vector pipes busy.
struct Floats {
  float32x4_t low, high;
};

inline Floats widen(int16x8_t values) {
  return {vcvtq_f32_s32(vmovl_s16(vget_low_s16(values))), vcvtq_f32_s32(vmovl_high_s16(values))};
}
inline Floats load(const float* from) { return {vld1q_f32(from), vld1q_f32(from + 4)}; }
inline Floats load(const int8_t* from) { return widen(vmovl_s8(vld1_s8(from))); }
inline Floats load(const uint8_t* from) {
  return widen(vreinterpretq_s16_u16(vmovl_u8(vld1_u8(from))));
}
inline Floats splat(float value) { return {vdupq_n_f32(value), vdupq_n_f32(value)}; }
inline Floats add(Floats a, Floats b) {
  return {vaddq_f32(a.low, b.low), vaddq_f32(a.high, b.high)};
}
inline Floats subtract(Floats a, Floats b) {
  return {vsubq_f32(a.low, b.low), vsubq_f32(a.high, b.high)};
}
inline Floats multiply(Floats a, Floats b) {
  return {vmulq_f32(a.low, b.low), vmulq_f32(a.high, b.high)};
}
inline Floats multiply_add(Floats a, Floats b, Floats sum) {
  return {vfmaq_f32(sum.low, a.low, b.low), vfmaq_f32(sum.high, a.high, b.high)};
}
inline Floats lower(Floats a, Floats b) {
  return {vminq_f32(a.low, b.low), vminq_f32(a.high, b.high)};
}
inline Floats upper(Floats a, Floats b) {
  return {vmaxq_f32(a.low, b.low), vmaxq_f32(a.high, b.high)};
}
inline int lowest_lane(unsigned lanes) { return __builtin_ctz(lanes); }

inline unsigned lanes_above_and_equal(Floats a, Floats b, Floats c, Floats d) {
  const uint32x4_t low = vandq_u32(vcgtq_f32(a.low, b.low), vceqq_f32(c.low, d.low));
  const uint32x4_t high = vandq_u32(vcgtq_f32(a.high, b.high), vceqq_f32(c.high, d.high));
  const uint16x8_t both = vuzp1q_u16(vreinterpretq_u16_u32(low), vreinterpretq_u16_u32(high));
  return vaddvq_u16(vandq_u16(both, uint16x8_t{1, 2, 4, 8, 16, 32, 64, 128}));
}

inline void store_sums(Floats a, Floats b, Floats c, Floats d, float* out) {
  const auto fold = [](Floats x) { return vaddq_f32(x.low, x.high); };
  vst1q_f32(out, vpaddq_f32(vpaddq_f32(fold(a), fold(b)), vpaddq_f32(fold(c), fold(d))));
}

inline void average_vector(const uint8_t* top, const uint8_t* bottom, uint8_t* out) {
  vst1q_u8(out, vrhaddq_u8(vld1q_u8(top), vld1q_u8(bottom)));
}

// The low byte of (a - b) * weight for each lane. Adding it with wrap-around is exact, because the
// true result lies between a and b.
inline uint8x16_t weighted_difference(uint8x16_t a, uint8x16_t b, int16x8_t low_weights,
                                      int16x8_t high_weights) {
  const int16x8_t low = vreinterpretq_s16_u16(vsubl_u8(vget_low_u8(a), vget_low_u8(b)));
  const int16x8_t high = vreinterpretq_s16_u16(vsubl_high_u8(a, b));
  return vuzp1q_u8(vreinterpretq_u8_s16(vqrdmulhq_s16(low, low_weights)),
                   vreinterpretq_u8_s16(vqrdmulhq_s16(high, high_weights)));
}

inline void blend_vector(const uint8_t* top, const uint8_t* bottom, int weight, uint8_t* out) {
  const uint8x16_t from = vld1q_u8(top);
  const int16x8_t weights = vdupq_n_s16(int16_t(weight));
  vst1q_u8(out, vaddq_u8(from, weighted_difference(vld1q_u8(bottom), from, weights, weights)));
}

inline void resample_four_blocks(const uint8_t* row, const BlockPlace* places, const TapPair* taps,
                                 const int16_t* weights, uint8_t* out) {
  const auto gather = [&](int i) {
    return vqtbl1q_u8(vld1q_u8(row + places[i].source),
                      vld1q_u8((const uint8_t*)(taps + kBlockBytes * i)));
  };
  const auto weights_of = [&](int i) { return vld1q_s16(weights + kBlockBytes * i); };
  for (int i = 0; i < 4; i += 2) {
    uint8_t *first = out + places[i].target, *second = out + places[i + 1].target;
    const uint8x16_t a = gather(i), b = gather(i + 1);
    const uint8x16_t left = vuzp1q_u8(a, b), right = vuzp2q_u8(a, b);
    const uint8x16_t bytes =
        vsubq_u8(left, weighted_difference(left, right, weights_of(i), weights_of(i + 1)));
    vst1_u8(first, vget_low_u8(bytes));
    vst1_u8(second, vget_high_u8(bytes));
  }
}

inline void halve_vector(const uint8_t* top, const uint8_t* bottom, bool swap, uint8_t* out) {
  const uint8x16x3_t a = vld3q_u8(top), b = vld3q_u8(bottom);
  const auto channel = [&](int c) {
    return vshrn_n_u16(vpaddlq_u8(vrhaddq_u8(a.val[c], b.val[c])), 1);
  };
  const uint8x8_t first = channel(0), last = channel(2);
  vst3_u8(out, {{swap ? last : first, channel(1), swap ? first : last}});
}

inline uint8x8x3_t convert_eight(uint8x8_t y, uint8x8_t u, uint8x8_t v, const YuvMatrix& matrix) {
  const auto centred = [](uint8x8_t values, int centre) {
    return vshlq_n_s16(vreinterpretq_s16_u16(vsubl_u8(values, vdup_n_u8(uint8_t(centre)))), 7);
  };
  const int16x8_t luma = vqrdmulhq_n_s16(centred(y, matrix.black), matrix.luma);
  const int16x8_t blue = centred(u, 128), red = centred(v, 128);
  const auto channel = [&](int c) {
    const int16x8_t chroma =
        vaddq_s16(vqrdmulhq_n_s16(blue, matrix.blue[c]), vqrdmulhq_n_s16(red, matrix.red[c]));
    return vqrshrun_n_s16(vaddq_s16(luma, chroma), 5);
  };
  return {{channel(0), channel(1), channel(2)}};
}

inline void convert_sixteen(const uint8_t* y, const uint8_t* u, const uint8_t* v,
                            const YuvMatrix& matrix, uint8_t* out) {
  vst3_u8(out, convert_eight(vld1_u8(y), vld1_u8(u), vld1_u8(v), matrix));
  vst3_u8(out + 24, convert_eight(vld1_u8(y + 8), vld1_u8(u + 8), vld1_u8(v + 8), matrix));
}

inline void interleave_vector(const uint8_t* top, const uint8_t* bottom, uint8_t* out) {
  const uint8x16x3_t a = vld3q_u8(top), b = vld3q_u8(bottom);
  vst3q_u8(out, {{vzip1q_u8(a.val[0], b.val[0]), vzip1q_u8(a.val[1], b.val[1]),
                  vzip1q_u8(a.val[2], b.val[2])}});
  vst3q_u8(out + 48, {{vzip2q_u8(a.val[0], b.val[0]), vzip2q_u8(a.val[1], b.val[1]),
                       vzip2q_u8(a.val[2], b.val[2])}});
}

}  // namespace yolo_edge::neon
