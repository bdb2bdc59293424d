#include "change.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

namespace yolo_edge {
namespace {

constexpr int kChannels = 3, kWindow = 4;
// In grey levels. The threshold is at least the first, and no noise raises it above the second.
constexpr int kLeastChange = 12, kMostNoise = 48;
// Nine tenths of Gaussian noise lie within 1.645 deviations, so this many times that is five.
constexpr double kNoiseMargin = 3;
constexpr int kSamples = 600;

// A window is named by the row and the byte of its first sample. Its value is its sum.
struct Windows {
  const uint8_t* pixels;
  int rows, bytes, row_bytes;  // the first two count windows

  int at(int row, int byte) const {
    const uint8_t* first = pixels + size_t(row) * row_bytes + byte;
    return first[0] + first[kChannels] + first[row_bytes] + first[row_bytes + kChannels];
  }

  // How far the window's neighbours reach above it, or with a `sign` of -1 below it.
  int reach(int row, int byte, int sign) const {
    const int own = at(row, byte);
    int most = 0;
    for (int y = std::max(row - 1, 0); y <= std::min(row + 1, rows - 1); ++y) {
      for (int x = byte - kChannels; x <= byte + kChannels; x += kChannels) {
        if (x >= 0 && x < bytes) most = std::max(most, sign * (at(y, x) - own));
      }
    }
    return most;
  }
};

struct Background {
  int shift,
      spread;  // the median difference, and the distance from it that nine tenths stay within
};

// From a fixed scatter of windows, which has no period that a pattern in the picture could share.
Background background_of(const Windows& before, const Windows& after) {
  std::array<int, kSamples> differences;
  uint32_t across = 0, down = 0;
  for (int& difference : differences) {
    across += 3242174889u, down += 2447445414u;  // the R2 low-discrepancy sequence
    const int row = int(uint64_t(down) * before.rows >> 32);
    const int byte = int(uint64_t(across) * before.bytes >> 32);
    difference = after.at(row, byte) - before.at(row, byte);
  }
  const auto ranked = [&](int rank) {
    std::nth_element(differences.begin(), differences.begin() + rank, differences.end());
    return differences[rank];
  };
  const int shift = ranked(kSamples / 2);
  for (int& difference : differences) difference = std::abs(difference - shift);
  return {shift, ranked(kSamples * 9 / 10)};
}

// The largest difference from `shift` in this row of windows. The compiler vectorises both loops.
int largest_difference(const Windows& before, const Windows& after, int row, int shift,
                       int16_t* columns) {
  const int row_bytes = before.row_bytes, bytes = before.bytes;
  const uint8_t* old = before.pixels + size_t(row) * row_bytes;
  const uint8_t* now = after.pixels + size_t(row) * row_bytes;
  for (int at = 0; at < row_bytes; ++at) {
    columns[at] = int16_t(now[at] + now[at + row_bytes] - old[at] - old[at + row_bytes]);
  }
  int16_t low = INT16_MAX, high = INT16_MIN;
  for (int at = 0; at < bytes; ++at) {
    const auto sum = int16_t(columns[at] + columns[at + kChannels]);
    low = std::min(low, sum);
    high = std::max(high, sum);
  }
  return std::max(high - shift, shift - low);
}

}  // namespace

bool has_changed(const uint8_t* before_pixels, const uint8_t* after_pixels, int height, int width) {
  if (height < 2 || width < 2) return true;
  const Windows before{before_pixels, height - 1, (width - 1) * kChannels, width * kChannels};
  const Windows after{after_pixels, before.rows, before.bytes, before.row_bytes};
  const auto [shift, spread] = background_of(before, after);
  const int threshold =
      std::clamp(int(kNoiseMargin * spread), kWindow * kLeastChange, kWindow * kMostNoise);
  if (std::abs(shift) > threshold) return true;
  std::vector<int16_t> columns(before.row_bytes);
  for (int row = 0; row < before.rows; ++row) {
    if (largest_difference(before, after, row, shift, columns.data()) <= threshold) continue;
    for (int byte = 0; byte < before.bytes; ++byte) {
      const int difference = columns[byte] + columns[byte + kChannels] - shift;
      if (std::abs(difference) <= threshold) continue;
      const int sign = difference > 0 ? 1 : -1;
      const int by_edge = std::min(before.reach(row, byte, sign), after.reach(row, byte, -sign));
      if (std::abs(difference) - by_edge > threshold) return true;
    }
  }
  return false;
}

}  // namespace yolo_edge
