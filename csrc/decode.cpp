#include "decode.hpp"

#include "decode_parts.hpp"

namespace yolo_edge {
namespace {

template <class T>
Box anchored_box(const Reader<T>& logits, const Level& level, int anchor, int cell, int columns) {
  const auto centre = [&](int i, int index) {
    return (2 * sigmoid(logits[i]) - 0.5f + float(index)) * level.stride;
  };
  const auto size = [&](int i) {
    const float root = 2 * sigmoid(logits[2 + i]);
    return root * root * level.anchors[2 * anchor + i];
  };
  return corners(centre(0, cell % columns), centre(1, cell / columns), size(0), size(1));
}

// Adds the candidates of a prediction of x, y, width, height, objectness and the classes.
template <class Units, class T, class MakeBox>
void collect_row(const Reader<T>& row, int classes, const DecodeOptions& options, MakeBox make_box,
                 std::vector<Candidate>& found) {
  collect<Units>(Units::probability(row[4]), row.from(5), classes, options, make_box, found);
}

// Calls `visit` with each prediction whose objectness passes, compared in the tensor's own units.
// A NaN passes too, so that it is reported and not taken for an empty scene.
template <class Units, class T, class Visit>
void scan(const Reader<T>& tensor, int count, int size, float confidence, Visit visit) {
  const float bar = tensor.stored(Units::bar(confidence));
  for (int i = 0; i < count; ++i) {
    const ptrdiff_t start = ptrdiff_t(i) * size;
    if (!(float(tensor.values[start + 4]) < bar)) visit(i, tensor.from(start));
  }
}

template <class T>
void project_and_decode(const Kernels& kernels, const Reader<T>& features, int rows, int columns,
                        const Level& level, const Projection& head, const DecodeOptions& options,
                        std::vector<Candidate>& found) {
  const int cells = rows * columns, channels = head.channels;
  std::vector<float> sums(size_t(cells) * head.objectness_rows);
  projector<T>(kernels)(features.values, cells, channels, head.objectness_weights.data(),
                        head.objectness_rows, sums.data());
  std::vector<float> real(channels), logits(head.anchor_rows);
  for (int anchor = 0; anchor < level.anchor_count(); ++anchor) {
    const float* bias = &head.bias[size_t(anchor) * head.anchor_rows];
    const float* weights = &head.weights[size_t(anchor) * head.anchor_rows * channels];
    const float bar = (Logits::bar(options.confidence) - bias[4]) / features.scale +
                      features.zero_point * head.objectness_sums[anchor];
    for (int cell = 0; cell < cells; ++cell) {
      if (sums[size_t(cell) * head.objectness_rows + anchor] < bar) continue;
      const Reader<T> stored = features.from(ptrdiff_t(cell) * channels);
      for (int c = 0; c < channels; ++c) real[c] = stored[c];
      kernels.project_float(real.data(), 1, channels, weights, head.anchor_rows, logits.data());
      for (int i = 0; i < head.anchor_rows; ++i) logits[i] += bias[i];
      const Reader<float> prediction{logits.data()};
      const auto box = [&] { return anchored_box(prediction, level, anchor, cell, columns); };
      collect_row<Logits>(prediction, head.classes, options, box, found);
    }
  }
}

}  // namespace

Projection::Projection(const float* all_weights, const float* all_bias, int anchors, int classes,
                       int channels)
    : classes(classes),
      channels(channels),
      objectness_rows(round_up_rows(anchors)),
      anchor_rows(round_up_rows(5 + classes)),
      objectness_weights(size_t(objectness_rows) * channels),
      objectness_sums(anchors),
      weights(size_t(anchors) * anchor_rows * channels),
      bias(size_t(anchors) * anchor_rows) {
  const size_t size = 5 + classes;
  for (size_t anchor = 0; anchor < size_t(anchors); ++anchor) {
    const float* source = all_weights + anchor * size * channels;
    std::copy_n(source, size * channels, &weights[anchor * anchor_rows * channels]);
    std::copy_n(all_bias + anchor * size, size, &bias[anchor * anchor_rows]);
    std::copy_n(source + 4 * channels, channels, &objectness_weights[anchor * channels]);
    for (int c = 0; c < channels; ++c) objectness_sums[anchor] += source[4 * channels + c];
  }
}

void decode_logits(const OutputTensor& logits, const Level& level, const DecodeOptions& options,
                   std::vector<Candidate>& found) {
  const int anchors = level.anchor_count(), size = logits.channels / anchors;
  with_reader(logits, [&](const auto& tensor) {
    const int count = logits.height * logits.width * anchors;
    scan<Logits>(tensor, count, size, options.confidence, [&](int i, const auto& prediction) {
      const auto box = [&] {
        return anchored_box(prediction, level, i % anchors, i / anchors, logits.width);
      };
      collect_row<Logits>(prediction, size - 5, options, box, found);
    });
  });
}

void decode_features(const Kernels& kernels, const OutputTensor& features, const Level& level,
                     const Projection& projection, const DecodeOptions& options,
                     std::vector<Candidate>& found) {
  with_reader(features, [&](const auto& tensor) {
    project_and_decode(kernels, tensor, features.height, features.width, level, projection, options,
                       found);
  });
}

void decode_rows(const OutputTensor& rows, float x_scale, float y_scale,
                 const DecodeOptions& options, std::vector<Candidate>& found) {
  with_reader(rows, [&](const auto& tensor) {
    const int count = rows.height * rows.width, size = rows.channels;
    scan<Probabilities>(tensor, count, size, options.confidence, [&](int, const auto& row) {
      const auto box = [&] {
        return corners(row[0] * x_scale, row[1] * y_scale, row[2] * x_scale, row[3] * y_scale);
      };
      collect_row<Probabilities>(row, size - 5, options, box, found);
    });
  });
}

}  // namespace yolo_edge
