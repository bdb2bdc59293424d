// From a network's outputs to scored boxes, touching only cells whose objectness passes.
#pragma once

#include <vector>

#include "box.hpp"
#include "isa/kernels.hpp"

namespace yolo_edge {

enum class ElementType { float32, int8, uint8 };

// A contiguous (height, width, channels) tensor. An element q stands for scale * (q - zero_point).
struct OutputTensor {
  const void* data;
  ElementType type;
  int height, width, channels;
  float scale = 1;
  int zero_point = 0;
};

struct DecodeOptions {
  float confidence = 0.25f;     // the least objectness x class score that passes
  bool every_class = false;     // a candidate for each class that passes, not only the best
  std::vector<uint8_t> wanted;  // a flag for each class; empty for all
};

struct Level {
  float stride;
  std::vector<float> anchors;  // width, height, width, ... in pixels

  int anchor_count() const { return int(anchors.size() / 2); }
};

// One level's last 1x1 convolution, arranged so that objectness can be computed on its own.
struct Projection {
  // `weights` is (anchors * (5 + classes), channels), and `bias` has an entry for each row.
  Projection(const float* weights, const float* bias, int anchors, int classes, int channels);

  int classes, channels;
  int objectness_rows, anchor_rows;  // both rounded up to kProjectRows
  std::vector<float> objectness_weights, objectness_sums, weights, bias;
};

// The head's raw output: anchors * (5 + classes) logits a cell.
void decode_logits(const OutputTensor& logits, const Level& level, const DecodeOptions& options,
                   std::vector<Candidate>& found);

// The head's input. Box and class logits are computed for passing cells only.
void decode_features(const Kernels& kernels, const OutputTensor& features, const Level& level,
                     const Projection& projection, const DecodeOptions& options,
                     std::vector<Candidate>& found);

// Rows of centre, size, objectness and class scores, already decoded. x and y are multiplied by
// `x_scale` and `y_scale`.
void decode_rows(const OutputTensor& rows, float x_scale, float y_scale,
                 const DecodeOptions& options, std::vector<Candidate>& found);

}  // namespace yolo_edge
