// Vector steps for x86-64 with AVX-512 VBMI, whose shuffles reach across all 64 bytes.
#pragma once

#include "isa/x86.hpp"

namespace yolo_edge::avx512 {

constexpr char kName[] = "avx512";
constexpr int kWindowBytes = 64;
constexpr int kBlockBytes = 32;
constexpr int kInterleavePixels = 10;
constexpr int kInterleaveReach = 11;
constexpr int kHalvePixels = 10;
constexpr int kHalveReach = 12;

inline __m512i load64(const void* from) { return _mm512_loadu_si512(from); }

// For each byte of a result, the byte that it is taken from.
struct Shuffle {
  template <class Source>
  constexpr explicit Shuffle(Source source) {
    for (int i = 0; i < 64; ++i) order[i] = uint8_t(source(i));
  }

  __m512i operator()(__m512i bytes) const { return _mm512_permutexvar_epi8(load64(order), bytes); }

  uint8_t order[64] = {};
};

inline void resample_four_blocks(const uint8_t* row, const BlockPlace* places, const TapPair* taps,
                                 const int16_t* weights, uint8_t* out) {
  for (int i = 0; i < 4; ++i) {
    const __m512i both =
        _mm512_permutexvar_epi8(load64(taps + kBlockBytes * i), load64(row + places[i].source));
    const __m512i left = _mm512_and_si512(both, _mm512_set1_epi16(0xff));
    const __m512i fall = _mm512_sub_epi16(left, _mm512_srli_epi16(both, 8));
    const __m512i step = _mm512_mulhrs_epi16(fall, load64(weights + kBlockBytes * i));
    store32(out + places[i].target, _mm512_cvtepi16_epi8(_mm512_sub_epi16(left, step)));
  }
}

inline void halve_vector(const uint8_t* top, const uint8_t* bottom, bool swap, uint8_t* out) {
  static constexpr Shuffle kKept([](int i) { return i / 3 * 6 + i % 3; });
  static constexpr Shuffle kSwapped([](int i) { return i / 3 * 6 + 2 - i % 3; });
  // The average of complements rounds down.
  const auto complement = [](__m512i x) { return _mm512_xor_si512(x, _mm512_set1_epi8(-1)); };
  const __m512i left = complement(_mm512_avg_epu8(load64(top), load64(bottom)));
  const __m512i right = complement(_mm512_avg_epu8(load64(top + 3), load64(bottom + 3)));
  const __m512i picked = (swap ? kSwapped : kKept)(complement(_mm512_avg_epu8(left, right)));
  store32(out, _mm512_castsi512_si256(picked));
}

inline void interleave_vector(const uint8_t* top, const uint8_t* bottom, uint8_t* out) {
  static constexpr Shuffle kAlternate([](int i) { return i / 6 * 3 + i % 3 + i / 3 % 2 * 32; });
  const __m512i rows = _mm512_inserti64x4(_mm512_castsi256_si512(load32(top)), load32(bottom), 1);
  _mm512_storeu_si512(out, kAlternate(rows));
}

}  // namespace yolo_edge::avx512
