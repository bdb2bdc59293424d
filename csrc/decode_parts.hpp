// What the decoders of all heads share.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <type_traits>

#include "decode.hpp"

namespace yolo_edge {

// Shortcuts compare with a slightly lower bar, so that rounding never hides a passing score.
constexpr float kMargin = 0.999f;

inline float sigmoid(float x) { return 1 / (1 + std::exp(-x)); }

// Whether a prediction holds logits or probabilities.
struct Logits {
  static float probability(float value) { return sigmoid(value); }
  static float bar(float probability) {
    const float lowered = std::min(probability, 1.0f) * kMargin;
    return lowered > 0 ? std::log(lowered / (1 - lowered))
                       : -std::numeric_limits<float>::infinity();
  }
};

struct Probabilities {
  static float probability(float value) { return std::min(value, 1.0f); }
  static float bar(float probability) { return probability * kMargin; }
};

// Reads elements of one type as real numbers.
template <class T>
struct Reader {
  const T* values;
  float scale = 1, zero_point = 0;

  float operator[](ptrdiff_t i) const { return scale * (float(values[i]) - zero_point); }
  Reader from(ptrdiff_t i) const { return {values + i, scale, zero_point}; }
  // The stored value that stands for `real`, so that comparisons need no conversion.
  float stored(float real) const { return real / scale + zero_point; }
};

template <class Visit>
void with_reader(const OutputTensor& tensor, Visit visit) {
  const float scale = tensor.scale, zero = float(tensor.zero_point);
  switch (tensor.type) {
    case ElementType::float32:
      return visit(Reader<float>{static_cast<const float*>(tensor.data), scale, zero});
    case ElementType::int8:
      return visit(Reader<int8_t>{static_cast<const int8_t*>(tensor.data), scale, zero});
    case ElementType::uint8:
      return visit(Reader<uint8_t>{static_cast<const uint8_t*>(tensor.data), scale, zero});
  }
}

inline Box corners(float x, float y, float width, float height) {
  return {x - width / 2, y - height / 2, x + width / 2, y + height / 2};
}

inline void refuse_nan(float value) {
  if (std::isnan(value)) throw std::invalid_argument("the network's output holds NaN");
}

// Adds the candidates of one box. A head without objectness passes 1 for it.
template <class Units, class T, class MakeBox>
void collect(float objectness, const Reader<T>& scores, int classes, const DecodeOptions& options,
             MakeBox make_box, std::vector<Candidate>& found) {
  refuse_nan(objectness);
  const size_t first = found.size();
  const auto offer = [&](int class_id) {
    const float score = objectness * Units::probability(scores[class_id]);
    if (score >= options.confidence && (options.wanted.empty() || options.wanted[class_id])) {
      found.push_back({found.size() == first ? make_box() : found[first].box, score, class_id});
    }
  };
  if (!options.every_class) {
    return offer(int(std::max_element(scores.values, scores.values + classes) - scores.values));
  }
  const float needed = options.confidence > 0 ? options.confidence / objectness : 0;
  const float bar = scores.stored(Units::bar(needed));
  for (int class_id = 0; class_id < classes; ++class_id) {
    if (float(scores.values[class_id]) >= bar) offer(class_id);
  }
}

template <class T>
Project<T> projector(const Kernels& kernels) {
  if constexpr (std::is_same_v<T, int8_t>) {
    return kernels.project_int8;
  } else if constexpr (std::is_same_v<T, uint8_t>) {
    return kernels.project_uint8;
  } else {
    return kernels.project_float;
  }
}

inline int round_up_rows(int rows) {
  return (rows + kProjectRows - 1) / kProjectRows * kProjectRows;
}

}  // namespace yolo_edge
