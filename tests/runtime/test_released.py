"""Files as each format version wrote them. They must open for ever: never write them again."""

import json
from importlib.util import find_spec

import numpy as np
import pytest

from tests.support import ROOT
from yolo_edge import Detector
from yolo_edge.ops.overlap import pairwise_iou
from yolo_edge.runtime import probe

RELEASED = ROOT / "tests" / "released"
NEEDS = {"torch": "torch", "onnx": "onnxruntime", "openvino": "openvino", "opencv": "cv2"}
INT8_BOXES = [
    [0, 0, 200, 120],
    [23.56, 41.23, 40.18, 92.55],
    [120.62, 0, 200, 120],
    [8.79, 76.81, 26.7, 120],
    [186.86, 80.02, 200, 120],
]
INT8_SCORES = [0.801, 0.68254, 0.63271, 0.63143, 0.61583]


@pytest.mark.parametrize(
    ("name", "backend"),
    [
        ("v1.safetensors", "torch"),
        ("v1.tflite", "tflite"),
        ("v1.xml", "openvino"),
        ("v1.onnx", "onnx"),
        ("v1.onnx", "opencv"),
        ("v1_standard.onnx", "opencv"),
        ("v1_int8.tflite", "tflite"),
    ],
)
def test_a_whole_detection_gives_what_was_recorded(name, backend):
    modules = [NEEDS[backend]] if backend in NEEDS else ["ai_edge_litert", "tflite_runtime"]
    if not any(map(find_spec, modules)):
        pytest.skip(f"needs {modules[0]}")
    recorded = json.loads((RELEASED / "v1.json").read_text())
    detector = Detector(
        RELEASED / name, backend=backend, confidence=0, max_detections=5, imgsz=(64, 96)
    )
    found, manifest = detector(probe.probe_frame((120, 200))), detector.network.manifest
    assert detector.names == ("circle", "square", "triangle")
    if backend != "torch":
        assert probe.probe_error(detector.network) < probe.TOLERANCES[manifest.precision]
    if manifest.precision == "fp32":
        np.testing.assert_allclose(found.xyxy, [box["xyxy"] for box in recorded], atol=0.05)
        np.testing.assert_allclose(found.confidence, [b["confidence"] for b in recorded], atol=1e-4)
    elif find_spec("ai_edge_litert"):  # whose integer kernels agree on every processor
        np.testing.assert_allclose(found.xyxy, INT8_BOXES, atol=0.05)
        np.testing.assert_allclose(found.confidence, INT8_SCORES, atol=1e-4)
    else:
        assert pairwise_iou(np.float32(INT8_BOXES[:2]), found.xyxy).max(1).min() > 0.7


@pytest.mark.skipif(not find_spec("torch"), reason="needs torch")
def test_a_pruned_checkpoint_in_format_2():
    """It lacks channels, a residual unit, and its finest and coarsest levels."""
    recorded = json.loads((RELEASED / "v2.json").read_text())
    detector = Detector(RELEASED / "v2.safetensors", confidence=0, max_detections=5, imgsz=(64, 96))
    found = detector(probe.probe_frame((120, 200)))
    assert detector.network.manifest.strides == (16,)
    np.testing.assert_allclose(found.xyxy, [box["xyxy"] for box in recorded], atol=0.05)
    np.testing.assert_allclose(found.confidence, [b["confidence"] for b in recorded], atol=1e-4)


def test_a_tflite_export_without_anchors_in_format_2():
    recorded = json.loads((RELEASED / "v2_branches.json").read_text())
    detector = Detector(RELEASED / "v2_branches.tflite", confidence=0, max_detections=5)
    found = detector(probe.probe_frame((120, 200)))
    assert detector.network.manifest.license == "MIT"
    assert probe.probe_error(detector.network) < probe.TOLERANCES["fp32"]
    np.testing.assert_allclose(found.xyxy, [box["xyxy"] for box in recorded], atol=0.05)
    np.testing.assert_allclose(found.confidence, [b["confidence"] for b in recorded], atol=1e-4)
