// Every instruction set against the scalar one, on random shapes and strides. Buffers end exactly
// where their data does, so that AddressSanitizer sees any byte too many.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <random>

#include "assignment.hpp"
#include "change.hpp"
#include "decode.hpp"
#include "decode_anchor_free.hpp"
#include "focus.hpp"
#include "isa/dispatch.hpp"
#include "select.hpp"
#include "tiles.hpp"
#include "tracker.hpp"

namespace {

using namespace yolo_edge;
using Bytes = std::vector<uint8_t>;

std::mt19937 generator(1);

int between(int low, int high) { return low + int(generator() % unsigned(high - low + 1)); }
float real(float low, float high) { return low + (high - low) * float(between(0, 9999)) / 1e4f; }
int side() { return between(0, 3) ? between(1, 90) : between(1, between(0, 1) ? 4 : 700); }

Bytes noise(size_t size) {
  Bytes bytes(size);
  for (uint8_t& byte : bytes) byte = uint8_t(generator());
  return bytes;
}

Plane random_plane(Bytes& storage, int rows, int row_bytes) {
  const ptrdiff_t stride = row_bytes + between(0, 1) * between(0, 40);
  storage = noise(size_t(rows - 1) * stride + row_bytes);
  if (between(0, 3)) return {storage.data(), stride};
  return {storage.data() + (rows - 1) * stride, -stride};
}

// `run` takes a table of kernels; `same` compares two of its results.
template <class Run, class Same = std::equal_to<>>
void compare(const char* name, Run run, Same same = {}) {
  const auto reference = run(*supported_kernels().back());
  for (const Kernels* kernels : supported_kernels()) {
    if (!same(run(*kernels), reference)) {
      std::printf("FAILED: %s differs on %s\n", name, kernels->name);
      std::exit(1);
    }
  }
}

void test_letterbox() {
  Image image{PixelFormat(between(0, 7)), ColorSpace(between(0, 3)), side(), side(), {}};
  const FormatLayout& layout = layout_of(image.format);
  if (layout.yuv) image.height += image.height % 2, image.width += image.width % 2;
  Bytes planes[3];
  for (int i = 0; i < layout.planes; ++i) {
    image.planes[i] = random_plane(planes[i], image.height >> layout.row_shift(i),
                                   layout.row_bytes(i, image.width));
  }
  const std::vector<uint16_t> table(256, 0x1234);
  InputTensor tensor{nullptr,
                     side(),
                     side(),
                     InputLayout(between(0, 2)),
                     ChannelOrder(between(0, 2)),
                     Encoding(between(0, 4)),
                     table.data()};
  if (const int factor = between(0, 6); factor && factor <= 3) {
    tensor.height = (image.height + factor - 1) / factor;
    tensor.width = (image.width + factor - 1) / factor;
  }
  const size_t channels = output_channels(image.format, tensor.order);
  if (channels != 3) tensor.layout = InputLayout::channels_last;
  if (tensor.layout == InputLayout::focus) {
    tensor.height += tensor.height % 2, tensor.width += tensor.width % 2;
  }
  constexpr int kElementBytes[] = {1, 1, 4, 1, 2};
  compare("letterbox", [&](const Kernels& kernels) {
    Bytes out(channels * tensor.height * tensor.width * kElementBytes[int(tensor.encoding)]);
    tensor.data = out.data();
    letterbox(kernels, image, tensor);
    return out;
  });
}

void test_focus() {
  const int height = 2 * between(1, 9), width = 2 * side(),
            pixel = between(0, 1) ? 3 : between(1, 13);
  Bytes storage;
  const Plane plane = random_plane(storage, height, width * pixel);
  compare("focus", [&](const Kernels& kernels) {
    Bytes out(size_t(height) * width * pixel);
    focus(kernels, plane, height, width, pixel, out.data());
    return out;
  });
}

std::vector<float> flat(const std::vector<Candidate>& found) {
  std::vector<float> values;
  for (const auto& [box, score, class_id] : found) {
    values.insert(values.end(), {box.x1, box.y1, box.x2, box.y2, score, float(class_id)});
  }
  return values;
}

void test_nms() {
  std::vector<Candidate> candidates(between(0, 1) ? between(0, 40) : between(0, 1500));
  const float field = between(0, 9) ? real(1, 3000) : 1e14f;
  for (Candidate& candidate : candidates) {
    const float x = real(-field, field), y = real(0, field);
    candidate = {
        {x, y, x + real(-5, 90), y + real(-5, 90)}, float(between(0, 50)) / 50, between(0, 2)};
  }
  const NmsOptions options{between(0, 10) / 10.0, bool(between(0, 1)),
                           bool(between(0, 1)),   real(0, 2),
                           bool(between(0, 1)),   size_t(between(1, 2000))};
  compare("nms", [&](const Kernels& kernels) {
    return flat(select(kernels, candidates, options, fit(2000, 3000, 2048, 3072)));
  });
}

bool are_close(const std::vector<float>& a, const std::vector<float>& b) {
  const auto close = [](float x, float y) { return std::abs(x - y) < 1e-3f; };
  return std::equal(a.begin(), a.end(), b.begin(), b.end(), close);
}

void test_decode() {
  const int anchors = between(1, 5), classes = between(1, 9), channels = between(1, 40);
  const int rows = between(1, 6), columns = between(1, 6), outputs = anchors * (5 + classes);
  std::vector<float> weights(size_t(outputs) * channels), bias(outputs);
  std::vector<float> floats(size_t(rows) * columns * channels);
  for (auto* values : {&weights, &bias, &floats}) {
    for (float& value : *values) value = real(-0.5f, 0.5f);
  }
  const Bytes bytes = noise(floats.size()), logits = noise(size_t(rows) * columns * outputs);
  const auto type = ElementType(between(0, 2));
  const OutputTensor features =
      type == ElementType::float32
          ? OutputTensor{floats.data(), type, rows, columns, channels}
          : OutputTensor{bytes.data(), type, rows, columns, channels, 0.01f, 20};
  const Level level{8, std::vector<float>(2 * anchors, 10)};
  const Projection head(weights.data(), bias.data(), anchors, classes, channels);
  const DecodeOptions options{0, true, {}};
  const auto run = [&](const Kernels& kernels) {
    std::vector<Candidate> found;
    decode_features(kernels, features, level, head, options, found);
    decode_logits({logits.data(), ElementType::int8, rows, columns, outputs, 0.1f, 3}, level,
                  options, found);
    decode_rows(
        {logits.data(), ElementType::uint8, rows * columns, anchors, 5 + classes, 0.004f, 0}, 640,
        384, options, found);
    return flat(found);
  };
  compare("decode", run, are_close);
}

void test_decode_anchor_free() {
  const int rows = between(1, 7), columns = between(1, 7), cells = rows * columns;
  const int classes = between(1, 40), channels = between(1, 70), bins = between(0, 3) * 5;
  const int outputs = bins ? 4 * bins : between(4, 5);
  const Bytes features = noise(size_t(cells) * channels), logits = noise(size_t(cells) * classes);
  const Bytes scored = noise(size_t(cells) * (4 + classes));
  const Bytes offsets = noise(size_t(cells) * (5 + classes)), ranked = noise(size_t(cells) * 6);
  std::vector<float> weights(size_t(outputs) * channels), bias(outputs);
  for (float& weight : weights) weight = real(-0.01f, 0.01f);
  const BoxLayer layer(weights.data(), bias.data(), outputs, channels, std::vector<float>(bins, 2));
  const DecodeOptions options{0, bool(between(0, 1)), {}};
  const auto run = [&](const Kernels& kernels) {
    std::vector<Candidate> found;
    const auto bytes = [](const Bytes& data, int height, int width, int depth) {
      return OutputTensor{data.data(), ElementType::uint8, height, width, depth, 0.004f, 0};
    };
    decode_branches(kernels, bytes(features, rows, columns, channels),
                    bytes(logits, rows, columns, classes), 8, layer, options, found);
    decode_scored_boxes(bytes(scored, 1, 4 + classes, cells), {classes, 9, 9, false, true}, options,
                        found);
    decode_scored_boxes(bytes(scored, 1, cells, 4 + classes), {classes, 9, 9, true, false}, options,
                        found);
    decode_offset_rows(bytes(offsets, 1, cells, 5 + classes), 8 * rows, 8 * columns, {8}, options,
                       found);
    decode_ranked(bytes(ranked, 1, cells, 6), 2, 9, 9, options, found);
    return flat(found);
  };
  compare("anchor-free decode", run, are_close);
}

void expect(bool holds, const char* what) {
  if (holds) return;
  std::printf("wrong: %s\n", what);
  std::exit(1);
}

std::vector<Candidate> random_boxes(int count) {
  std::vector<Candidate> boxes;
  for (int i = 0; i < count; ++i) {
    const float x = float(between(0, 200)), y = float(between(0, 200));
    boxes.push_back(
        {{x, y, x + float(between(0, 60)), y + float(between(0, 60))}, real(0, 1), between(0, 5)});
  }
  return boxes;
}

// The most that the pairings from `first` on can gain, by trying every choice.
double best_gain(const std::vector<Pairing>& pairings, size_t first, int rows, int columns) {
  if (first == pairings.size()) return 0;
  const auto [row, column, gain] = pairings[first];
  const double without = best_gain(pairings, first + 1, rows, columns);
  if ((rows >> row & 1) || (columns >> column & 1)) return without;
  const double rest = best_gain(pairings, first + 1, rows | 1 << row, columns | 1 << column);
  return std::max(without, gain + rest);
}

void test_assignment() {
  const int rows = between(0, 6), columns = between(0, 6);
  std::vector<Pairing> pairings;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (between(0, 2)) pairings.push_back({row, column, double(between(1, 9))});
    }
  }
  const std::vector<int> chosen = assign(rows, columns, pairings);
  double total = 0;
  for (const auto& [row, column, gain] : pairings) {
    if (chosen[row] != column) continue;
    total += gain;
    expect(std::count(chosen.begin(), chosen.end(), column) == 1, "a column is taken twice");
  }
  expect(total == best_gain(pairings, 0, 0, 0), "the assignment is not the best");
}

void test_nearest_boxes() {
  const std::vector<Candidate> boxes = random_boxes(between(0, 200));
  const Box probe = random_boxes(1)[0].box;
  std::vector<float> distances;
  for (const auto& [box, score, class_id] : boxes) {
    const float offsets[] = {box.x1 - probe.x1, box.y1 - probe.y1, box.x2 - probe.x2,
                             box.y2 - probe.y2};
    distances.push_back(0);
    for (const float offset : offsets) distances.back() += offset * offset;
  }
  std::vector<float> found;
  for (const int index : NearestBoxes(boxes).to(probe)) found.push_back(distances[index]);
  std::sort(distances.begin(), distances.end());
  distances.resize(std::min<size_t>(distances.size(), NearestBoxes::kCount));
  expect(found == distances, "the nearest boxes");
}

void test_tracker() {
  Tracker tracker(real(0, 1));
  std::vector<Candidate> boxes;
  for (int frame = 0; frame < 10; ++frame) {
    if (!between(0, 2)) boxes = random_boxes(between(0, 30));
    int last = -1;
    for (const Sighting& seen : tracker.update(boxes, frame * real(0, 1), 0.25f).sightings) {
      expect(seen.index > last && std::isfinite(seen.smoothed.x2), "the tracker's sightings");
      last = seen.index;
    }
  }
}

void test_change() {
  const int height = between(2, 40), width = between(2, 40);
  const Bytes picture = noise(size_t(height) * width * 3);
  expect(!has_changed(picture.data(), picture.data(), height, width), "a picture against itself");
  const Bytes flat(picture.size(), 100);
  Bytes marked = flat;
  marked[between(0, int(flat.size()) - 1)] = 255;
  const bool is_seen = has_changed(flat.data(), marked.data(), height, width);
  expect(is_seen || height * width < 100, "one bright sample");
}

void test_tiles() {
  std::vector<View> views;
  for (const Candidate& tile : random_boxes(between(0, 5))) {
    const Box area{tile.box.x1, tile.box.y1, tile.box.x1 + 260, tile.box.y1 + 260};
    views.push_back({area, real(0.2f, 2), random_boxes(between(0, 30))});
  }
  compare("tiles",
          [&](const Kernels& kernels) { return flat(merge_views(kernels, views, 0.1f, {})); });
}

}  // namespace

int main() {
  constexpr int kRounds = 400;
  for (int round = 0; round < kRounds; ++round) {
    for (int i = 0; i < 5; ++i) test_letterbox();
    test_focus();
    test_nms();
    test_decode();
    test_decode_anchor_free();
    test_assignment();
    test_nearest_boxes();
    test_tracker();
    test_change();
    test_tiles();
  }
  for (const Kernels* kernels : supported_kernels()) std::printf("%s ", kernels->name);
  std::printf("agree on %d random cases\n", 10 * kRounds);
}
