// Tracking by detection, as in SORT (arXiv 1602.00763), with weak boxes to continue tracks, as in
// ByteTrack (arXiv 2110.06864). Boxes are matched to tracks by likelihood, not by overlap, so a
// match can reach as far as the time since the track's last box allows.
#include "tracker.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "assignment.hpp"
#include "nms.hpp"
#include "overlap.hpp"

namespace yolo_edge {
namespace {

// A match is possible when its log-likelihood, with these terms added, is above zero.
constexpr double kMatchBonus = 0.65;
constexpr double kOverlapWeight = 2.6;
constexpr double kScoreWeight = 2.5;      // of the logarithm of the box's score
constexpr double kLostScoreWeight = 3.1;  // the same, for a track that missed the last frame
constexpr double kUnconfirmedCost = 1.7;
constexpr double kLostCost = 0.6;
constexpr double kOtherClassCost = 3;
// A box of a class that the track has never had must overlap it this much.
constexpr double kOtherClassOverlap = 0.5;
// However vague the prediction, a box that could start a track is possible at this overlap.
constexpr double kPlainOverlap = 0.6;
// Among possible matches, these favour sure boxes and confirmed tracks.
constexpr double kScorePreference = 1.1;
constexpr double kConfirmedPreference = 0.8;

// A track is confirmed by two or more boxes whose squared scores sum to this. So it takes two
// boxes that score 0.55, or seven that score 0.3.
constexpr double kEvidenceToConfirm = 0.6;
constexpr double kEvidenceLostByMiss = 0.33;
// An unsure box on top of a tracked one is likely a part of that object, and speaks against a new
// track. Beyond kDuplicateOverlap it is that object, perhaps as another class.
constexpr double kCrowdingCost = 3.6;
constexpr double kDuplicateOverlap = 0.8;

// The camera's motion is judged from at least so many tracks. With few, only a part of it is used.
constexpr size_t kLeastCameraTracks = 3;
constexpr double kCameraDoubt = 2;

constexpr float kVoteMemory = 0.97f, kVoteMargin = 1.3f;
constexpr double kLongestStep = 86400;  // seconds
// However slow the frames, a track outlives so many of them.
constexpr double kLeastLostFrames = 3;
constexpr size_t kMostLostTracks = 4096;

void check(const std::vector<Candidate>& boxes, double seconds) {
  if (!std::isfinite(seconds)) throw std::invalid_argument("the frame's time is not finite");
  for (const auto& [box, score, class_id] : boxes) {
    for (const float value : {box.x1, box.y1, box.x2, box.y2, score}) {
      if (!(std::abs(value) <= kMaxCoordinate)) {
        throw std::invalid_argument("a box or a score to track is not finite");
      }
    }
    if (box.x2 < box.x1 || box.y2 < box.y1) {
      throw std::invalid_argument("a box to track has a negative side; give x1, y1, x2, y2");
    }
  }
}

double evidence_of(double score, double crowding, double confidence) {
  if (score < confidence) return 0;
  return score * score - kCrowdingCost * crowding * (1 - score);
}

double median(std::vector<double>& values) {
  std::sort(values.begin(), values.end());
  return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

}  // namespace

void ClassVotes::add(int32_t class_id, float score) {
  for (Vote& vote : votes_) vote.weight *= kVoteMemory;
  const auto is_it = [class_id](const Vote& vote) { return vote.class_id == class_id; };
  auto vote = std::find_if(votes_.begin(), votes_.end(), is_it);
  if (vote == votes_.end()) {
    const auto is_lighter = [](const Vote& a, const Vote& b) { return a.weight < b.weight; };
    vote = std::min_element(votes_.begin() + 1, votes_.end(), is_lighter);
    *vote = {class_id, 0};
  }
  vote->weight += std::max(score, 1e-3f);
  if (vote->weight > kVoteMargin * votes_[0].weight) std::swap(*vote, votes_[0]);
}

bool ClassVotes::has(int32_t class_id) const {
  return std::any_of(votes_.begin(), votes_.end(),
                     [class_id](const Vote& vote) { return vote.class_id == class_id; });
}

TrackerUpdate Tracker::update(const std::vector<Candidate>& boxes, double seconds,
                              float confidence) {
  check(boxes, seconds);
  TrackerUpdate result;
  const double elapsed = advance_clock(seconds);
  for (Track& track : tracks_) track.unseen += elapsed;
  end_lost_tracks(result.ended);
  for (Track& track : tracks_) track.motion.predict(elapsed);
  note_interval(elapsed);

  Frame frame{boxes, {}, NearestBoxes(boxes), std::vector<bool>(boxes.size()), confidence};
  frame.measured.reserve(boxes.size());
  for (const Candidate& box : boxes) frame.measured.emplace_back(box.box, box.score);
  follow_camera(frame);
  result.sightings = continue_tracks(frame);
  start_tracks(frame);
  return result;
}

std::vector<int64_t> Tracker::end_all() {
  std::vector<int64_t> ended;
  for (const Track& track : tracks_) {
    if (track.id) ended.push_back(track.id);
  }
  tracks_.clear();
  return ended;
}

std::vector<Sighting> Tracker::continue_tracks(Frame& frame) {
  const std::vector<int> matches = match(frame);
  for (size_t at = 0; at < tracks_.size(); ++at) {
    if (matches[at] >= 0 && tracks_[at].id) frame.is_taken[matches[at]] = true;
  }
  std::vector<Sighting> sightings;
  for (size_t at = 0; at < tracks_.size(); ++at) {
    Track& track = tracks_[at];
    const int index = matches[at];
    const double crowded = index < 0 || track.id ? 0 : crowding(frame, index);
    if (index < 0 || crowded > kDuplicateOverlap) {
      track.is_lost = true;
      track.evidence -= kEvidenceLostByMiss;
      continue;
    }
    const Candidate& box = frame.boxes[index];
    frame.is_taken[index] = true;
    track.motion.update(frame.measured[index]);
    see(track, box, evidence_of(box.score, crowded, frame.confidence));
    if (track.id) {
      sightings.push_back(
          {index, track.id, track.classes.leader(), track.motion.box(), track.first});
    }
  }
  std::sort(sightings.begin(), sightings.end(),
            [](const Sighting& a, const Sighting& b) { return a.index < b.index; });
  return sightings;
}

void Tracker::start_tracks(Frame& frame) {
  const std::vector<Candidate>& boxes = frame.boxes;
  std::vector<int> best_first;
  for (size_t index = 0; index < boxes.size(); ++index) {
    const bool is_sure = boxes[index].score >= frame.confidence;
    if (is_sure && !frame.is_taken[index]) best_first.push_back(int(index));
  }
  std::stable_sort(best_first.begin(), best_first.end(),
                   [&](int a, int b) { return boxes[a].score > boxes[b].score; });
  for (const int index : best_first) {
    const double crowded = crowding(frame, index);
    const double evidence = evidence_of(boxes[index].score, crowded, frame.confidence);
    if (crowded > kDuplicateOverlap || evidence <= 0) continue;
    frame.is_taken[index] = true;
    tracks_.push_back({BoxMotion(frame.measured[index]), boxes[index].box});
    see(tracks_.back(), boxes[index], evidence);
  }
}

// One long gap, such as an outage, is not taken for a new frame rate.
void Tracker::note_interval(double elapsed) {
  interval_ = interval_ > 0 ? (interval_ + std::min(elapsed, 2 * interval_)) / 2 : elapsed;
}

// The seconds since the last frame. A clock that stands still or goes back counts as a short step.
double Tracker::advance_clock(double seconds) {
  const double elapsed = clock_ ? seconds - *clock_ : 0;
  clock_ = seconds;
  return std::clamp(elapsed, interval_ / 4, kLongestStep);
}

void Tracker::end_lost_tracks(std::vector<int64_t>& ended) {
  const bool knows_rate = interval_ > 0;
  const double lifetime = std::max(max_lost_, kLeastLostFrames * interval_);
  size_t lost = 0;
  for (const Track& track : tracks_) lost += track.is_lost;
  const auto has_ended = [&](const Track& track) {
    const bool is_too_old = knows_rate && track.unseen > lifetime;
    const bool is_refuted = !track.id && track.evidence <= 0;
    const bool is_one_too_many = track.is_lost && lost > kMostLostTracks;
    if (!(is_too_old || is_refuted || is_one_too_many)) return false;
    lost -= track.is_lost;
    if (track.id) ended.push_back(track.id);
    return true;
  };
  tracks_.erase(std::remove_if(tracks_.begin(), tracks_.end(), has_ended), tracks_.end());
}

// When the camera moves, all boxes miss their predictions by about the same.
void Tracker::follow_camera(const Frame& frame) {
  const std::vector<int> matches = match(frame);
  std::vector<double> xs, ys;
  for (size_t at = 0; at < tracks_.size(); ++at) {
    const Track& track = tracks_[at];
    if (matches[at] < 0 || !track.id || track.is_lost) continue;
    xs.push_back(frame.measured[matches[at]].x - track.motion.x());
    ys.push_back(frame.measured[matches[at]].y - track.motion.y());
  }
  if (xs.size() < kLeastCameraTracks) return;
  const double share = double(xs.size()) / (double(xs.size()) + kCameraDoubt);
  const double x = share * median(xs), y = share * median(ys);
  for (Track& track : tracks_) track.motion.shift(x, y);
}

// The index of each track's box, or -1.
std::vector<int> Tracker::match(const Frame& frame) const {
  std::vector<Pairing> pairings;
  for (size_t at = 0; at < tracks_.size(); ++at) {
    for (const int index : frame.nearest.to(tracks_[at].motion.box())) {
      const double worth = gain(tracks_[at], frame, index);
      if (worth > 0) pairings.push_back({int(at), index, worth});
    }
  }
  return assign(int(tracks_.size()), int(frame.boxes.size()), pairings);
}

double Tracker::gain(const Track& track, const Frame& frame, int index) {
  const Candidate& box = frame.boxes[index];
  const double shared = iou(track.motion.box(), box.box);
  if (!track.classes.has(box.class_id) && shared < kOtherClassOverlap) return 0;
  const double score = std::clamp(box.score, 1e-3f, 1.0f);
  double fit = kMatchBonus + track.motion.log_likelihood(frame.measured[index]);
  fit += kOverlapWeight * shared;
  fit += (track.is_lost ? kLostScoreWeight : kScoreWeight) * std::log(score);
  if (!track.id) fit -= kUnconfirmedCost;
  if (track.is_lost) fit -= kLostCost;
  if (box.class_id != track.classes.leader()) fit -= kOtherClassCost;
  const bool is_plain = shared >= kPlainOverlap && box.score >= frame.confidence;
  if (fit <= 0 && !is_plain) return 0;
  return std::max(fit, 0.0) + kScorePreference * score + (track.id ? kConfirmedPreference : 0);
}

// The most that a box overlaps one which already belongs to a track.
double Tracker::crowding(const Frame& frame, int index) {
  const Box& box = frame.boxes[index].box;
  double most = 0;
  for (const int other : frame.nearest.to(box)) {
    if (frame.is_taken[other]) most = std::max(most, iou(box, frame.boxes[other].box));
  }
  return most;
}

void Tracker::see(Track& track, const Candidate& box, double evidence) {
  track.classes.add(box.class_id, box.score);
  track.is_lost = false;
  track.unseen = 0;
  if (track.id) return;
  track.evidence += evidence;
  if (track.was_seen && track.evidence >= kEvidenceToConfirm) track.id = next_id_++;
  track.was_seen = true;
}

}  // namespace yolo_edge
