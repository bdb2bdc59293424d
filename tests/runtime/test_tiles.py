import numpy as np
import pytest

import yolo_edge
from tests.support import assert_same
from yolo_edge import Detector, Frame, YoloEdgeError, _native, demo, ops
from yolo_edge.demo import scenes
from yolo_edge.ops.suppression import nms_options
from yolo_edge.runtime.tiles import parse_tiling

BYTES = {"bgr": 3, "rgb": 3, "bgrx": 4, "rgbx": 4, "grey": 1, "yuyv": 2}


@pytest.fixture(scope="module")
def mosaic():
    """Sixteen scenes in one frame, with their true boxes."""
    parts = [scenes.Scene((270, 480), 1, np.random.default_rng(seed)).at(0) for seed in range(16)]
    frame = np.vstack([np.hstack([p for p, _ in parts[row : row + 4]]) for row in (0, 4, 8, 12)])
    offsets = [(480 * (index % 4), 270 * (index // 4)) * 2 for index in range(16)]
    return frame, np.vstack([truth for _, truth in parts]) + offsets


def share_found_once(found, truth):
    return np.mean([(np.abs(found.xyxy - box).max(1) < 10).sum() == 1 for box in truth])


@pytest.mark.parametrize("pixel_format", ops.PIXEL_FORMATS)
def test_a_crop_is_a_view_with_the_same_pixels(rng, pixel_format):
    shape = (20, 32, BYTES[pixel_format]) if pixel_format in BYTES else (30, 32)
    pixels = rng.integers(0, 256, shape, np.uint8)
    frame = Frame(pixels, pixel_format, "bt709")
    for left, top, right, bottom in ((4, 6, 18, 14), (10, 2, 32, 20)):
        part = frame.crop(left, top, right, bottom)
        np.testing.assert_array_equal(part.to_bgr(), frame.to_bgr()[top:bottom, left:right])
        assert all(np.shares_memory(plane, pixels) for plane in part.planes)


def test_tiles_overlap_and_cover_any_frame(rng):
    for _ in range(300):
        size = tuple(rng.integers(1, rng.choice([9, 3000]), 2).tolist())
        tiles = "auto" if rng.random() < 0.5 else rng.integers(1, 6, 2).tolist()
        whole, *others = parse_tiling(tiles, None, [640, (384, 640)][rng.integers(2)]).views(size)
        covered = np.zeros(size, bool)
        for (left, top, right, bottom), _ in others:
            assert left % 2 == top % 2 == 0 and left < right <= size[1] and top < bottom <= size[0]
            covered[top:bottom, left:right] = True
        assert whole.area == (0, 0, *size[::-1])
        assert covered.all() or not others or min(size) < 9
    assert len(parse_tiling("auto", None, (384, 640)).views((1080, 1920))) == 1 + 3 * 3


@pytest.mark.parametrize("sees_it_whole", [True, False])
def test_the_pieces_of_a_box_that_edges_cut_are_joined(rng, sees_it_whole):
    views = parse_tiling((3, 3), None, (384, 640)).views((1080, 1920))
    for _ in range(100):
        low = rng.uniform(0, (1700, 900))
        box = np.array([*low, *np.minimum(low + rng.uniform(20, (900, 500)), (1920, 1080))])
        seen = []
        for number, (area, scale) in enumerate(views):
            piece = box.clip(area[:2] * 2, area[2:] * 2) - area[:2] * 2
            count = int((piece[2:] - piece[:2]).min() > 8 and (number > 0 or sees_it_whole))
            seen.append((area, scale, np.tile(piece, (count, 1)), [0.9] * count, [0] * count))
        merged, _, _ = _native.merge_views(seen, 0.25, nms_options(0.45, "greedy", 1, False, 300))
        np.testing.assert_allclose(merged, [box], atol=0.01)


def test_tiles_find_what_is_too_small_in_the_whole_frame(mosaic, detector):
    frame, truth = mosaic
    found = Detector(demo.MODEL, tiles=(4, 4), confidence=0.5)(frame)
    assert share_found_once(detector(frame), truth) < 0.5
    assert share_found_once(found, truth) > 0.9
    assert (np.diff(found.confidence) <= 0).all()


def test_calls_streams_and_thread_counts_agree(mosaic):
    one, two = (Detector(demo.MODEL, tiles="auto", threads=threads) for threads in (1, 2))
    wanted = one(mosaic[0])
    assert_same(two(mosaic[0]), wanted)
    for result in [*two.stream([mosaic[0]] * 3), *two.stream([mosaic[0]])]:
        assert_same(result.detections, wanted)
    two.max_detections = 3
    assert_same(two(mosaic[0]), wanted[:3])


def test_auto_leaves_a_small_frame_whole(detector, frames):
    small = frames[0][:150, :250]
    assert_same(Detector(demo.MODEL, tiles="auto")(small), detector(small))


@pytest.mark.parametrize("region", [(480, 270, 960, 540), (0.25, 0.25, 0.5, 0.5)])
def test_a_region_gives_its_crops_boxes_in_the_frames_pixels(mosaic, detector, region):
    found = Detector(demo.MODEL, region=region)(mosaic[0])
    wanted = detector(mosaic[0][270:540, 480:960])
    assert len(wanted)
    np.testing.assert_allclose(found.xyxy - (480, 270) * 2, wanted.xyxy, atol=1e-3)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"tiles": 3}, r'"auto", or \(rows, columns\)'),
        ({"tiles": (0, 2)}, "at least 1"),
        ({"tiles": (100, 100)}, "the limit is 4,096"),
        ({"region": (50, 50, 10, 90)}, "left, top, right, bottom"),
        ({"region": (900, 0, 1000, 90)}, "outside this frame, which is 480x270"),
    ],
)
def test_bad_tiles_and_regions_are_refused(frames, options, cause):
    with pytest.raises(YoloEdgeError, match=cause):
        Detector(demo.MODEL, **options)(frames[0])


def test_small_players_on_a_football_pitch(data, int8_yolov5n):
    metrics = yolo_edge.evaluate(int8_yolov5n, data / "football", "all", tiles="auto")
    assert metrics.map50 >= 0.76 and metrics.map >= 0.50
