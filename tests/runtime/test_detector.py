import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
import pytest

from tests.support import assert_same
from yolo_edge import Detector, YoloEdgeError, demo, ops
from yolo_edge.demo import scenes
from yolo_edge.ops.overlap import pairwise_iou
from yolo_edge.runtime.manifest import Manifest


@pytest.mark.parametrize("size", [(270, 480), (1080, 1920), (500, 700)])
@pytest.mark.parametrize("nms", ops.NMS_METHODS)
def test_boxes_land_on_the_objects_in_frame_pixels(size, nms):
    scene = scenes.Scene(size, 3, np.random.default_rng(3))
    image, boxes = scene.at(0)
    found = Detector(demo.MODEL, nms=nms, confidence=0.4)(image)
    overlap = pairwise_iou(boxes, found.xyxy)
    assert len(found) == 3 and overlap.max(1).min() > 0.7
    assert found.class_id[overlap.argmax(1)].tolist() == scene.class_id.tolist()
    assert (np.diff(found.confidence) <= 0).all()


def test_threads_share_a_detector_and_results_stay(detector, frames):
    wanted = [detector(frame)[:] for frame in frames]
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(detector, frames * 5))
    for found, expected in zip(results, wanted * 5, strict=True):
        assert_same(found, expected)


def test_paths_views_and_pixel_formats_give_the_same(detector, frames):
    frame, path = frames[0], Path("프레임 1.PNG")
    path.write_bytes(cv2.imencode(".png", frame)[1].tobytes())
    assert_same(detector(path), detector(frame))
    assert_same(detector(frame[..., ::-1], pixel_format="rgb"), detector(frame))
    assert_same(detector(np.asfortranarray(frame)), detector(frame))
    yuv = detector(cv2.cvtColor(frame, cv2.COLOR_BGR2YUV_I420), pixel_format="i420")
    assert pairwise_iou(detector(frame).xyxy[:2], yuv.xyxy).max(1).min() > 0.6


def test_options(detector, frames):
    everything = detector(frames[0])
    squares = everything[everything.class_id == 1]
    assert 0 < len(squares) < len(everything)
    for classes in (["square"], [1], "square"):
        assert_same(Detector(demo.MODEL, classes=classes)(frames[0]), squares)
    assert_same(Detector(demo.MODEL, max_detections=1)(frames[0]), everything[0])
    assert len(Detector(demo.MODEL, confidence=1)(frames[0])) == 0
    assert len(Detector(demo.MODEL, confidence=0, iou=1)(frames[0])) > 250


def test_json_and_drawing(frames):
    found = Detector(demo.MODEL, names=['<"원">', "b", "c"])(frames[0])
    records = json.loads(found.to_json())
    assert [record["name"] for record in records] == found.labels
    np.testing.assert_allclose([record["xyxy"] for record in records], found.xyxy, atol=0.01)
    before = frames[0].copy()
    assert (found.draw(frames[0]) != before).any() and (frames[0] == before).all()
    assert (found[:0].draw(before) == before).all() and found[:0].to_json() == "[]"


def test_a_kept_error_does_not_block_later_calls(detector, frames):
    with pytest.raises(YoloEdgeError, match="even width") as kept:
        detector(np.zeros((4, 5, 2), np.uint8), "yuyv")
    assert kept.tb and len(detector(frames[0]))


@pytest.mark.parametrize(
    "options",
    [
        {"confidence": 1.1},
        {"iou": float("nan")},
        {"threads": 0},
        {"imgsz": 64},
        {"names": ["a"]},
        {"device": "GPU"},
        {"max_detections": 0},
    ],
)
def test_bad_options_are_named(options):
    with pytest.raises(YoloEdgeError, match=next(iter(options))):
        Detector(demo.MODEL, **options)


@pytest.mark.parametrize("name", ["m.tflite", "m.onnx", "m.pt", "m.txt", "m.engine"])
def test_a_file_that_is_no_model(name):
    with pytest.raises(YoloEdgeError, match=name):
        Detector(name)
    Path(name).write_text("<html>Not found</html>")
    with pytest.raises(YoloEdgeError, match=name):
        Detector(name)


def test_a_truncated_file_and_a_newer_manifest():
    content = demo.MODEL.read_bytes()
    Path("m.tflite").write_bytes(content[: len(content) // 2])
    with pytest.raises(YoloEdgeError, match="truncated"):
        Detector("m.tflite")
    Path("m.tflite").write_bytes(content.replace(b'"format_version": 1', b'"format_version": 9'))
    with pytest.raises(YoloEdgeError, match=r"version 9.*upgrade"):
        Detector("m.tflite")


def test_fuzzed_manifests_run_or_are_refused(frames, rng):
    content, refused = demo.MODEL.read_bytes(), 0
    start = content.index(b'{"format_version"')
    end = content.index(b'"base64"', start)
    for _ in range(150):
        damaged = bytearray(content)
        damaged[rng.integers(start, end)] = rng.choice(list(b'0139-e.,[]"x'))
        Path("m.tflite").write_bytes(damaged)
        try:
            Detector("m.tflite", threads=1)(frames[0])
        except YoloEdgeError:
            refused += 1
    assert 50 < refused < 150


def test_manifest_fields_of_any_type_are_refused_cleanly(detector):
    entries = json.loads(detector.network.manifest.to_json())
    for key in entries.keys() - {"layout", "input_layout"}:
        for value in (None, -1, "x", [[None]], {"a": 1}):
            if (key, value) == ("origin", "x"):  # any text is an origin
                continue
            with pytest.raises(YoloEdgeError, match="manifest"):
                Manifest.from_json(json.dumps({**entries, key: value}))


def test_labels_make_a_mask_and_stay_a_list(detector, frames):
    found = max(map(detector, frames), key=lambda found: len(set(found.labels)))
    name, labels = found.labels[0], list(found.labels)
    assert 0 < labels.count(name) < len(found)
    assert found[found.labels == name].labels == [name] * labels.count(name)
    assert found[found.labels != name].labels == [label for label in labels if label != name]
    assert len(found[:0][found[:0].labels == name]) == 0
    assert found.labels == labels and json.dumps(found.labels) == json.dumps(labels)
    with pytest.raises(YoloEdgeError, match="give a mask"):
        found[name in found.labels]


@pytest.mark.parametrize(
    "change",
    [
        {"confidence": 0.02},
        {"iou": 1},
        {"max_detections": 1},
        {"classes": ("circle",)},
        {"nms": "weighted"},
    ],
)
def test_a_setting_can_be_changed_later(frames, change):
    ((name, value),) = change.items()
    base = {"confidence": 0.1}
    changed, wanted = Detector(demo.MODEL, **base), Detector(demo.MODEL, **base | change)
    before = [changed(frame).to_json() for frame in frames]
    setattr(changed, name, value)
    after = [result.detections.to_json() for result in changed.stream(frames)]
    assert after == [wanted(frame).to_json() for frame in frames] != before
    assert getattr(changed, name) == value


def test_what_cannot_be_set_raises_and_changes_nothing(frames):
    detector = Detector(demo.MODEL, classes=["square"])
    before = detector(frames[0])
    refused = {"threads": 1, "imgsz": 64, "conf": 0.5, "confidence": 7, "classes": ["fox"]}
    for name, value in {**refused, "backend": "onnx", "names": ["a"]}.items():
        with pytest.raises(YoloEdgeError):
            setattr(detector, name, value)
    assert_same(detector(frames[0]), before)
    detector.names = ["a", "b", "c"]
    assert detector.classes == ("b",) and set(detector(frames[0]).labels) == {"b"}
