// Follows objects from frame to frame, by their boxes alone.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "box.hpp"
#include "box_motion.hpp"
#include "nearest_boxes.hpp"

namespace yolo_edge {

// A confirmed track that has a box in this frame.
struct Sighting {
  int index;  // into the frame's boxes
  int64_t id;
  int32_t class_id;
  Box smoothed, first;
};

struct TrackerUpdate {
  std::vector<Sighting> sightings;  // in the order of the frame's boxes
  std::vector<int64_t> ended;
};

// The classes that a track was seen as lately. The leader changes only by a clear margin.
class ClassVotes {
 public:
  void add(int32_t class_id, float score);
  int32_t leader() const { return votes_[0].class_id; }
  bool has(int32_t class_id) const;

 private:
  struct Vote {
    int32_t class_id = -1;
    float weight = 0;
  };
  std::array<Vote, 4> votes_;
};

class Tracker {
 public:
  // A confirmed track ends when it has not been seen for `max_lost` seconds.
  explicit Tracker(double max_lost) : max_lost_(max_lost) {}

  // Only boxes that score `confidence` or more start tracks; any box may continue one.
  // Throws std::invalid_argument on a value that is not finite, and then changes nothing.
  TrackerUpdate update(const std::vector<Candidate>& boxes, double seconds, float confidence);

  // Returns the ids of the confirmed tracks.
  std::vector<int64_t> end_all();
  size_t size() const { return tracks_.size(); }

 private:
  struct Track {
    BoxMotion motion;
    Box first;
    ClassVotes classes{};
    int64_t id = 0;  // until it is confirmed
    bool was_seen = false;
    bool is_lost = false;  // it had no box in the last frame
    double evidence = 0;
    double unseen = 0;  // seconds
  };
  struct Frame {
    const std::vector<Candidate>& boxes;
    std::vector<Measurement> measured;
    NearestBoxes nearest;
    std::vector<bool> is_taken;
    float confidence;
  };

  double advance_clock(double seconds);
  void note_interval(double elapsed);
  void end_lost_tracks(std::vector<int64_t>& ended);
  void follow_camera(const Frame& frame);
  std::vector<Sighting> continue_tracks(Frame& frame);
  void start_tracks(Frame& frame);
  std::vector<int> match(const Frame& frame) const;
  static double gain(const Track& track, const Frame& frame, int index);
  static double crowding(const Frame& frame, int index);
  void see(Track& track, const Candidate& box, double evidence);

  const double max_lost_;
  std::vector<Track> tracks_;
  std::optional<double> clock_;
  double interval_ = 0;  // the usual time between frames
  int64_t next_id_ = 1;
};

}  // namespace yolo_edge
