#include "resize.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace yolo_edge {
namespace {

using Tap = RowResizer::Tap;

// Pixel centres map to pixel centres, as in OpenCV's INTER_LINEAR.
std::vector<Tap> bilinear_taps(int source, int target) {
  std::vector<Tap> taps(target);
  const double step = double(source) / target * kWeightOne;
  const int64_t last = int64_t(source - 1) * kWeightOne;
  for (int i = 0; i < target; ++i) {
    const auto exact = int64_t((i + 0.5) * step - (kWeightOne / 2 - 0.5));
    const int64_t position = std::clamp<int64_t>(exact, 0, last);
    const int first = int(position >> 15), weight = int(position & (kWeightOne - 1));
    taps[i] = {first, first + (weight > 0), weight};
  }
  return taps;
}

// Whole pixels in, whole pixels out. The plan is empty if nothing changes.
RowPlan plan_packed(const Kernels& kernels, const Image& image, const std::vector<Tap>& columns,
                    ChannelOrder order) {
  const Component* components = layout_of(image.format).components;
  const int step = components[0].step, channels = output_channels(image.format, order);
  int offsets[4];
  bool unchanged = channels == step && int(columns.size()) == image.width;
  for (int c = 0; c < channels; ++c) {
    offsets[c] = order == ChannelOrder::source
                     ? c
                     : components[order == ChannelOrder::rgb ? c : 2 - c].offset;
    unchanged &= offsets[c] == c;
  }
  if (unchanged) return {};
  RowPlan plan(kernels, image.width * step, 0, int(columns.size()) * channels);
  for (const Tap& tap : columns) {
    for (int c = 0; c < channels; ++c) {
      plan.add(tap.first * step, tap.first * step + offsets[c], tap.second * step + offsets[c],
               tap.weight);
    }
  }
  plan.finish();
  return plan;
}

// Writes the plane's share of a row of Y, a row of U and a row of V.
RowPlan plan_yuv(const Kernels& kernels, const Image& image, const std::vector<Tap>& columns,
                 int plane) {
  const FormatLayout& layout = layout_of(image.format);
  const int width = int(columns.size());
  RowPlan plan(kernels, layout.row_bytes(plane, image.width), plane * width, 3 * width);
  for (const Component& component : layout.components) {
    if (component.plane != plane) continue;
    for (const Tap& tap : columns) {
      const int left = component.offset + (tap.first >> component.shift) * component.step;
      const int right = component.offset + (tap.second >> component.shift) * component.step;
      plan.add(left, left, right, tap.weight);
    }
  }
  plan.finish();
  return plan;
}

YuvMatrix yuv_matrix(ColorSpace space, ChannelOrder order) {
  const bool full = space == ColorSpace::bt601_full || space == ColorSpace::bt709_full;
  const bool hd = space == ColorSpace::bt709 || space == ColorSpace::bt709_full;
  const double red = hd ? 0.2126 : 0.299, blue = hd ? 0.0722 : 0.114, green = 1 - red - blue;
  const double gain = full ? 2.0 : 2.0 * 255 / 224;
  const auto fixed = [](double value) { return int16_t(std::lround(value * 8192)); };
  YuvMatrix matrix{int16_t(full ? 0 : 16),
                   fixed(full ? 1.0 : 255.0 / 219),
                   {0, fixed(-gain * blue * (1 - blue) / green), fixed(gain * (1 - blue))},
                   {fixed(gain * (1 - red)), fixed(-gain * red * (1 - red) / green), 0}};
  if (order != ChannelOrder::rgb) {
    std::swap(matrix.blue[0], matrix.blue[2]);
    std::swap(matrix.red[0], matrix.red[2]);
  }
  return matrix;
}

}  // namespace

RowResizer::RowResizer(const Kernels& kernels, const Image& image, int height, int width,
                       ChannelOrder order)
    : kernels_(kernels), width_(width), rows_(bilinear_taps(image.height, height)) {
  const FormatLayout& layout = layout_of(image.format);
  if (!layout.yuv && layout.components[0].step == 3 && image.height == 2 * height &&
      image.width == 2 * width) {
    halves_ = true;
    swaps_ = order != ChannelOrder::source &&
             (order == ChannelOrder::rgb) != (image.format == PixelFormat::rgb);
    passes_.push_back({image.planes[0], 0, 0, {}});
    return;
  }
  const std::vector<Tap> columns = bilinear_taps(image.width, width);
  for (int plane = 0; plane < layout.planes; ++plane) {
    passes_.push_back({image.planes[plane], layout.row_shift(plane),
                       layout.row_bytes(plane, image.width),
                       layout.yuv ? plan_yuv(kernels, image, columns, plane)
                                  : plan_packed(kernels, image, columns, order)});
  }
  blended_.resize(passes_[0].row_bytes + kRowSlack);
  if (layout.yuv) {
    yuv_.resize(3 * width + kRowSlack);
    matrix_ = yuv_matrix(image.color_space, order);
  }
}

void RowResizer::write_row(int y, uint8_t* out) {
  if (yuv_.empty()) return sample(passes_[0], y, out);
  uint8_t* yuv = yuv_.data();
  for (const PlanePass& pass : passes_) sample(pass, y, yuv);
  kernels_.convert_yuv(yuv, yuv + width_, yuv + 2 * width_, width_, matrix_, out);
}

void RowResizer::sample(const PlanePass& pass, int y, uint8_t* out) {
  const auto row_at = [&](int index) {
    return pass.plane.data + (index >> pass.row_shift) * pass.plane.stride;
  };
  const Tap &tap = rows_[y], &next = rows_[std::min<size_t>(y + 1, rows_.size() - 1)];
  const uint8_t *row = row_at(tap.first), *below = row_at(tap.second);
  const uint8_t* upcoming[] = {row_at(next.first), row_at(next.second)};
  if (halves_) return kernels_.halve_rows(row, below, width_, swaps_, upcoming, out);
  uint8_t* staged = pass.plan.empty() ? out : blended_.data();
  if (row != below) {
    kernels_.blend_rows(row, below, tap.weight, pass.row_bytes, upcoming[0], staged);
    row = staged;
  } else if (pass.plan.empty() || pass.row_bytes < kernels_.window_bytes) {
    std::memcpy(staged, row, pass.row_bytes);
    row = staged;
  }
  kernels_.resample_row(row, pass.plan.blocks(), upcoming[1], out);
}

}  // namespace yolo_edge
