#include "nearest_boxes.hpp"

#include <algorithm>

namespace yolo_edge {
namespace {

constexpr int kLeafSize = 12;

}  // namespace

NearestBoxes::NearestBoxes(const std::vector<Candidate>& boxes) {
  nodes_.reserve(boxes.size());
  for (const Candidate& candidate : boxes) {
    const Box& box = candidate.box;
    nodes_.push_back({{box.x1, box.y1, box.x2, box.y2}, int(nodes_.size()), 0});
  }
  build(0, int(nodes_.size()));
}

NearestBoxes::Found NearestBoxes::to(const Box& box) const {
  Found found;
  search(0, int(nodes_.size()), {box.x1, box.y1, box.x2, box.y2}, found);
  return found;
}

void NearestBoxes::build(int begin, int end) {
  if (end - begin <= kLeafSize) return;
  Point low = nodes_[begin].point, high = low;
  for (int at = begin; at < end; ++at) {
    for (int axis = 0; axis < 4; ++axis) {
      low[axis] = std::min(low[axis], nodes_[at].point[axis]);
      high[axis] = std::max(high[axis], nodes_[at].point[axis]);
    }
  }
  int widest = 0;
  for (int axis = 1; axis < 4; ++axis) {
    if (high[axis] - low[axis] > high[widest] - low[widest]) widest = axis;
  }
  const int middle = (begin + end) / 2;
  std::nth_element(
      nodes_.begin() + begin, nodes_.begin() + middle, nodes_.begin() + end,
      [widest](const Node& a, const Node& b) { return a.point[widest] < b.point[widest]; });
  nodes_[middle].axis = widest;
  build(begin, middle);
  build(middle + 1, end);
}

void NearestBoxes::search(int begin, int end, const Point& point, Found& found) const {
  if (end - begin <= kLeafSize) {
    for (int at = begin; at < end; ++at) offer(nodes_[at], point, found);
    return;
  }
  const int middle = (begin + end) / 2;
  const Node& node = nodes_[middle];
  const float offset = point[node.axis] - node.point[node.axis];
  std::pair near{begin, middle}, far{middle + 1, end};
  if (offset > 0) std::swap(near, far);
  search(near.first, near.second, point, found);
  offer(node, point, found);
  if (found.count < kCount || offset * offset < found.distances.back()) {
    search(far.first, far.second, point, found);
  }
}

void NearestBoxes::offer(const Node& node, const Point& point, Found& found) {
  float distance = 0;
  for (int axis = 0; axis < 4; ++axis) {
    const float offset = point[axis] - node.point[axis];
    distance += offset * offset;
  }
  if (found.count == kCount && distance >= found.distances.back()) return;
  found.count = std::min(found.count + 1, kCount);
  int place = found.count - 1;
  for (; place > 0 && found.distances[place - 1] > distance; --place) {
    found.distances[place] = found.distances[place - 1];
    found.indices[place] = found.indices[place - 1];
  }
  found.distances[place] = distance;
  found.indices[place] = node.index;
}

}  // namespace yolo_edge
