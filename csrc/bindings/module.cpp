#include "bindings/bindings.hpp"
#include "letterbox.hpp"
#include "sigterm.hpp"

namespace yolo_edge {
namespace {

// Enums take much memory to compile, so they stand in this smallest of the binding files.
void bind_enums(py::module_& module) {
  py::enum_<PixelFormat>(module, "PixelFormat")
      .value("bgr", PixelFormat::bgr)
      .value("rgb", PixelFormat::rgb)
      .value("bgrx", PixelFormat::bgrx)
      .value("rgbx", PixelFormat::rgbx)
      .value("grey", PixelFormat::grey)
      .value("nv12", PixelFormat::nv12)
      .value("i420", PixelFormat::i420)
      .value("yuyv", PixelFormat::yuyv);
  py::enum_<ColorSpace>(module, "ColorSpace")
      .value("bt601", ColorSpace::bt601)
      .value("bt709", ColorSpace::bt709)
      .value("bt601_full", ColorSpace::bt601_full)
      .value("bt709_full", ColorSpace::bt709_full);
  py::enum_<ChannelOrder>(module, "ChannelOrder")
      .value("rgb", ChannelOrder::rgb)
      .value("bgr", ChannelOrder::bgr)
      .value("source", ChannelOrder::source);
  py::enum_<InputLayout>(module, "InputLayout")
      .value("channels_last", InputLayout::channels_last)
      .value("channels_first", InputLayout::channels_first)
      .value("focus", InputLayout::focus);
}

}  // namespace
}  // namespace yolo_edge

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
  module.def("relay_sigterm", &relay_sigterm);
  module.def("stop_relaying_sigterm", &stop_relaying_sigterm);
  bind_enums(module);
  bind_letterbox(module);
  bind_nms(module);
  bind_decode(module);
  bind_change(module);
  bind_tiles(module);
  bind_tracker(module);
}
