// What the binding files share. They check whatever memory safety rests on, and release the GIL.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <stdexcept>
#include <tuple>

#include "box.hpp"
#include "isa/dispatch.hpp"

namespace yolo_edge {

namespace py = pybind11;

template <class T>
using Dense = py::array_t<T, py::array::c_style | py::array::forcecast>;

inline void require(bool condition, const char* message) {
  if (!condition) throw std::invalid_argument(message);
}

inline bool is_dense(const py::array& array) { return array.flags() & py::array::c_style; }

template <class T>
bool holds(const py::array& array) {
  return array.dtype().equal(py::dtype::of<T>());
}

// From boxes as (N, 4), and scores and classes as (N,). Without classes, all have class 0.
inline std::vector<Candidate> to_candidates(const Dense<float>& boxes, const Dense<float>& scores,
                                            const Dense<int32_t>* class_ids) {
  const py::ssize_t count = scores.size();
  require(
      count <= INT32_MAX && boxes.size() == 4 * count && (!class_ids || class_ids->size() == count),
      "boxes, scores and classes differ in number");
  const float *corner = boxes.data(), *score = scores.data();
  const int32_t* class_id = class_ids ? class_ids->data() : nullptr;
  std::vector<Candidate> candidates(count);
  for (py::ssize_t i = 0; i < count; ++i, corner += 4) {
    candidates[i] = {
        {corner[0], corner[1], corner[2], corner[3]}, score[i], class_id ? class_id[i] : 0};
  }
  return candidates;
}

inline void write_box(const Box& box, float* out) {
  out[0] = box.x1, out[1] = box.y1, out[2] = box.x2, out[3] = box.y2;
}

// Each item's box as (N, 4), then the score and the integer that `label` gives it, each as (N,).
template <class Item, class Label>
py::tuple to_arrays(const std::vector<Item>& items, Label label) {
  const auto count = py::ssize_t(items.size());
  py::array_t<float> boxes({count, py::ssize_t(4)}), scores(count);
  py::array_t<int64_t> integers(count);
  float *box = boxes.mutable_data(), *score = scores.mutable_data();
  int64_t* integer = integers.mutable_data();
  for (const Item& item : items) {
    write_box(item.box, box);
    box += 4;
    std::tie(*score++, *integer++) = label(item);
  }
  return py::make_tuple(boxes, scores, integers);
}

void bind_letterbox(py::module_& module);
void bind_nms(py::module_& module);
void bind_decode(py::module_& module);
void bind_change(py::module_& module);
void bind_tiles(py::module_& module);
void bind_tracker(py::module_& module);

}  // namespace yolo_edge
