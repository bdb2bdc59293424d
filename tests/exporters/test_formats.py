from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import onnx
import pytest
import torch
from ai_edge_litert.interpreter import Interpreter, OpResolverType

import yolo_edge
from tests.support import assert_same
from tests.support.models import TINY, lively_model
from yolo_edge import Detector, YoloEdgeError
from yolo_edge.exporters import export_with_report
from yolo_edge.models import DESIGNS

FORMATS = ["tflite", "openvino", "onnx"]
VARIANTS = {
    "original": replace(DESIGNS["yolov5s-focus"], width=0.04),
    "dense-p6": replace(TINY, block="csp-dense", p6=True, activation="relu", depth=0.67),
    "hardswish": replace(
        TINY, block="csp", activation="hardswish", pooling="spp", pool_sizes=(3, 7, 9)
    ),
}


@pytest.fixture
def images(shapes_data):
    return shapes_data.parent / "images" / "val"


@pytest.mark.parametrize("layout", ["fast", "standard"])
@pytest.mark.parametrize("format", FORMATS)
class TestEachFormatAndLayout:
    def test_fp32_detects_as_torch_does(self, format, layout, tiny_model, frames):
        path = yolo_edge.export(tiny_model, format, layout=layout, camera="1920x1080")
        exported = Detector(path, max_detections=10)
        original = Detector(tiny_model, max_detections=10)
        assert exported.imgsz == (96, 128) and exported.names == tiny_model.names
        assert len(original(frames[0])) == 10
        assert_same(exported(frames[0]), original(frames[0]), atol=0.02)

    def test_fp16_is_close(self, format, layout, tiny_model):
        report = export_with_report(tiny_model, format, layout=layout, precision="fp16")
        assert 1e-5 < report.comparison.score_error < 0.003

    def test_int8_agrees(self, format, layout, tiny_model, images):
        report = export_with_report(
            tiny_model, format, layout=layout, precision="int8", data=images
        )
        assert 0.89 < report.comparison.agreement < 0.9999 and not report.separate_images


@pytest.mark.parametrize("precision", ["fp32", "int8"])
@pytest.mark.parametrize("format", FORMATS)
def test_a_stream_gives_exactly_what_calls_give(format, precision, tiny_model, images, frames):
    path = yolo_edge.export(tiny_model, format, precision=precision, data=images)
    detector = Detector(path, threads=3)
    wanted = [detector(frame) for frame in frames]
    for file in Path().glob(f"{path.stem}.*"):
        file.write_bytes(bytes(file.stat().st_size))  # it runs the model that it opened
    for result, called in zip(detector.stream(iter(frames * 4)), wanted * 4, strict=True):
        assert_same(result.detections, called)
    replicas = 0 if (format, precision) == ("openvino", "fp32") else 3
    assert len(detector._pool._replicas) == replicas


@pytest.mark.parametrize("format", [*FORMATS, "tensorrt"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_design_exports(variant, format, images):
    model = lively_model(VARIANTS[variant])
    for layout in ("fast", "standard"):
        assert export_with_report(model, format, layout=layout).comparison.box_error < 1e-4
    assert (
        export_with_report(model, format, precision="int8", data=images).comparison.agreement > 0.84
    )


def test_a_bare_export_is_square_float_and_named(tiny_model):
    state = {name: value.clone() for name, value in tiny_model.state_dict().items()}
    assert yolo_edge.export(tiny_model, "tflite") == Path("model_128x128_fp32.tflite")
    assert [path.name for path in Path().iterdir()] == ["model_128x128_fp32.tflite"]
    assert all(torch.equal(value, state[name]) for name, value in tiny_model.state_dict().items())
    assert (
        Detector(yolo_edge.export(tiny_model, "openvino", output="ir").parent).backend == "openvino"
    )


@pytest.mark.parametrize("precision", ["fp32", "fp16", "int8"])
@pytest.mark.parametrize("layout", ["fast", "standard"])
def test_tflite_files_run_in_a_stock_interpreter(tiny_model, images, precision, layout):
    path = yolo_edge.export(tiny_model, "tflite", precision=precision, layout=layout, data=images)
    plain = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    interpreter = Interpreter(str(path), experimental_op_resolver_type=plain)
    (image,) = interpreter.get_input_details()
    outputs = interpreter.get_signature_runner()(images=np.zeros(image["shape"], image["dtype"]))
    kinds = {tensor["dtype"] for tensor in interpreter.get_tensor_details()}
    assert (np.int8 in kinds, np.float16 in kinds) == (precision == "int8", precision == "fp16")
    if layout == "standard":
        (rows,) = outputs.values()
        assert rows.shape == (1, 1008, 8) and rows.dtype == np.float32
        assert 0.4 < rows[..., :2].mean() < 0.6


def test_the_standard_int8_file_survives_a_program_that_dequantises_it(tiny_model, images, frames):
    """Programs for upstream's files take a uint8 input to mean that the output is quantised too."""
    path = yolo_edge.export(tiny_model, "tflite", precision="int8", layout="standard", data=images)
    interpreter = Interpreter(str(path))
    (image,), (output,) = interpreter.get_input_details(), interpreter.get_output_details()
    assert image["dtype"] == np.uint8
    rgb = yolo_edge.ops.letterbox(frames[0], (128, 128))[0][None, ..., ::-1].copy()
    (rows,) = interpreter.get_signature_runner()(images=rgb).values()
    scale, zero_point = output["quantization"]
    (wanted,) = Detector(path).network.outputs(yolo_edge.Frame(frames[0]))
    np.testing.assert_array_equal((rows - zero_point) * scale, wanted)
    assert wanted[..., 4].max() > 0.25


def test_the_standard_onnx_file_runs_in_opencv(tiny_model, frames):
    path = yolo_edge.export(tiny_model, "onnx", layout="standard", imgsz=(64, 96))
    assert onnx.load(path).opset_import[0].version == 13
    network = cv2.dnn.readNetFromONNX(str(path))
    blob = cv2.dnn.blobFromImage(frames[0], 1 / 255, (96, 64))
    network.setInput(blob)
    np.testing.assert_allclose(
        network.forward(), tiny_model(torch.from_numpy(blob)).detach(), atol=0.02
    )


@pytest.mark.parametrize(
    ("format", "options", "cause"),
    [
        ("coreml", {}, "tflite"),
        ("tflite", {"precision": "int8"}, "calibrate"),
        ("tflite", {"precision": "int8", "data": "."}, "no images"),
        ("tflite", {"imgsz": 100}, "try 128"),
        ("tflite", {"camera": "1080p"}, "WIDTHxHEIGHT"),
        ("tflite", {"output": "m.onnx"}, "must end in .tflite"),
        ("tflite", {"precison": "int8"}, "did you mean"),
    ],
)
def test_bad_options(tiny_model, format, options, cause):
    with pytest.raises(YoloEdgeError, match=cause):
        yolo_edge.export(tiny_model, format, **options)
    assert not list(Path().iterdir())


def test_standard_rows_are_upstreams_rows(data):
    frame, size = yolo_edge.Frame(cv2.imread(str(data / "checkpoints/probe.png"))), (384, 640)

    def rows(path):
        """With boxes in pixels."""
        found = Detector(path).network.outputs(frame)[0][0]
        found[:, :4] *= size[::-1] * 2 if path.suffix == ".tflite" else 1
        return found

    def assert_close(found, wanted, pixels, score):
        np.testing.assert_allclose(found[:, :4], wanted[:, :4], atol=pixels, rtol=10 * score)
        np.testing.assert_allclose(found[:, 4:], wanted[:, 4:], atol=score, rtol=0)

    weights, theirs = data / "checkpoints/yolov5n.pt", data / "upstream-exports"
    as_onnx, as_tflite = (
        rows(yolo_edge.export(weights, format, layout="standard", imgsz=size))
        for format in ("onnx", "tflite")
    )
    exact = rows(theirs / "yolov5n_384x640.onnx")
    assert_close(as_onnx, exact, pixels=0.005, score=2e-5)
    # Upstream's TFLite rows go by cell, where its ONNX rows go by anchor.
    levels = np.split(exact, np.cumsum([3 * 48 * 80, 3 * 24 * 40]))
    by_cell = [level.reshape(3, -1, 85).swapaxes(0, 1).reshape(-1, 85) for level in levels]
    assert_close(as_tflite, np.concatenate(by_cell), pixels=0.005, score=2e-5)
    # Its own file has that order too, and differs only by the rounding of its weights to fp16.
    rounded = rows(theirs / "yolov5n_384x640_fp16.tflite")
    assert np.abs(as_tflite - rounded)[:, :2].max() < 0.5
