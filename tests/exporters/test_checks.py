"""The check that every export makes of itself."""

from copy import deepcopy
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

import yolo_edge
from tests.support.models import TINY, lively_model
from yolo_edge import AccuracyError, demo
from yolo_edge.demo import scenes
from yolo_edge.exporters import ExportOptions, export_with_report
from yolo_edge.exporters.checking import verification
from yolo_edge.exporters.checking.verification import compare
from yolo_edge.exporters.graph import from_torch
from yolo_edge.exporters.quantization import calibration_data
from yolo_edge.exporters.quantization.calibration_data import gather
from yolo_edge.pictures import as_frame

SIZE = (384, 640)


def test_int8_that_really_breaks_fails_and_leaves_the_earlier_file(shapes_data):
    """One channel is made 3000 times larger and read 3000 times smaller: the same in float."""

    model = lively_model(replace(TINY, activation="relu"))
    stem, following = model.backbone.stem, model.backbone.stages[0][0]
    stem.norm.weight.data[0] *= 3000
    stem.norm.bias.data[0] *= 3000
    following.conv.weight.data[:, 0] /= 3000
    images = shapes_data.parent / "images"
    earlier = yolo_edge.export(model, "tflite", data=images, output="m.tflite").read_bytes()
    with pytest.raises(AccuracyError, match=r"agree.*fp16"):
        yolo_edge.export(model, "tflite", precision="int8", data=images, output="m.tflite")
    assert [path.read_bytes() for path in Path().iterdir()] == [earlier]


@pytest.mark.parametrize("given", [None, "images", "data.yaml"])
def test_a_slightly_wrong_graph_fails_with_or_without_data(
    tiny_model, shapes_data, monkeypatch, given
):
    right = from_torch.head_weights
    monkeypatch.setattr(from_torch, "head_weights", lambda m: [(w * 1.05, b) for w, b in right(m)])
    with pytest.raises(AccuracyError, match="boxes are off"):
        yolo_edge.export(tiny_model, "openvino", data=given and shapes_data.parent / given)
    assert not list(Path().iterdir())


def test_a_model_with_almost_no_map_does_not_pass_anything(tiny_model, shapes_data, monkeypatch):
    sound = export_with_report(tiny_model, "tflite", precision="int8", data=shapes_data).comparison
    assert sound.map_before < 0.02 and sound.agreement > 0.9
    right = from_torch.head_weights
    monkeypatch.setattr(from_torch, "head_weights", lambda m: [(-w, b) for w, b in right(m)])
    with pytest.raises(AccuracyError, match="agree"):
        yolo_edge.export(tiny_model, "tflite", precision="int8", data=shapes_data)


def test_shrunken_scores_fail_on_recall_though_map_holds(data, monkeypatch):
    right = from_torch.head_weights

    def timid(model):
        return [(w, b - 0.7 * (np.arange(len(b)) % 85 == 4).astype("f")) for w, b in right(model)]

    monkeypatch.setattr(from_torch, "head_weights", timid)
    few = {"data": data / "coco-val", "calibration_images": 10, "check_images": 80, "imgsz": 320}
    with pytest.raises(AccuracyError, match="recall fell"):
        yolo_edge.export(data / "checkpoints/yolov5n.pt", "tflite", precision="int8", **few)


@pytest.mark.parametrize(("after", "fails"), [(340, False), (315, False), (253, True)])
def test_the_share_of_recall_that_may_be_lost(after, fails):
    hits = [np.bincount(np.arange(count) % 100) for count in (340, after)]
    assert bool(verification._lost_recall(*hits, ExportOptions())) == fails


@pytest.fixture
def sees_white(monkeypatch):
    """In place of the model's search: a white picture shows one object, and a black one none."""

    def count(picture):
        return int(as_frame(picture).to_bgr().mean() > 150)

    monkeypatch.setattr(calibration_data, "_object_counter", lambda *arguments: count)
    return count


def empty_scene(kind, length, white=()):
    frames = [np.full((64, 96, 3), 255 * (index in white), np.uint8) for index in range(length)]
    list(yolo_edge.Detector(demo.MODEL, confidence=1).stream(frames, output=kind))
    return kind


@pytest.mark.parametrize("kind", ["scene.mp4", "folder"])
def test_int8_is_refused_on_an_empty_scene(tiny_model, sees_white, kind):
    scene = empty_scene(kind, 60, white=range(5))
    with pytest.raises(AccuracyError, match=r"too little.*5 objects in the 60 images.*Give"):
        yolo_edge.export(tiny_model, "tflite", precision="int8", data=scene)
    assert not list(Path().glob("*.tflite"))


@pytest.mark.parametrize("kind", ["scene.mp4", "folder"])
def test_the_few_pictures_with_objects_are_found(tiny_model, sees_white, kind):
    scene = empty_scene(kind, 600, white=range(500, 540))
    found = gather(ExportOptions("int8", data=scene), tiny_model, (64, 96))
    assert sum(map(sees_white, [*found.calibration, *found.check])) == 40
    assert (len(found.calibration), len(found.check)) == (40, 10)


def test_the_first_frames_of_a_road_are_refused(data):
    road = yolo_edge.Detector(demo.MODEL, confidence=1).stream(data / "videos/car-detection.mp4")
    frames = [result.frame for result in islice(road, 40)]
    list(yolo_edge.Detector(demo.MODEL, confidence=1).stream(frames, output="road.mp4"))
    with pytest.raises(AccuracyError, match="too little"):
        yolo_edge.export(
            data / "checkpoints/yolov5n.pt", "tflite", precision="int8", data="road.mp4"
        )


@pytest.mark.parametrize("format", ["tflite", "openvino", "onnx"])
def test_a_default_name_never_replaces_another_models_file(tiny_model, format):
    other = deepcopy(tiny_model)
    other.head.convs[0].bias.data += 1
    first = yolo_edge.export(tiny_model, format)
    before = {path: path.read_bytes() for path in Path().iterdir()}
    second = yolo_edge.export(other, format)
    assert second.stem == f"{first.stem}-2" and yolo_edge.Detector(second)
    assert all(path.read_bytes() == content for path, content in before.items())
    assert [yolo_edge.export(model, format) for model in (other, tiny_model)] == [second, first]


def test_the_report_gives_the_input_and_the_layout(tiny_model):
    report = str(export_with_report(tiny_model, "tflite", imgsz=(96, 64), layout="standard"))
    assert "height 96, width 64" in report and "layout     standard" in report


@pytest.mark.parametrize(
    ("source", "cause"), [("coco128", "mAP50-95 fell"), ("coco128/images", "agree")]
)
def test_upstreams_collapsed_file_is_caught(data, source, cause):
    model = yolo_edge.load(data / "checkpoints/yolov5n.pt")
    options = ExportOptions(data=data / source, check_images=20)
    broken = data / "upstream-exports/yolov5n_384x640_int8_collapsed.tflite"
    assert cause in compare(model, broken, "tflite", gather(options, model, SIZE), options).failure


def test_calibration_and_check_use_different_images(shapes_data, detector, tiny_model):
    def gathered(source):
        return gather(ExportOptions("int8", data=source), tiny_model, (64, 96))

    labelled = gathered(shapes_data)
    assert (len(labelled.calibration), len(labelled.labels), labelled.separate) == (16, 8, True)
    folder = gathered(scenes.write_dataset(Path("many"), 50, 0).parent / "images")
    assert (
        len({*folder.calibration, *folder.check})
        == len(folder.calibration) + len(folder.check)
        == 50
    )
    list(detector.stream(scenes.film(40), output="film.mp4"))
    video = gathered("film.mp4")
    assert (len(video.calibration), len(video.check), video.check[0].shape) == (32, 8, (64, 96, 3))


def test_labels_for_other_classes_leave_agreement(shapes_data, caplog):
    assert not gather(
        ExportOptions(data=shapes_data), lively_model(names=["cat", "dog"]), SIZE
    ).labels
    assert "classes do not match" in caplog.text


@pytest.mark.parametrize(("format", "allowed"), [("tflite", 0.5), ("openvino", 0.4), ("onnx", 0.4)])
def test_int8_accuracy_on_coco(data, format, allowed):
    report = export_with_report(
        data / "checkpoints/yolov5n.pt",
        format,
        precision="int8",
        data=data / "coco-val",
        imgsz=SIZE,
    )
    found = report.comparison
    assert (report.calibration_images, found.images) == (100, 446)
    assert found.map_before > 0.27 and 100 * (found.map_before - found.map_after) <= allowed
    assert found.recall_after > found.recall_before - 0.02 and "mAP50-95" in str(report)
