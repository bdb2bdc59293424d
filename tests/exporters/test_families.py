"""Other families' files: run as they are, and exported again from float ONNX."""

from pathlib import Path

import numpy as np
import onnxruntime
import pytest
import torch
from torch import nn

import yolo_edge
from tests.exporters.test_fast_paths import assert_xnnpack_takes_it_whole
from tests.support import assert_same, families
from yolo_edge import Detector, YoloEdgeError, ops
from yolo_edge.exporters import export_with_report
from yolo_edge.ops.overlap import pairwise_iou
from yolo_edge.runtime import probe

FAMILIES = ("v8", "26", "26-no-top-k", "yolox", "v5")
BEST = {"confidence": 0.01, "max_detections": 10}
REAL = {
    "yolov8n_384x640.onnx": "columns",
    "yolo11n_384x640.onnx": "columns",
    "yolo26n_384x640.onnx": "ranked",
    "yolox_nano.onnx": "offsets",
    "yolo11n_full_integer_quant.tflite": "unit-columns",
    "yolov8n_int8.tflite": "unit-columns",
    "yolo26n_int8.tflite": "unit-ranked",
    "yolo11n_int8_openvino_model": "columns",
}


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("families")
    return {
        name: families.write(families.build(name), folder / f"{name}.onnx") for name in FAMILIES
    }


@pytest.fixture
def frame():
    """Narrower than the input, so that it is padded but not resized."""
    return probe.probe_frame((96, 100)).to_bgr()


def by_hand(family, frame, size=(96, 128)):
    """The best box and its score and class, from the torch network and NumPy."""
    left = 0 if family == "yolox" else (size[1] - frame.shape[1]) // 2
    padded = np.full((*size, 3), 114, np.float32)
    padded[:, left : left + frame.shape[1]] = frame
    padded = padded if family == "yolox" else padded[..., ::-1] / 255
    network = families.build("26-no-top-k" if family == "26" else family)
    with torch.no_grad():
        rows = network(torch.from_numpy(padded.copy()).permute(2, 0, 1)[None])[0].numpy()
    rows = rows.T if family == "v8" else rows
    boxes, scores = rows[:, :4], rows[:, 4:]
    if family in ("yolox", "v5"):
        scores = scores[:, :1] * scores[:, 1:]
    if family == "yolox":
        grid = [
            (x, y, s)
            for s in families.STRIDES
            for y in range(size[0] // s)
            for x in range(size[1] // s)
        ]
        cells = np.array(grid)
        boxes = np.hstack([boxes[:, :2] + cells[:, :2], np.exp(boxes[:, 2:])]) * cells[:, 2:]
    if not family.startswith("26"):
        boxes = np.hstack([boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, :2] + boxes[:, 2:] / 2])
    boxes = (boxes - (left, 0, left, 0)).clip(0, frame.shape[1::-1] * 2)
    scores = scores * (boxes[:, 2:3] > boxes[:, :1])
    row, class_id = np.unravel_index(scores.argmax(), scores.shape)
    return yolo_edge.Detections(boxes[[row]], [scores.max()], [class_id], families.NAMES)


@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_is_recognised_and_decoded(sources, frame, family):
    detector = Detector(sources[family], **BEST)
    assert_same(detector(frame)[0], by_hand(family, frame), atol=0.01)
    assert detector.names == families.NAMES


def test_a_head_without_nms_keeps_neighbours_but_gives_a_box_one_class(sources, frame):
    with_top_k, without = (Detector(sources[name], iou=0, **BEST) for name in FAMILIES[1:3])
    assert_same(with_top_k(frame), without(frame), atol=0.01)
    assert len(np.unique(without(frame).xyxy, axis=0)) == 10
    without.class_agnostic = True
    assert len(without(frame)) < 10


@pytest.mark.parametrize("layout", ["fast", "standard", "columns"])
@pytest.mark.parametrize("format", ["tflite", "onnx", "openvino"])
@pytest.mark.parametrize("family", ["v8", "26", "yolox", "v5"])
def test_a_float_export_finds_the_sources_boxes(sources, frame, family, format, layout):
    path = yolo_edge.export(sources[family], format, layout=layout)
    assert_same(Detector(path, **BEST)(frame), Detector(sources[family], **BEST)(frame), atol=0.05)


@pytest.mark.parametrize("format", ["tflite", "onnx", "openvino", "tensorrt"])
@pytest.mark.parametrize("precision", ["fp16", "int8"])
@pytest.mark.parametrize("family", ["v8", "yolox"])
def test_lower_precisions_agree_with_the_source(sources, shapes_data, family, precision, format):
    images = shapes_data.parent / "images"
    options = {"precision": precision, "data": images, "confidence": 0.1}
    report = export_with_report(sources[family], format, **options)
    assert report.comparison.agreement > (0.85 if precision == "int8" else 0.99)
    if format == "tflite":
        assert_xnnpack_takes_it_whole(report.path)


@pytest.mark.parametrize("family", ["v8", "yolox"])
@pytest.mark.parametrize("any_size", [False, True])
def test_another_size_and_fewer_classes(family, any_size):
    path, frame = (
        families.write(families.build(family), any_size=any_size),
        probe.probe_frame((64, 160)),
    )
    wanted = by_hand(family, frame.to_bgr(), (64, 160))
    options = {"imgsz": 160, "camera": "1000x400", "classes": wanted.labels}
    detector = Detector(yolo_edge.export(path, "tflite", **options), **BEST)
    assert (detector.imgsz, detector.names) == ((64, 160), tuple(wanted.labels))
    np.testing.assert_allclose(detector(frame).xyxy[0], wanted.xyxy[0], atol=0.05)


def test_the_licence_is_kept_and_only_files_that_need_it_are_in_format_2(sources, tiny_model):
    report = export_with_report(sources["v8"], "tflite")
    assert Detector(report.path).network.manifest.license == "AGPL-3.0"
    assert "AGPL-3.0" in str(report) and b'"format_version": 2' in report.path.read_bytes()
    assert b'"format_version": 1' in yolo_edge.export(tiny_model, "tflite").read_bytes()


@pytest.mark.parametrize(
    ("family", "options", "cause"),
    [
        ("v8", {"middle": nn.Upsample(scale_factor=2, mode="bilinear")}, "Resize layer.*linear"),
        ("v8", {"middle": nn.ConvTranspose2d(16, 16, 2, 2)}, "ConvTranspose layer"),
        ("v8", {"middle": nn.Sequential(nn.Upsample(scale_factor=2), nn.Tanh())}, "Tanh layer"),
        (
            "v8",
            {"middle": nn.Sequential(nn.Upsample(scale_factor=2), nn.Conv2d(16, 16, 3, 1, 2, 2))},
            "Conv layer.*dilation",
        ),
        ("v8", {"gain": 1.1}, "does not decode its boxes as its family does"),
        ("v5", {"gain": 1.1}, "does not decode its boxes as its family does"),
    ],
    ids=range(6),
)
def test_what_cannot_be_lowered_is_refused_by_name_but_still_runs(frame, family, options, cause):
    path = families.write(families.build(family, **options))
    with pytest.raises(YoloEdgeError, match=cause):
        yolo_edge.export(path, "tflite")
    assert len(Detector(path, **BEST)(frame)) and not list(Path().glob("*.tflite"))


def test_our_own_exports_are_no_source(tiny_model):
    with pytest.raises(YoloEdgeError, match="was exported by yolo_edge"):
        yolo_edge.export(yolo_edge.export(tiny_model, "onnx"), "tflite")


def test_the_columns_layout_is_read_rightly_by_a_generic_decoder(tiny_model, frames):
    """The rule: the longer axis counts the boxes, four numbers are a centre and a size in pixels,
    and the largest of the rest is the score."""
    image = ops.letterbox(frames[0], (128, 128))[0]
    path = yolo_edge.export(tiny_model, "onnx", layout="columns", imgsz=128)
    feed = {"images": image[None, ..., ::-1].transpose(0, 3, 1, 2).astype(np.float32) / 255}
    (output,) = onnxruntime.InferenceSession(path).run(None, feed)
    assert output.shape == (1, 4 + 3, 3 * (16**2 + 8**2 + 4**2))
    best = output[0].T[output[0, 4:].max(0).argmax()]
    box = np.hstack([best[:2] - best[2:4] / 2, best[:2] + best[2:4] / 2]).clip(0, 128)
    found = yolo_edge.Detections([box], [best[4:].max()], [best[4:].argmax()], tiny_model.names)
    assert_same(found, Detector(tiny_model, imgsz=128, **BEST)(image)[0], atol=0.05)


@pytest.mark.parametrize("name", REAL)
def test_real_files_find_the_bed(data, name):
    detector = Detector(data / "other-families" / name)
    found = detector(data / "checkpoints" / "probe.png")
    assert detector.network.manifest.output_kind == REAL[name]
    assert (
        pairwise_iou(found.xyxy[found.class_id == 59][:1], np.float32([[0, 222, 400, 381]])) > 0.85
    )


@pytest.mark.parametrize("name", [*list(REAL)[:4], "../upstream-exports/yolov5n_384x640.onnx"])
def test_real_files_are_exported_within_a_tenth_of_a_pixel(data, name):
    source, image = data / "other-families" / name, data / "checkpoints" / "probe.png"
    path = yolo_edge.export(source, "tflite")
    assert_same(Detector(path)(image), Detector(source)(image), atol=0.1)
    assert_xnnpack_takes_it_whole(path)
