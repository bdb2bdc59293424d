// Whether anything has moved between two small pictures of a scene.
#pragma once

#include <cstdint>

namespace yolo_edge {

// Both pictures are dense, with three bytes for each pixel. They are compared by the means of all
// 2x2 windows of each channel. It is a change when the light as a whole has changed by much, or
// when one window differs by more than the noise of the rest. An edge that has only moved by one
// pixel is no change: compression, a trembling camera and a person who stands still all do that.
bool has_changed(const uint8_t* before, const uint8_t* after, int height, int width);

}  // namespace yolo_edge
