// Finds the boxes whose corners are nearest to those of another, in logarithmic time.
#pragma once

#include <array>
#include <vector>

#include "box.hpp"

namespace yolo_edge {

// A k-d tree over the four coordinates.
class NearestBoxes {
 public:
  static constexpr int kCount = 6;

  // Up to kCount boxes, the nearest first.
  struct Found {
    std::array<int, kCount> indices;
    std::array<float, kCount> distances;  // squared
    int count = 0;

    const int* begin() const { return indices.data(); }
    const int* end() const { return indices.data() + count; }
  };

  explicit NearestBoxes(const std::vector<Candidate>& boxes);
  Found to(const Box& box) const;

 private:
  using Point = std::array<float, 4>;
  struct Node {
    Point point;
    int index, axis;
  };

  void build(int begin, int end);
  void search(int begin, int end, const Point& point, Found& found) const;
  static void offer(const Node& node, const Point& point, Found& found);

  std::vector<Node> nodes_;  // each range is split by its middle node
};

}  // namespace yolo_edge
