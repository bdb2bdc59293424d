#include "nms.hpp"

#include "bindings/bindings.hpp"

namespace yolo_edge {
namespace {

py::tuple suppress(const Dense<float>& boxes, const Dense<float>& scores,
                   const std::optional<Dense<int32_t>>& class_ids, const NmsOptions& options) {
  const py::ssize_t count = scores.size();
  require(
      count <= INT32_MAX && boxes.size() == 4 * count && (!class_ids || class_ids->size() == count),
      "boxes, scores and classes differ in number");
  const float *corner = boxes.data(), *score = scores.data();
  const int32_t* class_id = class_ids ? class_ids->data() : nullptr;
  std::vector<Kept> kept;
  {
    py::gil_scoped_release release;
    std::vector<Candidate> candidates(count);
    for (py::ssize_t i = 0; i < count; ++i, corner += 4) {
      candidates[i] = {
          {corner[0], corner[1], corner[2], corner[3]}, score[i], class_id ? class_id[i] : 0};
    }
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
