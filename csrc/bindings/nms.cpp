#include "nms.hpp"

#include "bindings/bindings.hpp"

namespace yolo_edge {
namespace {

py::tuple suppress(const Dense<float>& boxes, const Dense<float>& scores,
                   const std::optional<Dense<int32_t>>& class_ids, const NmsOptions& options) {
  const auto candidates = to_candidates(boxes, scores, class_ids ? &*class_ids : nullptr);
  const float* score = scores.data();
  std::vector<Kept> kept;
  {
    py::gil_scoped_release release;
    kept = nms(active_kernels(), candidates, options);
  }
  return to_arrays(kept, [score](const Kept& item) {
    return std::pair{score[item.index], int64_t(item.index)};
  });
}

}  // namespace

void bind_nms(py::module_& module) {
  py::class_<NmsOptions>(module, "NmsOptions")
      .def(py::init<double, bool, bool, double, bool, size_t>(), py::arg("threshold"),
           py::arg("distance"), py::arg("weighted"), py::arg("beta"), py::arg("class_agnostic"),
           py::arg("max_kept"));
  module.def("nms", &suppress);
}

}  // namespace yolo_edge
