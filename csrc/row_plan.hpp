// The tables from which resample_row makes an output row.
#pragma once

#include <algorithm>
#include <vector>

#include "isa/kernels.hpp"

namespace yolo_edge {

// Packs consecutive output bytes into blocks, as many as one window of the source can feed.
class RowPlan {
 public:
  RowPlan() = default;

  // For about `outputs` bytes from `target` on, out of a row of `row_bytes`.
  RowPlan(const Kernels& kernels, int row_bytes, int target, int outputs)
      : window_bytes_(kernels.window_bytes),
        block_bytes_(kernels.block_bytes),
        last_window_(std::max(row_bytes - window_bytes_, 0)),
        target_(target) {
    make_room(2 * outputs);
  }

  // `lowest` is the first source byte that this output or a later one of the run can need.
  void add(int lowest, int left, int right, int weight) {
    if (next_ == block_end_ || left < source_ || right >= source_ + window_bytes_) {
      start_block(std::min(lowest, last_window_));
    }
    taps_[next_] = {uint8_t(left - source_), uint8_t(right - source_)};
    weights_[next_] = int16_t(weight);
    ++next_, ++target_;
  }

  // Fills up the last four blocks with ones that write only after the end.
  void finish() {
    while (places_.size() % 4) start_block(source_);
  }

  bool empty() const { return places_.empty(); }

  ResampleBlocks blocks() const {
    return {int(places_.size()), places_.data(), taps_.data(), weights_.data()};
  }

 private:
  void start_block(int source) {
    places_.push_back({source_ = source, target_});
    next_ = block_end_;
    block_end_ += block_bytes_;
    if (block_end_ > weights_.size()) make_room(2 * block_end_);
  }

  void make_room(size_t outputs) {
    taps_.resize(outputs);
    weights_.resize(outputs);
  }

  std::vector<BlockPlace> places_;
  std::vector<TapPair> taps_;
  std::vector<int16_t> weights_;
  int window_bytes_ = 0, block_bytes_ = 0, last_window_ = 0, target_ = 0, source_ = 0;
  size_t next_ = 0, block_end_ = 0;
};

}  // namespace yolo_edge
