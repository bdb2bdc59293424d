#include "tiles.hpp"

#include "bindings/bindings.hpp"

namespace yolo_edge {
namespace {

// A view's area, its scale, and its boxes, scores and classes.
using GivenView =
    std::tuple<std::array<float, 4>, float, Dense<float>, Dense<float>, Dense<int32_t>>;

py::tuple merge(const std::vector<GivenView>& given, float confidence, const NmsOptions& options) {
  std::vector<View> views;
  for (const auto& [area, scale, boxes, scores, class_ids] : given) {
    views.push_back(
        {{area[0], area[1], area[2], area[3]}, scale, to_candidates(boxes, scores, &class_ids)});
  }
  std::vector<Candidate> merged;
  {
    py::gil_scoped_release release;
    merged = merge_views(active_kernels(), views, confidence, options);
  }
  return to_arrays(
      merged, [](const Candidate& item) { return std::pair{item.score, int64_t(item.class_id)}; });
}

}  // namespace

void bind_tiles(py::module_& module) { module.def("merge_views", &merge); }

}  // namespace yolo_edge
