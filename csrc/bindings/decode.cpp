#include "decode.hpp"

#include <cmath>
#include <functional>

#include "bindings/bindings.hpp"
#include "decode_anchor_free.hpp"
#include "select.hpp"

namespace yolo_edge {
namespace {

using Quantization = std::pair<float, int>;  // scale and zero point

OutputTensor tensor_of(const py::array& array, Quantization quantization) {
  const py::ssize_t rank = array.ndim();
  require(rank >= 3 && is_dense(array) && array.size() <= INT32_MAX &&
              array.size() == array.shape(rank - 3) * array.shape(rank - 2) * array.shape(rank - 1),
          "an output must be one contiguous (height, width, channels) tensor");
  require(quantization.first > 0 && std::isfinite(quantization.first), "a scale must be positive");
  const bool is_float = holds<float>(array), is_int8 = holds<int8_t>(array);
  require(is_float || is_int8 || holds<uint8_t>(array), "an output must be float32, int8 or uint8");
  return {array.data(),
          is_float  ? ElementType::float32
          : is_int8 ? ElementType::int8
                    : ElementType::uint8,
          int(array.shape(rank - 3)),
          int(array.shape(rank - 2)),
          int(array.shape(rank - 1)),
          quantization.first,
          quantization.second};
}

py::tuple candidate_arrays(const std::vector<Candidate>& candidates) {
  return to_arrays(candidates, [](const Candidate& candidate) {
    return std::pair{candidate.score, int64_t(candidate.class_id)};
  });
}

using Tensors = const OutputTensor*;
using Found = std::vector<Candidate>;

// Knows what each of a network's outputs holds. Immutable once its outputs are added.
class Decoder {
 public:
  explicit Decoder(int classes) : classes_(classes) {
    require(classes > 0, "there are no classes");
  }

  void add_rows(Quantization quantization, float x_scale, float y_scale) {
    expect(quantization, 5 + classes_);
    steps_.push_back({1, [=](Tensors tensors, const DecodeOptions& options, Found& found) {
                        decode_rows(*tensors, x_scale, y_scale, options, found);
                      }});
  }

  void add_logits(Quantization quantization, float stride, std::vector<float> anchors) {
    const Level level = level_of(stride, std::move(anchors));
    expect(quantization, level.anchor_count() * (5 + classes_));
    steps_.push_back({1, [=](Tensors tensors, const DecodeOptions& options, Found& found) {
                        decode_logits(*tensors, level, options, found);
                      }});
  }

  void add_features(Quantization quantization, float stride, std::vector<float> anchors,
                    const Dense<float>& weights, const Dense<float>& bias) {
    const Level level = level_of(stride, std::move(anchors));
    require(is_layer(weights, bias) &&
                weights.shape(0) == py::ssize_t(level.anchor_count()) * (5 + classes_),
            "the head's weights do not fit its anchors and classes");
    const Projection head(weights.data(), bias.data(), level.anchor_count(), classes_,
                          int(weights.shape(1)));
    expect(quantization, head.channels);
    steps_.push_back({1, [=](Tensors tensors, const DecodeOptions& options, Found& found) {
                        decode_features(active_kernels(), *tensors, level, head, options, found);
                      }});
  }

  void add_scored_boxes(Quantization quantization, float x_scale, float y_scale, bool are_corners,
                        bool by_column) {
    const ScoredBoxes form{classes_, x_scale, y_scale, are_corners, by_column};
    expect(quantization, by_column ? kAnyChannels : 4 + classes_);
    steps_.push_back({1, [=](Tensors tensors, const DecodeOptions& options, Found& found) {
                        decode_scored_boxes(*tensors, form, options, found);
                      }});
  }

  void add_ranked(Quantization quantization, float x_scale, float y_scale) {
    const int classes = classes_;
    expect(quantization, 6);
    steps_.push_back({1, [=](Tensors tensors, const DecodeOptions& options, Found& found) {
                        decode_ranked(*tensors, classes, x_scale, y_scale, options, found);
                      }});
  }

  void add_offset_rows(Quantization quantization, int height, int width, std::vector<int> strides) {
    for (const int stride : strides) require(stride > 0, "a stride must be positive");
    expect(quantization, 5 + classes_);
    steps_.push_back({1, [=](Tensors tensors, const DecodeOptions& options, Found& found) {
                        decode_offset_rows(*tensors, height, width, strides, options, found);
                      }});
  }

  // Two outputs: the box branch's features, and the class logits.
  void add_branches(Quantization of_features, Quantization of_logits, float stride,
                    const Dense<float>& weights, const Dense<float>& bias,
                    std::vector<float> bins) {
    require(is_layer(weights, bias), "the head's weights do not fit its bias");
    const BoxLayer layer(weights.data(), bias.data(), int(weights.shape(0)), int(weights.shape(1)),
                         std::move(bins));
    expect(of_features, layer.channels);
    expect(of_logits, classes_);
    steps_.push_back({2, [=](Tensors tensors, const DecodeOptions& options, Found& found) {
                        decode_branches(active_kernels(), tensors[0], tensors[1], stride, layer,
                                        options, found);
                      }});
  }

  py::tuple candidates(const std::vector<py::array>& arrays, const DecodeOptions& options) const {
    return run(arrays, options, [](Found found) { return found; });
  }

  py::tuple detect(const std::vector<py::array>& arrays, const DecodeOptions& options,
                   NmsOptions nms_options, const Geometry& geometry) const {
    if (!needs_nms && !nms_options.class_agnostic) nms_options.threshold = 1;
    return run(arrays, options, [&](Found found) {
      return select(active_kernels(), std::move(found), nms_options, geometry);
    });
  }

  // False for a network that gives each object one box. NMS could only remove true neighbours.
  bool needs_nms = true;

 private:
  static constexpr int kAnyChannels = -1;
  struct Output {
    Quantization quantization;
    int channels;
  };
  struct Step {
    int outputs;
    std::function<void(Tensors, const DecodeOptions&, Found&)> decode;
  };

  void expect(Quantization quantization, int channels) {
    outputs_.push_back({quantization, channels});
  }

  static Level level_of(float stride, std::vector<float> anchors) {
    require(!anchors.empty() && anchors.size() % 2 == 0, "anchors are pairs of width and height");
    return {stride, std::move(anchors)};
  }

  static bool is_layer(const Dense<float>& weights, const Dense<float>& bias) {
    return weights.ndim() == 2 && weights.shape(1) > 0 && weights.size() <= INT32_MAX &&
           bias.size() == weights.shape(0);
  }

  template <class Finish>
  py::tuple run(const std::vector<py::array>& arrays, const DecodeOptions& options,
                Finish finish) const {
    require(arrays.size() == outputs_.size(), "the network has the wrong number of outputs");
    require(options.wanted.empty() || int(options.wanted.size()) == classes_,
            "the class filter needs a flag for each class");
    std::vector<OutputTensor> tensors;
    for (size_t i = 0; i < arrays.size(); ++i) {
      tensors.push_back(tensor_of(arrays[i], outputs_[i].quantization));
      require(outputs_[i].channels == kAnyChannels || tensors[i].channels == outputs_[i].channels,
              "an output's channels do not fit the model's anchors and classes");
    }
    Found found;
    {
      py::gil_scoped_release release;
      Tensors next = tensors.data();
      for (const Step& step : steps_) {
        step.decode(next, options, found);
        next += step.outputs;
      }
      found = finish(std::move(found));
    }
    return candidate_arrays(found);
  }

  int classes_;
  std::vector<Output> outputs_;
  std::vector<Step> steps_;
};

}  // namespace

void bind_decode(py::module_& module) {
  py::class_<DecodeOptions>(module, "DecodeOptions")
      .def(py::init<float, bool, std::vector<uint8_t>>(), py::arg("confidence"),
           py::arg("every_class"), py::arg("wanted"));
  py::class_<Decoder>(module, "Decoder")
      .def(py::init<int>())
      .def("add_rows", &Decoder::add_rows)
      .def("add_logits", &Decoder::add_logits)
      .def("add_features", &Decoder::add_features)
      .def("add_scored_boxes", &Decoder::add_scored_boxes)
      .def("add_ranked", &Decoder::add_ranked)
      .def("add_offset_rows", &Decoder::add_offset_rows)
      .def("add_branches", &Decoder::add_branches)
      .def_readwrite("needs_nms", &Decoder::needs_nms)
      .def("candidates", &Decoder::candidates)
      .def("detect", &Decoder::detect);
}

}  // namespace yolo_edge
