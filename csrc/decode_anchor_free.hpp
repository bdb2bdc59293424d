// Decoders for heads that give one box for each cell, as YOLOv8, YOLO11, YOLO26 and YOLOX have.
// Each throws std::invalid_argument if a tensor's shape does not fit.
#pragma once

#include <vector>

#include "decode.hpp"

namespace yolo_edge {

// A box and then a score for each class. x and y are multiplied by `x_scale` and `y_scale`.
struct ScoredBoxes {
  int classes;
  float x_scale, y_scale;
  bool are_corners;  // and not centre and size
  bool by_column;    // (4 + classes, boxes), and not (boxes, 4 + classes)
};

void decode_scored_boxes(const OutputTensor& tensor, const ScoredBoxes& form,
                         const DecodeOptions& options, std::vector<Candidate>& found);

// Rows of corners, score and class, best first. One box may come again under another class.
void decode_ranked(const OutputTensor& rows, int classes, float x_scale, float y_scale,
                   const DecodeOptions& options, std::vector<Candidate>& found);

// YOLOX's rows for an input of `height` by `width`, level after level: the centre's offset from its
// cell and the logarithms of the sides, both in strides, and then objectness and class scores.
void decode_offset_rows(const OutputTensor& rows, int height, int width,
                        const std::vector<int>& strides, const DecodeOptions& options,
                        std::vector<Candidate>& found);

// The last 1x1 convolution of a box branch. Five outputs are YOLOX's offsets and its objectness.
// Otherwise they are the distances from the cell's centre to the left, top, right and bottom, in
// strides: each as one number, or as the logits of a distribution over `bins`.
struct BoxLayer {
  BoxLayer(const float* weights, const float* bias, int outputs, int channels,
           std::vector<float> bins);
  bool has_objectness() const { return outputs == 5; }

  int outputs, channels;
  std::vector<float> weights, bias;  // with zero rows up to a multiple of kProjectRows
  std::vector<float> bins;           // empty without distributions
};

// Boxes are computed only for the cells in which some class passes.
void decode_branches(const Kernels& kernels, const OutputTensor& features,
                     const OutputTensor& class_logits, float stride, const BoxLayer& layer,
                     const DecodeOptions& options, std::vector<Candidate>& found);

}  // namespace yolo_edge
