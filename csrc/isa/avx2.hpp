// Vector steps for x86-64 with AVX2 and FMA.
#pragma once

#include "isa/x86.hpp"

namespace yolo_edge::avx2 {

constexpr char kName[] = "avx2";
constexpr int kWindowBytes = 16;
constexpr int kBlockBytes = 8;
constexpr int kInterleavePixels = 4;
constexpr int kInterleaveReach = 6;  // a step touches this many pixels' worth of memory
constexpr int kHalvePixels = 5;
constexpr int kHalveReach = 6;

inline __m256i load_halves(const void* low, const void* high) {
  return _mm256_inserti128_si256(_mm256_castsi128_si256(load16(low)), load16(high), 1);
}
inline void store_high8(void* to, __m128i value) {
  _mm_storeh_pi((__m64*)to, _mm_castsi128_ps(value));
}

inline void resample_four_blocks(const uint8_t* row, const BlockPlace* places, const TapPair* taps,
                                 const int16_t* weights, uint8_t* out) {
  const auto pair = [&](int i) {
    const __m256i windows = load_halves(row + places[i].source, row + places[i + 1].source);
    const __m256i both = _mm256_shuffle_epi8(windows, load32(taps + kBlockBytes * i));
    const __m256i left = _mm256_and_si256(both, _mm256_set1_epi16(0xff));
    const __m256i fall = _mm256_sub_epi16(left, _mm256_srli_epi16(both, 8));
    return _mm256_sub_epi16(left, _mm256_mulhrs_epi16(fall, load32(weights + kBlockBytes * i)));
  };
  const __m256i bytes = _mm256_packus_epi16(pair(0), pair(2));
  const __m128i even = _mm256_castsi256_si128(bytes), odd = _mm256_extracti128_si256(bytes, 1);
  store8(out + places[0].target, even);
  store8(out + places[1].target, odd);
  store_high8(out + places[2].target, even);
  store_high8(out + places[3].target, odd);
}

inline void halve_vector(const uint8_t* top, const uint8_t* bottom, bool swap, uint8_t* out) {
  // The average of complements rounds down.
  const auto complement = [](__m256i x) { return _mm256_xor_si256(x, _mm256_set1_epi8(-1)); };
  const __m256i left = complement(_mm256_avg_epu8(load32(top), load32(bottom)));
  const __m256i right = complement(_mm256_avg_epu8(load32(top + 3), load32(bottom + 3)));
  const __m256i kept =
      _mm256_setr_epi8(0, 1, 2, 6, 7, 8, 12, 13, 14, -1, -1, -1, -1, -1, -1, -1,  //
                       -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, 3, 4, 8, 9, 10, -1);
  const __m256i swapped =
      _mm256_setr_epi8(2, 1, 0, 8, 7, 6, 14, 13, 12, -1, -1, -1, -1, -1, -1, -1,  //
                       -1, -1, -1, -1, -1, -1, -1, -1, -1, 4, 3, 2, 10, 9, 8, -1);
  const __m256i picked =
      _mm256_shuffle_epi8(complement(_mm256_avg_epu8(left, right)), swap ? swapped : kept);
  store16(out, _mm_or_si128(_mm256_castsi256_si128(picked), _mm256_extracti128_si256(picked, 1)));
}

inline void interleave_vector(const uint8_t* top, const uint8_t* bottom, uint8_t* out) {
  const auto spread = [](const uint8_t* from, __m256i order) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(load16(from)), order);
  };
  const __m256i even = _mm256_setr_epi8(0, 1, 2, -1, -1, -1, 3, 4, 5, -1, -1, -1, 6, 7, 8, -1,  //
                                        -1, -1, 9, 10, 11, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0);
  const __m256i odd = _mm256_setr_epi8(-1, -1, -1, 0, 1, 2, -1, -1, -1, 3, 4, 5, -1, -1, -1, 6,  //
                                       7, 8, -1, -1, -1, 9, 10, 11, 0, 0, 0, 0, 0, 0, 0, 0);
  store32(out, _mm256_or_si256(spread(top, even), spread(bottom, odd)));
}

}  // namespace yolo_edge::avx2
