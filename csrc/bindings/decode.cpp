#include "decode.hpp"

#include <cmath>

#include "bindings/bindings.hpp"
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

// Knows what each of a network's outputs holds. Immutable once its outputs are added.
class Decoder {
 public:
  explicit Decoder(int classes) : classes_(classes) {
    require(classes > 0, "there are no classes");
  }

  void add_rows(Quantization quantization, float x_scale, float y_scale) {
    outputs_.push_back({quantization, {}, {}, x_scale, y_scale});
  }

  void add_logits(Quantization quantization, float stride, std::vector<float> anchors) {
    require(!anchors.empty() && anchors.size() % 2 == 0, "anchors are pairs of width and height");
    outputs_.push_back({quantization, Level{stride, std::move(anchors)}, {}});
  }

  void add_features(Quantization quantization, float stride, std::vector<float> anchors,
                    const Dense<float>& weights, const Dense<float>& bias) {
    const int count = int(anchors.size() / 2);
    require(weights.ndim() == 2 && weights.shape(0) == py::ssize_t(count) * (5 + classes_) &&
                weights.shape(1) > 0 && bias.size() == weights.shape(0),
            "the head's weights do not fit its anchors and classes");
    add_logits(quantization, stride, std::move(anchors));
    outputs_.back().projection.emplace(weights.data(), bias.data(), count, classes_,
                                       int(weights.shape(1)));
  }

  py::tuple candidates(const std::vector<py::array>& arrays, const DecodeOptions& options) const {
    return run(arrays, options, [](std::vector<Candidate> found) { return found; });
  }

  py::tuple detect(const std::vector<py::array>& arrays, const DecodeOptions& options,
                   const NmsOptions& nms_options, const Geometry& geometry) const {
    return run(arrays, options, [&](std::vector<Candidate> found) {
      return select(active_kernels(), std::move(found), nms_options, geometry);
    });
  }

 private:
  struct Output {
    Quantization quantization;
    std::optional<Level> level;
    std::optional<Projection> projection;
    float x_scale = 1, y_scale = 1;

    int channels(int classes) const {
      return projection ? projection->channels
                        : (level ? level->anchor_count() : 1) * (5 + classes);
    }

    void decode(const OutputTensor& tensor, const DecodeOptions& options,
                std::vector<Candidate>& found) const {
      if (!level) return decode_rows(tensor, x_scale, y_scale, options, found);
      if (!projection) return decode_logits(tensor, *level, options, found);
      decode_features(active_kernels(), tensor, *level, *projection, options, found);
    }
  };

  template <class Finish>
  py::tuple run(const std::vector<py::array>& arrays, const DecodeOptions& options,
                Finish finish) const {
    require(arrays.size() == outputs_.size(), "the network has the wrong number of outputs");
    require(options.wanted.empty() || int(options.wanted.size()) == classes_,
            "the class filter needs a flag for each class");
    std::vector<OutputTensor> tensors;
    for (size_t i = 0; i < arrays.size(); ++i) {
      tensors.push_back(tensor_of(arrays[i], outputs_[i].quantization));
      require(tensors[i].channels == outputs_[i].channels(classes_),
              "an output's channels do not fit the model's anchors and classes");
    }
    std::vector<Candidate> found;
    {
      py::gil_scoped_release release;
      for (size_t i = 0; i < tensors.size(); ++i) outputs_[i].decode(tensors[i], options, found);
      found = finish(std::move(found));
    }
    return candidate_arrays(found);
  }

  int classes_;
  std::vector<Output> outputs_;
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
      .def("candidates", &Decoder::candidates)
      .def("detect", &Decoder::detect);
}

}  // namespace yolo_edge
