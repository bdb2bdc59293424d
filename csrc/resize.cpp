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

// Packs consecutive output bytes into blocks, as many as one window of the source can feed.
class BlockPacker {
 public:
  BlockPacker(int row_bytes, int target, int outputs)
      : last_window_(std::max(row_bytes - kWindowBytes, 0)), target_(target) {
    blocks_.reserve(outputs / 3 + 4);
  }

  // `lowest` is the first source byte that this output or a later one of the run can need.
  void add(int lowest, int left, int right, int weight) {
    if (used_ == kBlockBytes || left < source_ || right >= source_ + kWindowBytes) {
      source_ = std::min(lowest, last_window_);
      block_ = &blocks_.emplace_back(ResampleBlock{{}, {}, source_, target_});
      used_ = 0;
    }
    block_->taps[used_][0] = uint8_t(left - source_);
    block_->taps[used_][1] = uint8_t(right - source_);
    block_->weights[used_] = int16_t(weight);
    ++used_, ++target_;
  }

  std::vector<ResampleBlock> finish() {
    while (blocks_.size() % 4) blocks_.push_back(ResampleBlock(blocks_.back()));
    return std::move(blocks_);
  }

 private:
  std::vector<ResampleBlock> blocks_;
  ResampleBlock* block_ = nullptr;
  int last_window_, target_, source_ = 0, used_ = kBlockBytes;
};

// Whole pixels in, whole pixels out. Returns no blocks if nothing changes.
std::vector<ResampleBlock> plan_packed(const Image& image, const std::vector<Tap>& columns,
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
  BlockPacker packer(image.width * step, 0, int(columns.size()) * channels);
  for (const Tap& tap : columns) {
    for (int c = 0; c < channels; ++c) {
      packer.add(tap.first * step, tap.first * step + offsets[c], tap.second * step + offsets[c],
                 tap.weight);
    }
  }
  return packer.finish();
}

// Writes the plane's share of a row of Y, a row of U and a row of V.
std::vector<ResampleBlock> plan_yuv(const Image& image, const std::vector<Tap>& columns,
                                    int plane) {
  const FormatLayout& layout = layout_of(image.format);
  const int width = int(columns.size());
  BlockPacker packer(layout.row_bytes(plane, image.width), plane * width, 3 * width);
  for (const Component& component : layout.components) {
    if (component.plane != plane) continue;
    for (const Tap& tap : columns) {
      const int left = component.offset + (tap.first >> component.shift) * component.step;
      const int right = component.offset + (tap.second >> component.shift) * component.step;
      packer.add(left, left, right, tap.weight);
    }
  }
  return packer.finish();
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
    passes_.push_back(
        {image.planes[plane], layout.row_shift(plane), layout.row_bytes(plane, image.width),
         layout.yuv ? plan_yuv(image, columns, plane) : plan_packed(image, columns, order)});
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
  uint8_t* staged = pass.blocks.empty() ? out : blended_.data();
  if (row != below) {
    kernels_.blend_rows(row, below, tap.weight, pass.row_bytes, staged);
    row = staged;
  } else if (pass.blocks.empty() || pass.row_bytes < kWindowBytes) {
    std::memcpy(staged, row, pass.row_bytes);
    row = staged;
  }
  kernels_.resample_row(row, pass.blocks.data(), int(pass.blocks.size()), upcoming, out);
}

}  // namespace yolo_edge
