#include "letterbox.hpp"

#include "bindings/bindings.hpp"
#include "focus.hpp"

namespace yolo_edge {
namespace {

constexpr py::ssize_t kMaxSide = 1 << 15;

bool is_side(py::ssize_t side) { return side > 0 && side <= kMaxSide; }

// Rows may lie anywhere, but the bytes within one must be consecutive.
py::ssize_t row_bytes(const py::array& array) {
  require(array.ndim() >= 2, "an image needs rows and columns");
  py::ssize_t bytes = array.itemsize();
  for (py::ssize_t axis = array.ndim() - 1; axis > 0; --axis) {
    require(array.shape(axis) == 1 || array.strides(axis) == bytes, "a row must be contiguous");
    bytes *= array.shape(axis);
  }
  return bytes;
}

Plane plane_of(const py::array& array) {
  return {static_cast<const uint8_t*>(array.data()), array.strides(0)};
}

Image image_of(const std::vector<py::array>& planes, PixelFormat format, ColorSpace color_space) {
  const FormatLayout& layout = layout_of(format);
  require(int(planes.size()) == layout.planes, "wrong number of planes for the pixel format");
  require(is_side(planes[0].shape(0)) && is_side(planes[0].shape(1)), "frame size out of range");
  Image image{format, color_space, int(planes[0].shape(0)), int(planes[0].shape(1)), {}};
  require(!layout.yuv || image.width % 2 == 0, "a YUV frame needs an even width");
  for (int i = 0; i < layout.planes; ++i) {
    require(holds<uint8_t>(planes[i]) && row_bytes(planes[i]) == layout.row_bytes(i, image.width) &&
                planes[i].shape(0) << layout.row_shift(i) == image.height,
            "a plane does not fit the pixel format");
    image.planes[i] = plane_of(planes[i]);
  }
  return image;
}

Encoding encoding_of(const py::array& out, const std::optional<py::array>& table) {
  if (table) {
    require(table->size() == 256 && is_dense(*table) && table->itemsize() == out.itemsize() &&
                (out.itemsize() <= 2 || out.itemsize() == 4),
            "a table needs 256 entries of the output's type, of one, two or four bytes");
    if (out.itemsize() == 4) return Encoding::table32;
    return out.itemsize() == 1 ? Encoding::table8 : Encoding::table16;
  }
  if (holds<uint8_t>(out)) return Encoding::uint8;
  if (holds<int8_t>(out)) return Encoding::int8;
  require(holds<float>(out), "the output must be uint8, int8 or float32");
  return Encoding::float32;
}

Geometry letterbox_into(const std::vector<py::array>& planes, PixelFormat format,
                        ColorSpace color_space, py::array out, int height, int width,
                        InputLayout layout, ChannelOrder order,
                        const std::optional<py::array>& table, bool centred) {
  const Image image = image_of(planes, format, color_space);
  const py::ssize_t channels = output_channels(format, order);
  require(is_side(height) && is_side(width), "output size out of range");
  require(is_dense(out) && out.size() == channels * height * width,
          "the output must be contiguous and of the letterboxed size");
  require(layout == InputLayout::channels_last || channels == 3, "this layout needs 3 channels");
  require(layout != InputLayout::focus || (height % 2 == 0 && width % 2 == 0),
          "Focus needs an even height and width");
  const InputTensor tensor{out.mutable_data(),
                           height,
                           width,
                           layout,
                           order,
                           encoding_of(out, table),
                           table ? table->data() : nullptr,
                           centred};
  py::gil_scoped_release release;
  return letterbox(active_kernels(), image, tensor);
}

py::array focus_copy(const py::array& image) {
  require(image.ndim() == 3 && image.dtype().kind() != 'O', "Focus needs an (H, W, C) array");
  const py::ssize_t height = image.shape(0), width = image.shape(1);
  require(is_side(height) && is_side(width) && is_side(image.shape(2)), "image size out of range");
  require(height % 2 == 0 && width % 2 == 0, "Focus needs an even height and width");
  const py::ssize_t pixel_bytes = row_bytes(image) / width;
  py::array out(image.dtype(), {height / 2, width / 2, 4 * image.shape(2)});
  auto* sliced = static_cast<uint8_t*>(out.mutable_data());
  const Plane plane = plane_of(image);
  {
    py::gil_scoped_release release;
    focus(active_kernels(), plane, int(height), int(width), int(pixel_bytes), sliced);
  }
  return out;
}

}  // namespace

void bind_letterbox(py::module_& module) {
  py::class_<Geometry>(module, "Geometry",
                       "Where a frame lies in its letterboxed image: resized to `height` x `width`,"
                       " with `top` and `left` pixels of padding before it.")
      .def_readonly("frame_height", &Geometry::frame_height)
      .def_readonly("frame_width", &Geometry::frame_width)
      .def_readonly("height", &Geometry::height)
      .def_readonly("width", &Geometry::width)
      .def_readonly("top", &Geometry::top)
      .def_readonly("left", &Geometry::left)
      .def("__repr__", [](const Geometry& g) {
        return py::str(
                   "Geometry(frame_height={}, frame_width={}, height={}, width={}, top={}, "
                   "left={})")
            .format(g.frame_height, g.frame_width, g.height, g.width, g.top, g.left);
      });
  module.attr("PAD_GREY") = kPadGrey;
  module.def("fit", [](int frame_height, int frame_width, int height, int width) {
    require(is_side(frame_height) && is_side(frame_width) && is_side(height) && is_side(width),
            "image size out of range");
    return fit(frame_height, frame_width, height, width);
  });
  module.def("letterbox", &letterbox_into);
  module.def("focus", &focus_copy);
}

}  // namespace yolo_edge
