#include "tiles.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "overlap.hpp"

namespace yolo_edge {
namespace {

// A side is cut when it is within this many network pixels of an edge, plus a share of the box.
constexpr float kEdgePixels = 4, kEdgeShare = 0.08f;
// The overlap, within the area that two views share, above which two boxes are one object.
constexpr double kSameObject = 0.45;
// What is left of the score of an object that has a side which no view has seen.
constexpr float kUnfinishedShare = 0.5f;

using Sides = std::array<float, 4>;  // left, top, right, bottom

Sides sides_of(const Box& box) { return {box.x1, box.y1, box.x2, box.y2}; }

struct Piece {
  Candidate found;  // in the frame's pixels
  int view;
  std::array<bool, 4> is_cut;
  float weight;  // a surer box, and one from a sharper view, counts for more
  bool is_used = false;

  bool is_whole() const { return std::count(is_cut.begin(), is_cut.end(), true) == 0; }
  float rank() const { return is_whole() ? found.score : kUnfinishedShare * found.score; }
};

class Merger {
 public:
  explicit Merger(const std::vector<View>& views) : views_(views), neighbours_(views.size()) {
    Box all = views[0].area;
    for (const View& view : views) all = hull(all, view.area);
    for (size_t view = 0; view < views.size(); ++view) {
      starts_.push_back(pieces_.size());
      for (const Candidate& box : views[view].boxes) add_piece(box, int(view), all);
      for (size_t other = 0; other < views.size(); ++other) {
        const bool meets = area(intersection(views[view].area, views[other].area)) > 0;
        if (meets && other != view) neighbours_[view].push_back(int(other));
      }
    }
    starts_.push_back(pieces_.size());
  }

  std::vector<Candidate> objects() {
    std::vector<Piece*> best_first;
    for (Piece& piece : pieces_) best_first.push_back(&piece);
    std::stable_sort(best_first.begin(), best_first.end(),
                     [](const Piece* a, const Piece* b) { return a->rank() > b->rank(); });
    std::vector<Candidate> objects;
    for (Piece* piece : best_first) {
      if (!piece->is_used) objects.push_back(join(gather(*piece)));
    }
    return objects;
  }

 private:
  // An edge of the whole area cuts nothing, since no view sees beyond it.
  void add_piece(Candidate found, int view, const Box& all) {
    const Box& seen = views_[view].area;
    Box& box = found.box;
    box = {box.x1 + seen.x1, box.y1 + seen.y1, box.x2 + seen.x1, box.y2 + seen.y1};
    const Sides sides = sides_of(box), edges = sides_of(seen), outer = sides_of(all);
    Piece piece{found, view, {}, (found.score + 1e-6f) * views_[view].scale};
    for (int side = 0; side < 4; ++side) {
      const float length = sides[side % 2 + 2] - sides[side % 2];
      const float reach = kEdgePixels / views_[view].scale + kEdgeShare * length;
      piece.is_cut[side] =
          edges[side] != outer[side] && std::abs(sides[side] - edges[side]) <= reach;
    }
    pieces_.push_back(piece);
  }

  // The pieces of the seed's object, at most one from each view. A whole seed finds them all
  // itself. Otherwise the search goes on from piece to piece, for an object across many tiles.
  std::vector<const Piece*> gather(Piece& seed) {
    seed.is_used = true;
    std::vector<const Piece*> members{&seed};
    for (size_t at = 0; at < members.size(); ++at) {
      const Piece& member = *members[at];
      for (const int view : neighbours_[member.view]) {
        const auto is_from_it = [view](const Piece* piece) { return piece->view == view; };
        if (std::any_of(members.begin(), members.end(), is_from_it)) continue;
        if (Piece* match = best_match(member, view)) {
          match->is_used = true;
          members.push_back(match);
        }
      }
      if (member.is_whole()) break;
    }
    return members;
  }

  Piece* best_match(const Piece& piece, int view) {
    const Box shared = intersection(views_[piece.view].area, views_[view].area);
    const Box visible = intersection(piece.found.box, shared);
    if (area(visible) == 0) return nullptr;
    Piece* best = nullptr;
    double most = kSameObject;
    for (size_t at = starts_[view]; at < starts_[view + 1]; ++at) {
      Piece& other = pieces_[at];
      if (other.is_used || other.found.class_id != piece.found.class_id) continue;
      const double agreement = iou(visible, intersection(other.found.box, shared));
      if (agreement > most) best = &other, most = agreement;
    }
    return best;
  }

  // Where every member is cut on one side, the outermost counts, and the object is in doubt.
  static Candidate join(const std::vector<const Piece*>& members) {
    Candidate object = members[0]->found;
    Sides sums{}, weights{};
    for (const Piece* member : members) {
      object.box = hull(object.box, member->found.box);
      object.score = std::max(object.score, member->found.score);
      const Sides sides = sides_of(member->found.box);
      for (int side = 0; side < 4; ++side) {
        if (member->is_cut[side]) continue;
        sums[side] += member->weight * sides[side];
        weights[side] += member->weight;
      }
    }
    Sides sides = sides_of(object.box);
    for (int side = 0; side < 4; ++side) {
      if (weights[side] > 0) sides[side] = sums[side] / weights[side];
    }
    if (sides[0] < sides[2] && sides[1] < sides[3]) {
      object.box = intersection(object.box, {sides[0], sides[1], sides[2], sides[3]});
    }
    if (std::count(weights.begin(), weights.end(), 0.0f)) object.score *= kUnfinishedShare;
    return object;
  }

  const std::vector<View>& views_;
  std::vector<std::vector<int>> neighbours_;
  std::vector<Piece> pieces_;
  std::vector<size_t> starts_;  // of each view's pieces
};

}  // namespace

std::vector<Candidate> merge_views(const Kernels& kernels, const std::vector<View>& views,
                                   float confidence, const NmsOptions& options) {
  if (views.empty()) return {};
  std::vector<Candidate> objects = Merger(views).objects();
  const auto is_weak = [confidence](const Candidate& object) { return object.score < confidence; };
  objects.erase(std::remove_if(objects.begin(), objects.end(), is_weak), objects.end());
  std::vector<Candidate> detections;
  for (const Kept& kept : nms(kernels, objects, options)) {
    detections.push_back({kept.box, objects[kept.index].score, objects[kept.index].class_id});
  }
  return detections;
}

}  // namespace yolo_edge
