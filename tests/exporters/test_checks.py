"""The check that every export makes of itself."""

from dataclasses import replace
from pathlib import Path

import pytest

import yolo_edge
from tests.support.models import TINY, lively_model
from yolo_edge import AccuracyError
from yolo_edge.demo import scenes
from yolo_edge.exporters import ExportOptions, export_with_report, pipeline
from yolo_edge.exporters.material import gather
from yolo_edge.exporters.verification import compare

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


def test_a_wrong_graph_fails_without_any_data(tiny_model, monkeypatch):
    right = pipeline.head_weights
    monkeypatch.setattr(pipeline, "head_weights", lambda m: [(w * 1.05, b) for w, b in right(m)])
    with pytest.raises(AccuracyError, match="boxes are off"):
        yolo_edge.export(tiny_model, "openvino")
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("source", "cause"), [("coco128", "mAP50-95 fell"), ("coco128/images", "agree")]
)
def test_upstreams_collapsed_file_is_caught(data, source, cause):
    model = yolo_edge.load(data / "checkpoints/yolov5n.pt")
    options = ExportOptions(data=data / source, check_images=20)
    broken = data / "upstream-exports/yolov5n_384x640_int8_collapsed.tflite"
    assert (
        cause
        in compare(model, broken, "tflite", gather(options, model.names, SIZE), options).failure
    )


def test_calibration_and_check_use_different_images(shapes_data, detector):
    def material(source):
        return gather(ExportOptions("int8", data=source), scenes.NAMES, (64, 96))

    labelled = material(shapes_data)
    assert (len(labelled.calibration), len(labelled.labels), labelled.separate) == (16, 8, True)
    folder = material(scenes.write_dataset(Path("many"), 50, 0).parent / "images")
    assert (
        len({*folder.calibration, *folder.check})
        == len(folder.calibration) + len(folder.check)
        == 50
    )
    list(detector.stream(scenes.film(40), output="film.mp4"))
    video = material("film.mp4")
    assert (len(video.calibration), len(video.check), video.check[0].shape) == (32, 8, (64, 96, 3))


def test_labels_for_other_classes_leave_agreement(shapes_data, caplog):
    assert not gather(ExportOptions(data=shapes_data), ["cat", "dog"], SIZE).labels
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
