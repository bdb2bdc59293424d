// The 256-bit steps that AVX2 and AVX-512 share.
#pragma once

#include <immintrin.h>

#include "isa/kernels.hpp"

#define YOLO_EDGE_VECTOR

namespace yolo_edge::YOLO_EDGE_ISA {

constexpr int kFloatLanes = 8;
constexpr int kByteLanes = 32;
using Floats = __m256;

inline __m128i load8(const void* from) { return _mm_loadl_epi64((const __m128i*)from); }
inline __m128i load16(const void* from) { return _mm_loadu_si128((const __m128i*)from); }
inline __m256i load32(const void* from) { return _mm256_loadu_si256((const __m256i*)from); }
inline void store8(void* to, __m128i value) { _mm_storel_epi64((__m128i*)to, value); }
inline void store16(void* to, __m128i value) { _mm_storeu_si128((__m128i*)to, value); }
inline void store32(void* to, __m256i value) { _mm256_storeu_si256((__m256i*)to, value); }

inline Floats load(const float* from) { return _mm256_loadu_ps(from); }
inline Floats load(const int8_t* from) {
  return _mm256_cvtepi32_ps(_mm256_cvtepi8_epi32(load8(from)));
}
inline Floats load(const uint8_t* from) {
  return _mm256_cvtepi32_ps(_mm256_cvtepu8_epi32(load8(from)));
}
inline Floats splat(float value) { return _mm256_set1_ps(value); }
inline Floats add(Floats a, Floats b) { return _mm256_add_ps(a, b); }
inline Floats subtract(Floats a, Floats b) { return _mm256_sub_ps(a, b); }
inline Floats multiply(Floats a, Floats b) { return _mm256_mul_ps(a, b); }
inline Floats multiply_add(Floats a, Floats b, Floats sum) { return _mm256_fmadd_ps(a, b, sum); }
inline Floats lower(Floats a, Floats b) { return _mm256_min_ps(a, b); }
inline Floats upper(Floats a, Floats b) { return _mm256_max_ps(a, b); }
inline int lowest_lane(unsigned lanes) { return _mm_popcnt_u32((lanes - 1) & ~lanes); }

inline unsigned lanes_above_and_equal(Floats a, Floats b, Floats c, Floats d) {
  return unsigned(_mm256_movemask_ps(
      _mm256_and_ps(_mm256_cmp_ps(a, b, _CMP_GT_OQ), _mm256_cmp_ps(c, d, _CMP_EQ_OQ))));
}

inline void store_sums(Floats a, Floats b, Floats c, Floats d, float* out) {
  const Floats sums = _mm256_hadd_ps(_mm256_hadd_ps(a, b), _mm256_hadd_ps(c, d));
  _mm_storeu_ps(out, _mm_add_ps(_mm256_castps256_ps128(sums), _mm256_extractf128_ps(sums, 1)));
}

inline void average_vector(const uint8_t* top, const uint8_t* bottom, uint8_t* out) {
  store32(out, _mm256_avg_epu8(load32(top), load32(bottom)));
}

inline void blend_vector(const uint8_t* top, const uint8_t* bottom, int weight, uint8_t* out) {
  const __m256i a = load32(top), b = load32(bottom);
  const auto mix = [weights = _mm256_set1_epi16(short(weight))](__m256i from, __m256i to) {
    return _mm256_add_epi16(from, _mm256_mulhrs_epi16(_mm256_sub_epi16(to, from), weights));
  };
  const __m256i zero = _mm256_setzero_si256();
  store32(out,
          _mm256_packus_epi16(mix(_mm256_unpacklo_epi8(a, zero), _mm256_unpacklo_epi8(b, zero)),
                              mix(_mm256_unpackhi_epi8(a, zero), _mm256_unpackhi_epi8(b, zero))));
}

inline void convert_sixteen(const uint8_t* y, const uint8_t* u, const uint8_t* v,
                            const YuvMatrix& matrix, uint8_t* out) {
  const auto centred = [](const uint8_t* from, short centre) {
    const __m256i wide = _mm256_cvtepu8_epi16(load16(from));
    return _mm256_slli_epi16(_mm256_sub_epi16(wide, _mm256_set1_epi16(centre)), 7);
  };
  const auto times = [](__m256i values, short weight) {
    return _mm256_mulhrs_epi16(values, _mm256_set1_epi16(weight));
  };
  const __m256i blue = centred(u, 128), red = centred(v, 128);
  const __m256i luma =
      _mm256_add_epi16(times(centred(y, matrix.black), matrix.luma), _mm256_set1_epi16(16));
  const auto channel = [&](int c) {
    const __m256i chroma = _mm256_add_epi16(times(blue, matrix.blue[c]), times(red, matrix.red[c]));
    return _mm256_srai_epi16(_mm256_add_epi16(luma, chroma), 5);
  };
  // Each 128-bit lane holds 8 pixels, which make 24 bytes.
  const __m256i first_two = _mm256_packus_epi16(channel(0), channel(1));
  const __m256i third = _mm256_packus_epi16(channel(2), _mm256_setzero_si256());
  const auto merge = [&](__m128i from_first_two, __m128i from_third) {
    return _mm256_or_si256(
        _mm256_shuffle_epi8(first_two, _mm256_broadcastsi128_si256(from_first_two)),
        _mm256_shuffle_epi8(third, _mm256_broadcastsi128_si256(from_third)));
  };
  const __m256i head =
      merge(_mm_setr_epi8(0, 8, -1, 1, 9, -1, 2, 10, -1, 3, 11, -1, 4, 12, -1, 5),
            _mm_setr_epi8(-1, -1, 0, -1, -1, 1, -1, -1, 2, -1, -1, 3, -1, -1, 4, -1));
  const __m256i tail = merge(_mm_setr_epi8(13, -1, 6, 14, -1, 7, 15, -1, 0, 0, 0, 0, 0, 0, 0, 0),
                             _mm_setr_epi8(-1, 5, -1, -1, 6, -1, -1, 7, 0, 0, 0, 0, 0, 0, 0, 0));
  store16(out, _mm256_castsi256_si128(head));
  store8(out + 16, _mm256_castsi256_si128(tail));
  store16(out + 24, _mm256_extracti128_si256(head, 1));
  store8(out + 40, _mm256_extracti128_si256(tail, 1));
}

}  // namespace yolo_edge::YOLO_EDGE_ISA
