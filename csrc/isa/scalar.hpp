// The reference: a "vector" of one float, and no byte vectors.
#pragma once

#include "isa/kernels.hpp"

namespace yolo_edge::scalar {

constexpr char kName[] = "scalar";
constexpr int kWindowBytes = 16;
constexpr int kBlockBytes = 8;
constexpr int kFloatLanes = 1;
using Floats = float;

template <class T>
Floats load(const T* from) {
  return float(*from);
}
inline Floats splat(float value) { return value; }
inline Floats add(Floats a, Floats b) { return a + b; }
inline Floats subtract(Floats a, Floats b) { return a - b; }
inline Floats multiply(Floats a, Floats b) { return a * b; }
inline Floats multiply_add(Floats a, Floats b, Floats sum) { return a * b + sum; }
inline Floats lower(Floats a, Floats b) { return a < b ? a : b; }
inline Floats upper(Floats a, Floats b) { return a > b ? a : b; }
inline int lowest_lane(unsigned) { return 0; }

// A bit for each lane where a > b and c == d.
inline unsigned lanes_above_and_equal(Floats a, Floats b, Floats c, Floats d) {
  return a > b && c == d;
}

// Writes the sum of each vector's lanes.
inline void store_sums(Floats a, Floats b, Floats c, Floats d, float* out) {
  out[0] = a, out[1] = b, out[2] = c, out[3] = d;
}

}  // namespace yolo_edge::scalar
