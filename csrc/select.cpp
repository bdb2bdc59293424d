#include "select.hpp"

#include <algorithm>
#include <functional>

namespace yolo_edge {
namespace {

// Keeps the order, and of equal scores at the cut the earlier ones.
void keep_best(std::vector<Candidate>& candidates, size_t count) {
  if (candidates.size() <= count) return;
  std::vector<float> scores(candidates.size());
  std::transform(candidates.begin(), candidates.end(), scores.begin(),
                 [](const Candidate& candidate) { return candidate.score; });
  std::nth_element(scores.begin(), scores.begin() + count - 1, scores.end(), std::greater<>());
  const float cut = scores[count - 1];
  auto ties = std::count(scores.begin(), scores.begin() + count, cut);
  size_t kept = 0;
  for (const Candidate& candidate : candidates) {
    if (candidate.score > cut || (candidate.score == cut && ties-- > 0)) {
      candidates[kept++] = candidate;
    }
  }
  candidates.resize(kept);
}

Box to_frame(const Box& box, const Geometry& geometry) {
  const auto undo = [](float position, int padding, int resized, int frame) {
    const float scaled = (position - float(padding)) * (float(frame) / float(resized));
    return std::clamp(scaled, 0.0f, float(frame));
  };
  const auto x = [&](float at) {
    return undo(at, geometry.left, geometry.width, geometry.frame_width);
  };
  const auto y = [&](float at) {
    return undo(at, geometry.top, geometry.height, geometry.frame_height);
  };
  return {x(box.x1), y(box.y1), x(box.x2), y(box.y2)};
}

}  // namespace

std::vector<Candidate> select(const Kernels& kernels, std::vector<Candidate> candidates,
                              const NmsOptions& options, const Geometry& geometry) {
  const auto is_outside = [&](const Candidate& candidate) {
    const Box box = to_frame(candidate.box, geometry);
    return box.x2 <= box.x1 || box.y2 <= box.y1;
  };
  candidates.erase(std::remove_if(candidates.begin(), candidates.end(), is_outside),
                   candidates.end());
  keep_best(candidates, std::max(kMaxCandidates, options.max_kept));
  std::vector<Candidate> detections;
  for (const Kept& kept : nms(kernels, candidates, options)) {
    const Candidate& source = candidates[kept.index];
    detections.push_back({to_frame(kept.box, geometry), source.score, source.class_id});
  }
  return detections;
}

}  // namespace yolo_edge
