// Bilinear resize with colour conversion, one output row at a time.
#pragma once

#include <vector>

#include "image.hpp"
#include "isa/kernels.hpp"
#include "row_plan.hpp"

namespace yolo_edge {

// Rows are blended first and then sampled through a byte table, which also reorders channels and
// picks components apart. YUV is converted last, so only for the pixels that were sampled.
class RowResizer {
 public:
  RowResizer(const Kernels& kernels, const Image& image, int height, int width, ChannelOrder order);

  // Writes output row `y`, and may overwrite kRowSlack bytes after it.
  void write_row(int y, uint8_t* out);

  // One output position: a mix of two neighbouring source positions.
  struct Tap {
    int first, second, weight;
  };

 private:
  struct PlanePass {
    Plane plane;
    int row_shift, row_bytes;
    RowPlan plan;  // empty if the row is only copied
  };

  void sample(const PlanePass& pass, int y, uint8_t* out);

  const Kernels& kernels_;
  int width_;
  std::vector<Tap> rows_;
  std::vector<PlanePass> passes_;
  std::vector<uint8_t> blended_, yuv_;
  YuvMatrix matrix_{};
  bool halves_ = false, swaps_ = false;
};

}  // namespace yolo_edge
