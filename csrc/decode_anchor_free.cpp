#include "decode_anchor_free.hpp"

#include <array>
#include <set>

#include "decode_parts.hpp"

namespace yolo_edge {
namespace {

constexpr float kLargestLogSide = 20;

void require(bool condition, const char* message) {
  if (!condition) throw std::invalid_argument(message);
}

// The larger of the two, or the new one if it is NaN, so that a broken network is noticed.
template <class T>
T larger(T most, T value) {
  return value <= most ? most : value;
}

// Whether any of the values may pass. The compiler vectorises the loop.
template <class T>
bool any_reaches(const T* values, int count, float bar) {
  if constexpr (std::is_floating_point_v<T>) {
    int below = 0;
    for (int i = 0; i < count; ++i) below += values[i] < bar;
    return below < count;
  } else {
    T most = values[0];
    for (int i = 0; i < count; ++i) most = std::max(most, values[i]);
    return float(most) >= bar;
  }
}

template <class T>
Box scored_box(const Reader<T>& row, const ScoredBoxes& form) {
  const Box box{row[0] * form.x_scale, row[1] * form.y_scale, row[2] * form.x_scale,
                row[3] * form.y_scale};
  return form.are_corners ? box : corners(box.x1, box.y1, box.x2, box.y2);
}

template <class T>
void collect_scored(const Reader<T>& row, const ScoredBoxes& form, const DecodeOptions& options,
                    std::vector<Candidate>& found) {
  refuse_nan(row[3 + form.classes]);
  const auto box = [&] { return scored_box(row, form); };
  collect<Probabilities>(1, row.from(4), form.classes, options, box, found);
}

// Each box's best score is found along the rows, and only the boxes that pass are gathered.
template <class T>
void scan_columns(const Reader<T>& tensor, int count, const ScoredBoxes& form, float bar,
                  const DecodeOptions& options, std::vector<Candidate>& found) {
  const T* scores = tensor.values + ptrdiff_t(4) * count;
  std::vector<T> best(scores, scores + count), row(4 + form.classes);
  T* most = best.data();
  for (ptrdiff_t class_id = 1; class_id < form.classes; ++class_id) {
    const T* own = scores + class_id * count;
    for (int i = 0; i < count; ++i) most[i] = larger(most[i], own[i]);
  }
  for (int i = 0; i < count; ++i) {
    if (float(most[i]) < bar) continue;
    for (size_t at = 0; at < row.size(); ++at) row[at] = tensor.values[at * count + i];
    collect_scored(Reader<T>{row.data(), tensor.scale, tensor.zero_point}, form, options, found);
  }
}

template <class T>
Box offset_box(const Reader<T>& offsets, int column, int row, float stride) {
  const auto side = [&](int i) { return std::exp(std::min(offsets[i], kLargestLogSide)) * stride; };
  return corners((offsets[0] + float(column)) * stride, (offsets[1] + float(row)) * stride, side(2),
                 side(3));
}

float mean_of_distribution(const float* logits, const std::vector<float>& bins) {
  const float highest = *std::max_element(logits, logits + bins.size());
  float sum = 0, total = 0;
  for (size_t bin = 0; bin < bins.size(); ++bin) {
    const float weight = std::exp(logits[bin] - highest);
    sum += weight * bins[bin];
    total += weight;
  }
  return sum / total;
}

Box distance_box(const float* outputs, const std::vector<float>& bins, int column, int row,
                 float stride) {
  const auto distance = [&](int side) {
    return bins.empty() ? outputs[side] : mean_of_distribution(outputs + side * bins.size(), bins);
  };
  const float x = float(column) + 0.5f, y = float(row) + 0.5f;
  return {(x - distance(0)) * stride, (y - distance(1)) * stride, (x + distance(2)) * stride,
          (y + distance(3)) * stride};
}

template <class F, class L>
void scan_branches(const Kernels& kernels, const Reader<F>& features, const Reader<L>& logits,
                   const OutputTensor& shape, float stride, const BoxLayer& layer,
                   const DecodeOptions& options, std::vector<Candidate>& found) {
  const int classes = shape.channels;
  const float bar = logits.stored(Logits::bar(options.confidence));
  std::vector<float> real(layer.channels), outputs(layer.bias.size());
  for (int cell = 0; cell < shape.height * shape.width; ++cell) {
    const Reader<L> scores = logits.from(ptrdiff_t(cell) * classes);
    if (!any_reaches(scores.values, classes, bar)) continue;
    refuse_nan(scores[0]);
    const Reader<F> stored = features.from(ptrdiff_t(cell) * layer.channels);
    for (int c = 0; c < layer.channels; ++c) real[c] = stored[c];
    kernels.project_float(real.data(), 1, layer.channels, layer.weights.data(), int(outputs.size()),
                          outputs.data());
    for (int i = 0; i < layer.outputs; ++i) outputs[i] += layer.bias[i];
    const float objectness = layer.has_objectness() ? sigmoid(outputs[4]) : 1;
    if (objectness < options.confidence) continue;
    const int column = cell % shape.width, row = cell / shape.width;
    const auto box = [&] {
      return layer.has_objectness() ? offset_box(Reader<float>{outputs.data()}, column, row, stride)
                                    : distance_box(outputs.data(), layer.bins, column, row, stride);
    };
    collect<Logits>(objectness, scores, classes, options, box, found);
  }
}

}  // namespace

void decode_scored_boxes(const OutputTensor& tensor, const ScoredBoxes& form,
                         const DecodeOptions& options, std::vector<Candidate>& found) {
  const int rows = tensor.height * tensor.width, size = 4 + form.classes;
  require((form.by_column ? rows : tensor.channels) == size, "an output does not fit the classes");
  with_reader(tensor, [&](const auto& values) {
    const float bar = values.stored(Probabilities::bar(options.confidence));
    if (form.by_column) return scan_columns(values, tensor.channels, form, bar, options, found);
    for (ptrdiff_t i = 0; i < rows; ++i) {
      const auto row = values.from(i * size);
      if (any_reaches(row.values + 4, form.classes, bar)) collect_scored(row, form, options, found);
    }
  });
}

void decode_ranked(const OutputTensor& rows, int classes, float x_scale, float y_scale,
                   const DecodeOptions& options, std::vector<Candidate>& found) {
  const ScoredBoxes form{classes, x_scale, y_scale, true, false};
  std::set<std::array<float, 4>> seen;
  with_reader(rows, [&](const auto& values) {
    for (ptrdiff_t i = 0; i < rows.height * rows.width; ++i) {
      const auto row = values.from(6 * i);
      refuse_nan(row[0] + row[1] + row[2] + row[3] + row[4]);
      if (row[4] < options.confidence) continue;
      require(row[5] > -0.5f && row[5] < float(classes) - 0.5f,
              "the network gives a class that it has no name for");
      const int class_id = int(row[5] + 0.5f);
      const bool is_best_class = seen.insert({row[0], row[1], row[2], row[3]}).second;
      const bool is_wanted = options.wanted.empty() || options.wanted[class_id];
      if (is_wanted && (is_best_class || options.every_class)) {
        found.push_back({scored_box(row, form), Probabilities::probability(row[4]), class_id});
      }
    }
  });
}

void decode_offset_rows(const OutputTensor& rows, int height, int width,
                        const std::vector<int>& strides, const DecodeOptions& options,
                        std::vector<Candidate>& found) {
  int64_t cells = 0;
  for (const int stride : strides) cells += int64_t(height / stride) * (width / stride);
  require(height > 0 && width > 0 && cells == rows.height * rows.width,
          "an output's rows do not fit the input's size");
  with_reader(rows, [&](auto row) {
    const float bar = row.stored(Probabilities::bar(options.confidence));
    for (const int stride : strides) {
      const int columns = width / stride;
      for (int cell = 0; cell < height / stride * columns; ++cell, row = row.from(rows.channels)) {
        if (float(row.values[4]) < bar) continue;
        const auto box = [&] {
          return offset_box(row, cell % columns, cell / columns, float(stride));
        };
        collect<Probabilities>(Probabilities::probability(row[4]), row.from(5), rows.channels - 5,
                               options, box, found);
      }
    }
  });
}

BoxLayer::BoxLayer(const float* all_weights, const float* all_bias, int outputs, int channels,
                   std::vector<float> values)
    : outputs(outputs),
      channels(channels),
      weights(all_weights, all_weights + size_t(outputs) * channels),
      bias(all_bias, all_bias + outputs),
      bins(std::move(values)) {
  require(bins.empty() ? outputs == 4 || outputs == 5 : size_t(outputs) == 4 * bins.size(),
          "the head's weights fit no way of coding boxes");
  weights.resize(size_t(round_up_rows(outputs)) * channels);
  bias.resize(round_up_rows(outputs));
}

void decode_branches(const Kernels& kernels, const OutputTensor& features,
                     const OutputTensor& class_logits, float stride, const BoxLayer& layer,
                     const DecodeOptions& options, std::vector<Candidate>& found) {
  require(features.height == class_logits.height && features.width == class_logits.width,
          "a level's two outputs differ in size");
  with_reader(features, [&](const auto& feature_values) {
    with_reader(class_logits, [&](const auto& logits) {
      scan_branches(kernels, feature_values, logits, class_logits, stride, layer, options, found);
    });
  });
}

}  // namespace yolo_edge
