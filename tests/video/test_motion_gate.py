import cv2
import numpy as np
import pytest

from tests.support import assert_same, videos
from yolo_edge import Detector, demo
from yolo_edge.demo import scenes


def noisy(rng, frame, count, deviation=5, light=0):
    """`light` grey levels are added with each frame."""
    noise = rng.normal(0, deviation, (8, *frame.shape)).astype(np.float32)
    lit = (frame + noise[index % 8] + light * index for index in range(count))
    return [picture.clip(0, 255).astype(np.uint8) for picture in lit]


def looked_at(detector, source, **options):
    results = detector.stream(source, motion_gate=True, **options)
    return [result.index for result in results if not result.reused]


@pytest.mark.parametrize(("deviation", "light"), [(0, 0), (4, 0), (15, 0), (4, 0.07), (4, -0.07)])
def test_noise_and_slow_light_wake_nothing_but_the_refresh(detector, frames, rng, deviation, light):
    assert looked_at(detector, noisy(rng, frames[0], 320, deviation, light)) == [0, 150, 300]


def test_compression_wakes_nothing(detector, frames, rng):
    video = videos.write("a.mp4", noisy(rng, frames[0], 90), crf="30")
    assert len(looked_at(detector, video)) <= 2


def test_a_sudden_change_of_light_or_size_wakes_it(detector, frames):
    frame = frames[0]
    source = [frame, frame, frame // 2, frame // 2, frame[:200], frame[:200]]
    assert looked_at(detector, source) == [0, 2, 4]


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("color", [(40, 40, 40), (0, -20, 45)])  # the second is as bright as before
def test_an_object_of_five_network_pixels_wakes_it_coming_and_going(detector, seed, color):
    rng = np.random.default_rng(seed)
    source = noisy(rng, scenes.Scene((720, 1280), 0, rng).at(0)[0], 6, deviation=3)
    x, y = rng.integers(0, (1255, 695))
    for picture in source[2:4]:
        patch = picture[y : y + 25, x : x + 25]
        patch[:] = (patch + np.array(color)).clip(0, 255)
    assert looked_at(detector, source) == [0, 2, 4]


def test_slow_motion_adds_up_until_it_wakes(detector):
    scene = scenes.film_scene()
    source = [scene.at(step / 40)[0] for step in range(120)]
    assert 2 < len(looked_at(detector, source)) < 30


def test_with_tiles_it_sees_finer_and_with_a_region_only_there(detector):
    before = np.full((720, 1280, 3), 100, np.uint8)
    after = before.copy()
    after[304:312, 304:312] = 130
    assert looked_at(detector, [before, after]) == [0]
    assert looked_at(Detector(demo.MODEL, tiles="auto"), [before, after]) == [0, 1]
    after[:, :640] = 0
    assert looked_at(Detector(demo.MODEL, region=(0.5, 0, 1, 1)), [before, after]) == [0]


@pytest.mark.parametrize("threads", [1, 4])
def test_a_skipped_frame_gets_its_own_copy_of_the_last_boxes(frames, threads):
    detector = Detector(demo.MODEL, threads=threads)
    source = [frame for index, frame in enumerate(frames) for _ in range(1 + index % 4)]
    for result in detector.stream(source, motion_gate=True, jsonl="a.jsonl"):
        is_repeat = result.index > 0 and source[result.index] is source[result.index - 1]
        assert result.reused == is_repeat
        assert_same(result.detections, detector(source[result.index]))
        result.detections.xyxy[:] = 0
    assert sum(record.get("reused", 0) for record in videos.records("a.jsonl")) == 18


def test_a_change_of_the_detectors_settings_wakes_it(frames):
    detector, counts = Detector(demo.MODEL), []
    for result in detector.stream([frames[0]] * 20, motion_gate=True):
        counts.append(len(result.detections))
        if result.index == 5:
            detector.max_detections = 1
    assert counts[5] > 1 and counts[-1] == 1


def test_a_bad_image_does_not_block_the_frames_behind_it(detector, frames, tmp_path):
    for name in "acd":
        cv2.imwrite(f"{name}.png", frames[0])
    (tmp_path / "b.png").write_text("damaged")
    assert [r.reused for r in detector.stream(".", motion_gate=True)] == [False, True, True]


def test_objects_that_stand_still_keep_their_tracks(detector, frames, rng):
    results = list(detector.stream(noisy(rng, frames[0], 200), motion_gate=True, track=True))
    ids = [set(result.detections.track_id.tolist()) for result in results[10:]]
    assert len(ids[0]) >= 3 and ids == [ids[0]] * 190


def test_a_live_camera_is_gated_too(detector, camera, frames):
    with detector.stream(0, motion_gate=True) as stream:
        assert [next(stream).reused for _ in range(5)][1:] == [True] * 4
        camera.frame = frames[1]
        last = [next(stream) for _ in range(10)][-1]
    assert last.reused
    assert_same(last.detections, detector(frames[1]))


@pytest.mark.parametrize("clip", ["car-detection.mp4", "one-by-one-person-detection.mp4"])
def test_fixed_cameras_skip_two_fifths_and_keep_their_boxes(data, int8_yolov5n, clip):
    from pycocotools.mask import iou

    def xywh(found):
        return np.hstack([found.xyxy[:, :2], found.xyxy[:, 2:] - found.xyxy[:, :2]]).tolist()

    detector, path = Detector(int8_yolov5n), data / "videos" / clip
    gated = [(r.detections, r.reused) for r in detector.stream(path, motion_gate=True)]
    kept = []
    for result, (found, _) in zip(detector.stream(path), gated, strict=True):
        for sure in result.detections[result.detections.confidence > 0.5]:
            same = found[found.class_id == sure.class_id]
            kept.append(len(same) and iou(xywh(sure), xywh(same), [0] * len(same)).max() > 0.5)
    assert np.mean([reused for _, reused in gated]) >= 0.4 and np.mean(kept) >= 0.995
