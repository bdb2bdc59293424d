// run_kernel INSTRUCTION_SET KERNEL TIMES: one frame's work, for counting instructions under qemu.
#include <cstring>
#include <string>

#include "decode.hpp"
#include "focus.hpp"
#include "isa/dispatch.hpp"
#include "letterbox.hpp"
#include "nms.hpp"

using namespace yolo_edge;

namespace {

std::vector<uint8_t> pixels(1640 * 922 * 4), tensor(384 * 640 * 3);

void run_letterbox(PixelFormat format) {
  Image image{format, ColorSpace::bt601, 922, 1640, {}};
  for (int i = 0; i < 3; ++i)
    image.planes[i] = {pixels.data(), layout_of(format).row_bytes(i, 1640)};
  letterbox(active_kernels(), image,
            {tensor.data(), 384, 640, InputLayout::focus, ChannelOrder::rgb, Encoding::int8});
}

// yolov5n's finest level, with one anchor in a hundred passing.
void run_decode(int times) {
  std::vector<float> weights(255 * 64, 0.01f), bias(255, -5);
  for (int cell = 0; cell < 48 * 80; cell += 100) std::memset(&pixels[cell * 64], 100, 64);
  const Projection head(weights.data(), bias.data(), 3, 80, 64);
  std::vector<Candidate> found;
  while (times--) {
    decode_features(active_kernels(), {pixels.data(), ElementType::int8, 48, 80, 64, 0.1f, 0},
                    {8, std::vector<float>(6, 10)}, head, {}, found);
  }
}

// 1,000 boxes in 100 clusters, with the 300 that Detector keeps at most.
void run_nms(int times) {
  std::vector<Candidate> candidates;
  for (int i = 0; i < 1000; ++i) {
    const float x = float(i % 10 * 60 + i % 7), y = float(i / 10 % 10 * 60 + i % 11);
    candidates.push_back({{x, y, x + 50, y + 50}, float(i * 37 % 1000), 0});
  }
  while (times--) nms(active_kernels(), candidates, {0.45, false, false, 1, false, 300});
}

}  // namespace

int main(int, char** arguments) {
  use_kernels(arguments[1]);
  const std::string kernel = arguments[2];
  const int times = std::stoi(arguments[3]);
  if (kernel == "decode") run_decode(times);
  if (kernel == "nms") run_nms(times);
  const char* formats[] = {"bgr", "rgb", "bgrx", "rgbx", "grey", "nv12", "i420", "yuyv"};
  for (int i = 0; i < times; ++i) {
    if (kernel == "focus")
      focus(active_kernels(), {pixels.data(), 1920}, 384, 640, 3, tensor.data());
    for (int format = 0; format < 8; ++format) {
      if (kernel == formats[format]) run_letterbox(PixelFormat(format));
    }
  }
}
