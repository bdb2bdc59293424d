"""From frame to boxes on two threads, against the tuned script."""

import numpy as np
import pytest

import yolo_edge
from benchmarks.support.material import FRAME_SIZES, SIZE
from benchmarks.support.timing import ONNX_PAUSE, PAUSE, race
from benchmarks.support.tuned_script import OpenCv, Planar, Torch, TunedScript, scripts_for
from yolo_edge import Detector
from yolo_edge.models.blocks import ACTIVATIONS
from yolo_edge.ops.overlap import pairwise_iou

TARGETS = {
    ("openvino", "int8"): 1.5,
    ("openvino", "fp32"): 1.1,
    ("tflite", "fp16"): 1.2,
    ("onnx", "fp32"): 1.2,
}
FULL = pytest.mark.full


@pytest.mark.parametrize("name", FRAME_SIZES)
def test_headline(material, report, name):
    formats = ["tflite", "openvino", "onnx"] if name == "1080p" else ["tflite"]
    detectors = [Detector(material.export(format, "int8"), threads=2) for format in formats]
    scripts, labels = material.int8_scripts()
    pause = ONNX_PAUSE if "onnx" in formats else PAUSE
    times = race([*detectors, *scripts], material.frames(name), seconds=0.8, pause=pause)
    theirs = times[len(formats) :]
    against = f"the faster script: {labels[np.argmin(theirs)]}"
    target = None if name in ("VGA", "4K") else 2
    for format, ours in zip(formats, times, strict=False):
        work = f"{material.label('yolov5n')}, {format} int8, {name}"
        report(work, ours, min(theirs), against, target, headline=name == "1080p")


@pytest.mark.parametrize("precision", ["fp32", "fp16", "int8"])
@pytest.mark.parametrize("format", ["tflite", "openvino", "onnx"])
def test_each_runtime_and_precision(material, report, format, precision):
    path, origin = material.standard(format, precision)
    detector, scripts = Detector(material.export(format, precision), threads=2), scripts_for(path)
    frames = material.frames("1080p")
    if precision != "int8" and material.data:  # both sides do the same job
        assert pairwise_iou(detector(frames[0]).xyxy[:1], scripts[0](frames[0])[0]).max() > 0.9
    ours, *theirs = race([detector, *scripts], frames, seconds=0.8, pause=0.1)
    target = TARGETS.get((format, precision))
    report(f"{format} {precision}, 1080p", ours, min(theirs), f"the script, {origin}", target)


@pytest.mark.parametrize(
    ("design", "size"),
    [
        ("yolov5n", (320, 320)),
        pytest.param("yolov5s", (320, 320), marks=FULL),
        pytest.param("yolov5n", (736, 1280), marks=FULL),
        pytest.param("yolov5s", SIZE, marks=FULL),
        pytest.param("yolov5s", (1280, 1280), marks=FULL),
    ],
)
def test_other_models_and_sizes(material, report, design, size):
    path, origin = material.standard("tflite", "int8", design, size)
    detector = Detector(material.export("tflite", "int8", design, size), threads=2)
    times = race([detector, *scripts_for(path)], material.frames("1080p"))
    work = f"{material.label(design)} at {size[0]}x{size[1]}, INT8 TFLite"
    report(work, *times, f"the script, {origin}")


@pytest.mark.parametrize("scene", ["empty", "crowded"])
def test_scenes(material, report, scene):
    """Crowded is a 4x4 grid of pictures, at the threshold that evaluation uses."""
    pictures = [frame[::4, ::4] for frame in material.frames("1080p")]
    grid = np.vstack([np.hstack(pictures[row : row + 4]) for row in range(0, 16, 4)])
    frame = grid if scene == "crowded" else np.zeros_like(grid)
    confidence = 0.001 if scene == "crowded" else 0.25
    path, origin = material.standard("openvino", "int8")
    detector = Detector(material.export("openvino", "int8"), threads=2, confidence=confidence)
    ours, *theirs = race([detector, *scripts_for(path, confidence)], [frame])
    report(f"{scene} scene, OpenVINO INT8", ours, min(theirs), f"the script, {origin}")


def test_opencv_backend(material, report):
    path, origin = material.standard("onnx", "fp32")
    detector = Detector(material.export("onnx", "fp32"), threads=2, backend="opencv")
    times = race([detector, TunedScript(OpenCv(path, SIZE))], material.frames("1080p"))
    report("ONNX on OpenCV DNN", *times, f"the script, {origin}")


@pytest.mark.gpu
@pytest.mark.parametrize("precision", ["fp32", "fp16", "int8"])
def test_tensorrt(material, report, precision):
    """The script borrows our backend, which only copies tensors, for its standard-layout file."""
    pytest.importorskip("tensorrt")
    fast, standard = (
        Detector(material.export("tensorrt", precision, layout=layout), backend="tensorrt")
        for layout in ("fast", "standard")
    )
    script = TunedScript(Planar(standard.network.backend, SIZE))
    times = race([fast, script], material.frames("1080p"))
    report(f"tensorrt {precision}, 1080p", *times, "the script, our standard layout")


def test_checkpoint(material, report):
    model = yolo_edge.load(material.weights("yolov5n"))
    detector = Detector(model, threads=2, imgsz=SIZE, device="cpu")
    times = race([detector, TunedScript(Torch(model.fused(), SIZE))], material.frames("1080p"))
    report("checkpoint on torch", *times, "the script, fused channels-last model")


@FULL
@pytest.mark.parametrize("format", ["tflite", "openvino", "onnx"])
def test_each_activation(material, report, format):
    """Random weights, with a threshold that no box passes, so that only the networks differ."""
    designs = [f"yolov5n-{activation}" for activation in ACTIVATIONS]
    detectors = [
        Detector(material.export(format, "int8", design), threads=2, confidence=1)
        for design in designs
    ]
    times = race(detectors, material.frames("1080p"), pause=ONNX_PAUSE)
    silu = times[designs.index("yolov5n-silu")]
    for design, time in zip(designs[1:], times[1:], strict=True):
        report(f"random {design}, {format} int8", time, silu, "ours with SiLU", 1 / 1.25)
