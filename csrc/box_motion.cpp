#include "box_motion.hpp"

#include <algorithm>
#include <cmath>

namespace yolo_edge {
namespace {

// Standard deviations of a sure detection: of its centre, as shares of its sides, and of the
// logarithms of its sides. Those of a box with a score of 0 are 1 + kWeakBoxNoise times as large.
constexpr double kXNoise = 0.1;
constexpr double kYNoise = 0.085;
constexpr double kWidthNoise = 0.17;
constexpr double kHeightNoise = 0.037;
constexpr double kWeakBoxNoise = 4.5;
constexpr double kPixelNoise = 0.5;
constexpr double kClockNoise = 0.016;  // seconds

// Standard deviations after one second, in box sizes: of the centre's random walk, and of the
// velocity's. A fast object's velocity also changes by a share of itself.
constexpr double kWander = 0.06;
constexpr double kAcceleration = 0.42;
constexpr double kAccelerationBySpeed = 0.65;
constexpr double kFirstSpeed = 3.3;  // of a new track, in box sizes a second
constexpr double kVerticalShare = 0.8;
// The same for the logarithms of the sides.
constexpr double kWidthWander = 0.25;
constexpr double kHeightWander = 0.016;
constexpr double kGrowthChange = 0.033;
constexpr double kFirstGrowth = 0.4;
// Rates fade over about so many seconds, so that a hidden box does not run or grow for ever.
constexpr double kVelocityMemory = 17;
constexpr double kGrowthMemory = 6;

// Errors follow Student's distribution, since a box that is partly hidden can be far off.
constexpr double kDegreesOfFreedom = 6;
constexpr double kLeastSide = 1e-6, kLargestLogSide = 40;

double square(double value) { return value * value; }

}  // namespace

Measurement::Measurement(const Box& box, float score)
    : x((double(box.x1) + box.x2) / 2),
      y((double(box.y1) + box.y2) / 2),
      log_width(std::log(std::max(double(box.x2) - box.x1, kLeastSide))),
      log_height(std::log(std::max(double(box.y2) - box.y1, kLeastSide))),
      noise(square(1 + kWeakBoxNoise * (1 - std::clamp(score, 0.0f, 1.0f)))) {}

BoxMotion::BoxMotion(const Measurement& first)
    : x_{first.x, 0, 0},
      y_{first.y, 0, 0},
      log_width_{first.log_width, 0, square(kFirstGrowth)},
      log_height_{first.log_height, 0, square(kFirstGrowth)} {
  refresh_sides();
  const Noise noise = noise_of(first);
  x_.value_variance = noise.x;
  y_.value_variance = noise.y;
  log_width_.value_variance = noise.log_width;
  log_height_.value_variance = noise.log_height;
  x_.rate_variance = square(kFirstSpeed * size());
  y_.rate_variance = square(kFirstSpeed * size() * kVerticalShare);
}

void BoxMotion::predict(double seconds) {
  const double area = width_ * height_, vertical = square(kVerticalShare);
  const double wander = square(kWander) * area;
  const double by_size = square(kAcceleration) * area;
  const double by_speed = square(kAccelerationBySpeed) * (square(x_.rate) + square(y_.rate));
  const double kept_velocity = 1 / (1 + seconds / kVelocityMemory);
  const double kept_growth = 1 / (1 + seconds / kGrowthMemory);
  x_.predict(seconds, kept_velocity, wander, by_size + by_speed);
  y_.predict(seconds, kept_velocity, vertical * wander, vertical * (by_size + by_speed));
  log_width_.predict(seconds, kept_growth, square(kWidthWander), square(kGrowthChange));
  log_height_.predict(seconds, kept_growth, square(kHeightWander), square(kGrowthChange));
  refresh_sides();
}

void BoxMotion::shift(double x, double y) {
  x_.value += x;
  y_.value += y;
}

double BoxMotion::log_likelihood(const Measurement& measured) const {
  const Noise noise = noise_of(measured);
  const double x = x_.value_variance + noise.x;
  const double y = y_.value_variance + noise.y;
  const double width = log_width_.value_variance + noise.log_width;
  const double height = log_height_.value_variance + noise.log_height;
  const double distance = square(measured.x - x_.value) / x + square(measured.y - y_.value) / y +
                          square(measured.log_width - log_width_.value) / width +
                          square(measured.log_height - log_height_.value) / height;
  const double spread = x * y * width * height / square(width_ * height_);
  const double surprise = (kDegreesOfFreedom + 4) * std::log1p(distance / kDegreesOfFreedom);
  return -(std::log(spread) + surprise) / 2;
}

void BoxMotion::update(const Measurement& measured) {
  const Noise noise = noise_of(measured);
  x_.update(measured.x, noise.x);
  y_.update(measured.y, noise.y);
  log_width_.update(measured.log_width, noise.log_width);
  log_height_.update(measured.log_height, noise.log_height);
  refresh_sides();
}

Box BoxMotion::box() const {
  return {float(x_.value - width_ / 2), float(y_.value - height_ / 2), float(x_.value + width_ / 2),
          float(y_.value + height_ / 2)};
}

double BoxMotion::size() const { return std::sqrt(width_ * height_); }

// An error in the frame's time moves a fast box along its path.
BoxMotion::Noise BoxMotion::noise_of(const Measurement& measured) const {
  const double pixel = square(kPixelNoise);
  return {measured.noise * square(kXNoise * width_) + square(kClockNoise * x_.rate) + pixel,
          measured.noise * square(kYNoise * height_) + square(kClockNoise * y_.rate) + pixel,
          measured.noise * square(kWidthNoise), measured.noise * square(kHeightNoise)};
}

void BoxMotion::refresh_sides() {
  width_ = std::exp(std::clamp(log_width_.value, -kLargestLogSide, kLargestLogSide));
  height_ = std::exp(std::clamp(log_height_.value, -kLargestLogSide, kLargestLogSide));
}

// The noises are variances for each second.
void BoxMotion::Axis::predict(double seconds, double kept_rate, double value_noise,
                              double rate_noise) {
  const double travel = seconds * kept_rate;
  value += travel * rate;
  rate *= kept_rate;
  value_variance += travel * (2 * covariance + travel * rate_variance);
  value_variance += seconds * (value_noise + rate_noise * square(travel) / 3);
  covariance = kept_rate * (covariance + travel * rate_variance) + rate_noise * square(travel) / 2;
  rate_variance = square(kept_rate) * rate_variance + rate_noise * travel;
}

void BoxMotion::Axis::update(double measured, double noise) {
  const double error = measured - value;
  const double variance = value_variance + noise;
  const double value_gain = value_variance / variance, rate_gain = covariance / variance;
  value += value_gain * error;
  rate += rate_gain * error;
  rate_variance -= rate_gain * covariance;
  covariance *= 1 - value_gain;
  value_variance *= 1 - value_gain;
}

}  // namespace yolo_edge
