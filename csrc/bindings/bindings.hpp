// What the binding files share. They check whatever memory safety rests on, and release the GIL.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <stdexcept>
#include <tuple>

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

// Each item's box as (N, 4), then the score and the integer that `label` gives it, each as (N,).
template <class Item, class Label>
py::tuple to_arrays(const std::vector<Item>& items, Label label) {
  const auto count = py::ssize_t(items.size());
  py::array_t<float> boxes({count, py::ssize_t(4)}), scores(count);
  py::array_t<int64_t> integers(count);
  float *box = boxes.mutable_data(), *score = scores.mutable_data();
  int64_t* integer = integers.mutable_data();
  for (const Item& item : items) {
    *box++ = item.box.x1, *box++ = item.box.y1, *box++ = item.box.x2, *box++ = item.box.y2;
    std::tie(*score++, *integer++) = label(item);
  }
  return py::make_tuple(boxes, scores, integers);
}

void bind_letterbox(py::module_& module);
void bind_nms(py::module_& module);
void bind_decode(py::module_& module);

}  // namespace yolo_edge
