#include "bindings/bindings.hpp"

PYBIND11_MODULE(_native, module) {
  using namespace yolo_edge;

  py::register_local_exception_translator([](std::exception_ptr error) {
    try {
      if (error) std::rethrow_exception(error);
    } catch (const std::invalid_argument& refused) {
      py::set_error(py::module_::import("yolo_edge.errors").attr("YoloEdgeError"), refused.what());
    }
  });

  module.def("instruction_set", [] { return active_kernels().name; });
  module.def("use_instruction_set", &use_kernels);
  module.def("instruction_sets", [] {
    std::vector<std::string> names;
    for (const Kernels* table : supported_kernels()) names.emplace_back(table->name);
    return names;
  });
  bind_letterbox(module);
  bind_nms(module);
  bind_decode(module);
}
