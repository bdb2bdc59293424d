#include "nms.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstring>
#include <numeric>
#include <stdexcept>
#include <string>

#include "overlap.hpp"

namespace yolo_edge {
namespace {

void check_finite(const std::vector<Candidate>& candidates) {
  const auto sane = [](float value) { return std::abs(value) <= kMaxCoordinate; };
  for (size_t i = 0; i < candidates.size(); ++i) {
    const Box& box = candidates[i].box;
    if (!(sane(box.x1) && sane(box.y1) && sane(box.x2) && sane(box.y2))) {
      throw std::invalid_argument("box " + std::to_string(i) +
                                  " has a coordinate that is NaN, infinite or beyond 1e15");
    }
    if (!std::isfinite(candidates[i].score)) {
      throw std::invalid_argument("score " + std::to_string(i) + " is NaN or infinite");
    }
  }
}

struct Ranked {
  uint32_t key;
  int index;
};

// A stable radix sort, which on 10,000 boxes takes a fraction of std::sort's time.
template <int kBits>
std::vector<Ranked> radix_sorted(const std::vector<Candidate>& candidates) {
  constexpr int kDigits = (32 + kBits - 1) / kBits;
  const auto digit_of = [](uint32_t key, int digit) {
    return (key >> kBits * digit) % (1 << kBits);
  };
  std::vector<Ranked> order(candidates.size()), spare(candidates.size());
  std::array<std::array<int, 1 << kBits>, kDigits> counts{};
  for (size_t i = 0; i < order.size(); ++i) {
    const float score = candidates[i].score + 0.0f;  // -0 ties with 0
    uint32_t bits;
    std::memcpy(&bits, &score, sizeof bits);
    const uint32_t key = bits >> 31 ? bits : bits ^ 0x7fffffff;
    order[i] = {key, int(i)};
    for (int digit = 0; digit < kDigits; ++digit) ++counts[digit][digit_of(key, digit)];
  }
  for (int digit = 0; digit < kDigits; ++digit) {
    std::exclusive_scan(counts[digit].begin(), counts[digit].end(), counts[digit].begin(), 0);
    for (const Ranked item : order) spare[counts[digit][digit_of(item.key, digit)]++] = item;
    order.swap(spare);
  }
  return order;
}

// Wider digits save a pass, which pays once there are more boxes than counters.
std::vector<Ranked> best_first(const std::vector<Candidate>& candidates) {
  return candidates.size() > 2048 ? radix_sorted<11>(candidates) : radix_sorted<8>(candidates);
}

double distance_penalty(const Box& a, const Box& b, double beta) {
  const double dx = double(a.x1) + a.x2 - b.x1 - b.x2, dy = double(a.y1) + a.y2 - b.y1 - b.y2;
  const double width = span(std::min(a.x1, b.x1), std::max(a.x2, b.x2));
  const double height = span(std::min(a.y1, b.y1), std::max(a.y2, b.y2));
  const double ratio = (dx * dx + dy * dy) / (4 * (width * width + height * height));
  return beta == 1 ? ratio : std::pow(ratio, beta);
}

// Kept boxes, filed under every cell of a coarse grid that they touch, so that a scene of many
// separate objects does not cost a comparison of every pair. Where large boxes leave the grid few
// cells, it has layers, which part the classes.
class KeptGrid {
 public:
  struct Cell {
    std::vector<BoxBlock> blocks;
    std::vector<int> ranks;

    void add(const BoxProbe& box, int rank) {
      const size_t lane = ranks.size() % kBoxLanes;
      BoxBlock& block = lane ? blocks.back() : blocks.emplace_back();
      block.x1[lane] = box.x1, block.y1[lane] = box.y1;
      block.x2[lane] = box.x2, block.y2[lane] = box.y2;
      block.area[lane] = box.area, block.group[lane] = box.group;
      ranks.push_back(rank);
    }
  };

  KeptGrid(const std::vector<Candidate>& candidates, const NmsOptions& options) {
    const double most_cells = double(std::min(candidates.size(), options.max_kept)) / kBoxesPerCell;
    if (most_cells >= 4) {
      columns_ = Axis(candidates, &Box::x1, &Box::x2, most_cells);
      rows_ = Axis(candidates, &Box::y1, &Box::y2, most_cells);
      const double excess =
          std::sqrt(std::max(1.0 * columns_.count * rows_.count / most_cells, 1.0));
      columns_.coarsen(excess);
      rows_.coarsen(excess);
      const double room = most_cells / columns_.count / rows_.count;
      while (!options.class_agnostic && 2 * layers_ <= room) layers_ *= 2;
    }
    cells_.resize(layers_ * rows_.count * columns_.count);
  }

  template <class Visit>
  void for_cells(const Box& box, int32_t class_id, Visit visit) {
    if (cells_.size() == 1) return visit(cells_[0]);
    Cell* layer = &cells_[(size_t(class_id) & (layers_ - 1)) * rows_.count * columns_.count];
    const int left = columns_.cell(box.x1), right = columns_.cell(box.x2);
    for (int row = rows_.cell(box.y1), bottom = rows_.cell(box.y2); row <= bottom; ++row) {
      for (int column = left; column <= right; ++column) {
        visit(layer[size_t(row) * columns_.count + column]);
      }
    }
  }

 private:
  static constexpr double kBoxesPerCell = 100;
  static constexpr double kBoxSidesPerCell = 2;
  static constexpr float kMaxScale = 0x1p61f / kMaxCoordinate;  // keeps a cell within int64_t

  struct Axis {
    float origin = 0, extent = 1, scale = 0;
    int count = 1;

    Axis() = default;
    Axis(const std::vector<Candidate>& candidates, float Box::* low, float Box::* high,
         double most_cells) {
      float end = origin = candidates[0].box.*low;
      double sides = 0;
      double samples = 0;
      // A sample will do, as boxes beyond the grid fall into its outer cells.
      for (size_t i = 0; i < candidates.size(); i += candidates.size() / 512 + 1, ++samples) {
        const Candidate& candidate = candidates[i];
        origin = std::min(origin, candidate.box.*low);
        end = std::max(end, candidate.box.*high);
        sides += span(candidate.box.*low, candidate.box.*high);
      }
      extent = std::max(end - origin, 1e-6f);
      const double cell_side = kBoxSidesPerCell * sides / samples;
      count = int(std::clamp(extent / std::max(cell_side, 1e-9), 1.0, most_cells));
    }
    void coarsen(double factor) {
      count = std::max(int(count / factor), 1);
      scale = std::min(float(count) / extent, kMaxScale);
    }
    // Clamped as an integer, which compiles without branches.
    int cell(float position) const {
      return int(std::clamp<int64_t>(int64_t((position - origin) * scale), 0, count - 1));
    }
  };

  Axis columns_, rows_;
  size_t layers_ = 1;  // a power of two
  std::vector<Cell> cells_;
};

// A running mean of boxes.
struct BoxMean {
  double x1 = 0, y1 = 0, x2 = 0, y2 = 0, total = 0;

  void add(const Box& box, double weight) {
    weight = std::max(weight, 0.0);
    x1 += weight * box.x1, y1 += weight * box.y1, x2 += weight * box.x2, y2 += weight * box.y2;
    total += weight;
  }
  Box box() const {
    return {float(x1 / total), float(y1 / total), float(x2 / total), float(y2 / total)};
  }
};

class Suppressor {
 public:
  Suppressor(const Kernels& kernels, const std::vector<Candidate>& candidates,
             const NmsOptions& options)
      : kernels_(kernels),
        candidates_(candidates),
        options_(options),
        // IoU > t is intersection > t / (1 + t) of both areas. The kernel only shortlists, in
        // float and with a margin; the decision is taken in double.
        share_(float(0.999 * options.threshold / (1 + options.threshold))),
        grid_(candidates, options) {}

  std::vector<Kept> run() {
    const std::vector<Ranked> order = best_first(candidates_);
    for (size_t i = 0; i < order.size(); ++i) {
      if (kept_.size() == options_.max_kept && !options_.weighted) break;
      __builtin_prefetch(&candidates_[order[std::min(i + 4, order.size() - 1)].index]);
      place(order[i].index);
    }
    for (size_t rank = 0; rank < means_.size(); ++rank) {
      if (means_[rank].total > 0) kept_[rank].box = means_[rank].box();
    }
    return std::move(kept_);
  }

 private:
  struct Match {
    int rank = INT_MAX;
    double iou = 0;
  };

  void place(int index) {
    const Candidate& candidate = candidates_[index];
    const Box& box = candidate.box;
    const float group = options_.class_agnostic ? 0 : float(candidate.class_id);
    const BoxProbe probe{box.x1, box.y1, box.x2, box.y2, float(area(box)), group};
    Match match;
    if (options_.threshold < 1) {  // no overlap is above 1
      grid_.for_cells(core(box), candidate.class_id,
                      [&](const KeptGrid::Cell& cell) { search(cell, candidate, probe, match); });
    }
    if (match.rank != INT_MAX) {
      if (options_.weighted) means_[match.rank].add(box, candidate.score * match.iou);
    } else if (kept_.size() < options_.max_kept) {
      grid_.for_cells(box, candidate.class_id,
                      [&](KeptGrid::Cell& cell) { cell.add(probe, int(kept_.size())); });
      kept_.push_back({box, index});
      if (options_.weighted) means_.emplace_back().add(box, candidate.score);
    }
  }

  // Whatever suppresses a box covers more than the threshold's share of its width and of its
  // height, and so reaches into this middle part, which mostly lies in one cell.
  Box core(const Box& box) const {
    const float share = float(0.99 * std::min(options_.threshold, 0.5));
    const float dx = share * (box.x2 - box.x1), dy = share * (box.y2 - box.y1);
    return {box.x1 + dx, box.y1 + dy, box.x2 - dx, box.y2 - dy};
  }

  // Improves `match` to the best-ranked box of the cell that suppresses the candidate.
  void search(const KeptGrid::Cell& cell, const Candidate& candidate, const BoxProbe& probe,
              Match& match) const {
    if (match.rank != INT_MAX && !options_.weighted) return;
    const int end = int(cell.ranks.size());
    for (int i = 0; i < end; ++i) {
      i = kernels_.find_overlap(cell.blocks.data(), i, end, probe, share_);
      if (i == end || cell.ranks[i] >= match.rank) return;
      const Kept& kept = kept_[cell.ranks[i]];
      const double overlap = iou(kept.box, candidate.box);
      const double penalty =
          options_.distance ? distance_penalty(kept.box, candidate.box, options_.beta) : 0;
      if (overlap - penalty > options_.threshold &&
          (options_.class_agnostic || candidates_[kept.index].class_id == candidate.class_id)) {
        match = {cell.ranks[i], overlap};
        return;
      }
    }
  }

  const Kernels& kernels_;
  const std::vector<Candidate>& candidates_;
  const NmsOptions& options_;
  float share_;
  KeptGrid grid_;
  std::vector<Kept> kept_;
  std::vector<BoxMean> means_;
};

}  // namespace

std::vector<Kept> nms(const Kernels& kernels, const std::vector<Candidate>& candidates,
                      const NmsOptions& options) {
  check_finite(candidates);
  return Suppressor(kernels, candidates, options).run();
}

}  // namespace yolo_edge
