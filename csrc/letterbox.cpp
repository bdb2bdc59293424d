#include "letterbox.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <vector>

#include "resize.hpp"

namespace yolo_edge {
namespace {

template <class T>
void store_from_table(const uint8_t* row, int count, const InputTensor& tensor, size_t at) {
  const T* table = static_cast<const T*>(tensor.table);
  std::transform(row, row + count, static_cast<T*>(tensor.data) + at,
                 [table](uint8_t grey) { return table[grey]; });
}

// Encodes `count` grey levels into the tensor, from element `at` on.
void store(const Kernels& kernels, const uint8_t* row, int count, const InputTensor& tensor,
           size_t at) {
  switch (tensor.encoding) {
    case Encoding::uint8:
      std::memcpy(static_cast<uint8_t*>(tensor.data) + at, row, count);
      return;
    case Encoding::int8:
      return kernels.store_int8(row, count, static_cast<int8_t*>(tensor.data) + at);
    case Encoding::float32:
      return kernels.store_float(row, count, static_cast<float*>(tensor.data) + at);
    case Encoding::table8:
      return store_from_table<uint8_t>(row, count, tensor, at);
    case Encoding::table16:
      return store_from_table<uint16_t>(row, count, tensor, at);
    case Encoding::table32:
      return store_from_table<uint32_t>(row, count, tensor, at);
  }
}

// Rows of the padded image. An even row and the odd one after it are valid together.
class PaddedRows {
 public:
  PaddedRows(const Kernels& kernels, const Image& image, const InputTensor& tensor,
             const Geometry& geometry)
      : resizer_(kernels, image, geometry.height, geometry.width, tensor.order),
        geometry_(geometry),
        channels_(output_channels(image.format, tensor.order)),
        pitch_(size_t(tensor.width) * channels_ + kRowSlack),
        rows_(3 * pitch_, kPadGrey) {}

  const uint8_t* operator[](int y) {
    if (is_padding(y)) return &rows_[2 * pitch_];
    uint8_t* row = &rows_[y % 2 * pitch_];
    write(y, row);
    return row;
  }

  // Writes a whole row, and may overwrite kRowSlack bytes after it.
  void write(int y, uint8_t* row) {
    const size_t bytes = pitch_ - kRowSlack, left = geometry_.left * channels_;
    const size_t right = left + geometry_.width * channels_;
    if (is_padding(y)) return void(std::memset(row, kPadGrey, bytes));
    std::memset(row, kPadGrey, left);
    resizer_.write_row(y - geometry_.top, row + left);
    std::memset(row + right, kPadGrey, bytes - right);
  }

 private:
  bool is_padding(int y) const {
    return y < geometry_.top || y >= geometry_.top + geometry_.height;
  }

  RowResizer resizer_;
  Geometry geometry_;
  int channels_;
  size_t pitch_;
  std::vector<uint8_t> rows_;
};

}  // namespace

Geometry fit(int frame_height, int frame_width, int height, int width, bool centred) {
  const double ratio = std::min(double(height) / frame_height, double(width) / frame_width);
  // nearbyint rounds halves to even, as Python's round does.
  const auto scaled = [ratio](int side) { return std::max(int(std::nearbyint(side * ratio)), 1); };
  const int rows = scaled(frame_height), columns = scaled(frame_width);
  if (!centred) return {frame_height, frame_width, rows, columns, 0, 0};
  return {frame_height, frame_width, rows, columns, (height - rows) / 2, (width - columns) / 2};
}

Geometry letterbox(const Kernels& kernels, const Image& image, const InputTensor& tensor) {
  const Geometry geometry =
      fit(image.height, image.width, tensor.height, tensor.width, tensor.centred);
  PaddedRows rows(kernels, image, tensor, geometry);
  const int width = tensor.width, count = width * output_channels(image.format, tensor.order);
  std::vector<uint8_t> arranged(2 * count);
  int y = 0;
  if (tensor.layout == InputLayout::channels_last && tensor.encoding == Encoding::uint8) {
    // Plain bytes need no second pass, for as long as later rows give the slack.
    for (; size_t(tensor.height - y - 1) * count >= kRowSlack; ++y) {
      rows.write(y, static_cast<uint8_t*>(tensor.data) + size_t(y) * count);
    }
  }
  for (; y < tensor.height; ++y) {
    const uint8_t* row = rows[y];
    if (tensor.layout == InputLayout::channels_last) {
      store(kernels, row, count, tensor, size_t(y) * count);
    } else if (tensor.layout == InputLayout::channels_first) {
      kernels.split_channels(row, width, arranged.data());
      for (size_t c = 0; c < 3; ++c) {
        store(kernels, &arranged[c * width], width, tensor, (c * tensor.height + y) * width);
      }
    } else {
      kernels.interleave_rows(row, rows[y + 1], width, arranged.data());
      store(kernels, arranged.data(), 2 * count, tensor, size_t(y++) * count);
    }
  }
  return geometry;
}

}  // namespace yolo_edge
