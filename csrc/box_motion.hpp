// A Kalman filter for one moving box, in continuous time.
#pragma once

#include "box.hpp"

namespace yolo_edge {

// A detected box, in the coordinates that the filter uses.
struct Measurement {
  Measurement(const Box& box, float score);

  double x, y, log_width, log_height;
  double noise;  // its variance as a multiple of a sure box's
};

// The centre's two coordinates and the logarithms of the two sides are filtered apart, each with
// its rate of change. All noise is relative to the box's size, so the frame's size does not matter.
class BoxMotion {
 public:
  explicit BoxMotion(const Measurement& first);

  void predict(double seconds);
  // Moves the predicted box, because the camera has moved.
  void shift(double x, double y);
  // The logarithm of the density at this measurement, up to a constant.
  double log_likelihood(const Measurement& measured) const;
  void update(const Measurement& measured);

  Box box() const;
  double x() const { return x_.value; }
  double y() const { return y_.value; }
  double size() const;

 private:
  struct Axis {
    double value, value_variance, rate_variance;
    double rate = 0, covariance = 0;

    void predict(double seconds, double kept_rate, double value_noise, double rate_noise);
    void update(double measured, double noise);
  };
  struct Noise {
    double x, y, log_width, log_height;
  };

  Noise noise_of(const Measurement& measured) const;
  void refresh_sides();

  Axis x_, y_, log_width_, log_height_;
  double width_, height_;
};

}  // namespace yolo_edge
