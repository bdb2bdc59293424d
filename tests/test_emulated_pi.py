"""The main job on an emulated Pi 4 and Pi 5, compared with this machine.

`.ci/emulated-pi FOLDER` makes the boards, and YOLO_EDGE_TEST_BOARDS names that folder. With the
real data the model is yolov5n and the images are COCO's; without it they are the demo's.
"""

import json
import os
import shutil
import subprocess

import av
import cv2
import numpy as np
import pytest

import yolo_edge
from tests.support import ROOT, real_data
from yolo_edge import Detector, demo
from yolo_edge.images import list_images
from yolo_edge.ops.overlap import pairwise_iou

BOARDS = os.environ.get("YOLO_EDGE_TEST_BOARDS")
pytestmark = pytest.mark.skipif(not BOARDS, reason="YOLO_EDGE_TEST_BOARDS is not set")
SIZE = (256, 320)  # a frame takes qemu a second or two at this size
IMAGES = 6


class Pi:
    def __init__(self, name):
        self.name = name

    def python(self, *words):
        command = [ROOT / BOARDS / "venv/bin" / self.name, *map(str, words)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=900)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def json_lines(self, *words):
        output = self.python("-m", "yolo_edge", *words, "--json")
        return [json.loads(line) for line in output.splitlines()]


@pytest.fixture(params=["pi4", "pi5"])
def pi(request):
    return Pi(request.param)


@pytest.fixture(scope="module")
def dataset(tmp_path_factory, shapes_data):
    """The data.yaml of a few labelled images."""
    if not real_data():
        return shapes_data
    folder = tmp_path_factory.mktemp("coco")
    shutil.copyfile(real_data() / "coco-val/data.yaml", folder / "data.yaml")
    for kind in ("images", "labels"):
        (folder / kind / "val").mkdir(parents=True)
        for path in sorted((real_data() / "coco-val" / kind / "val").iterdir())[:IMAGES]:
            shutil.copyfile(path, folder / kind / "val" / path.name)
    return folder / "data.yaml"


@pytest.fixture(scope="module")
def export(tmp_path_factory, shapes_data):
    folder = tmp_path_factory.mktemp("models")
    weights, images = ROOT / "tests/released/v1.safetensors", shapes_data.parent / "images"
    if data := real_data():
        weights, images = data / "checkpoints/yolov5n.pt", data / "coco128/images"
    few = {"data": images, "calibration_images": 20, "check_images": 20, "min_agreement": 0.5}
    return lambda format: yolo_edge.export(
        weights, format, precision="int8", imgsz=SIZE, output=folder, **few
    )


@pytest.fixture(scope="module")
def model(export):
    return export("tflite") if real_data() else demo.MODEL


def assert_agrees(records, wanted):
    """Int8 kernels round differently, so only the surer boxes must be found on both sides."""
    matched = 0
    for record, expected in zip(records, wanted, strict=True):
        found = record["detections"]
        boxes = np.float32([box["xyxy"] for box in found]).reshape(-1, 4)
        scores = np.array([box["confidence"] for box in found])
        same_class = expected.class_id[:, None] == np.array([box["class_id"] for box in found])
        same = same_class & (pairwise_iou(expected.xyxy, boxes) > 0.8)
        same &= np.abs(expected.confidence[:, None] - scores) < 0.1
        assert same.any(1)[expected.confidence > 0.5].all() and same.any(0)[scores > 0.5].all()
        matched += same.any(1).sum()
    assert matched >= len(wanted)


def test_doctor_sees_the_boards_own_software_and_proves_the_model(pi, model):
    (report,) = pi.json_lines("doctor", model)
    facts = report["facts"]
    assert facts["Board"].startswith(f"Raspberry Pi {pi.name[-1]}")
    assert facts["Instruction set"].startswith("neon") and "ai_edge_litert" in facts["Runtimes"]
    assert "numpy 1.24" in facts["Libraries"] and "cv2 4.6" in facts["Libraries"]
    assert facts["Model"].endswith("passed")
    assert [trap["cause"] for trap in report["traps"]] == ["picamera2 is not installed"]


def test_detect_in_a_video_and_write_one(pi, model, dataset):
    images = list_images(dataset.parent / "images/val")[:IMAGES]
    frames = [cv2.resize(cv2.imread(str(path)), (640, 480)) for path in images]
    list(Detector(model, confidence=1).stream(frames, output="in.mp4"))
    records = pi.json_lines("detect", model, "in.mp4", "--output", "out.mp4")
    assert_agrees(records, [result.detections for result in Detector(model).stream("in.mp4")])
    with av.open("out.mp4") as video:
        assert [(frame.width, frame.height) for frame in video.decode()] == [(640, 480)] * IMAGES


def test_evaluate(pi, model, dataset):
    metrics = json.loads(pi.python("-m", "yolo_edge", "evaluate", model, dataset, "--json"))
    wanted = yolo_edge.evaluate(model, dataset)
    assert wanted.map > 0.2 and metrics["map"] == pytest.approx(wanted.map, abs=0.005)


@pytest.mark.parametrize("format", ["onnx", "openvino"])
def test_int8_on_the_other_runtimes(pi, data, export, format):
    path, image = export(format), data / "checkpoints/probe.png"
    assert_agrees(pi.json_lines("detect", path, image), [Detector(path)(image)])


CONVOLUTION_KERNELS = """
import sys, yolo_edge
request = yolo_edge.Detector(sys.argv[1]).network.backend._request
for operator in request.get_compiled_model().get_runtime_model().get_ordered_ops():
    if operator.get_rt_info()["layerType"].value == "Convolution":
        print(operator.get_rt_info()["primitiveType"].value)
"""


def test_openvino_gives_no_int8_convolution_to_its_reference_loop(pi, export):
    kernels = pi.python("-c", CONVOLUTION_KERNELS, export("openvino")).split()
    assert len(kernels) == 57 and all("acl" in kernel for kernel in kernels)


def test_the_frozen_files_and_the_kernels(pi):
    files = ["tests/runtime/test_released.py"]
    if pi.name == "pi4":  # our kernels are the same on both
        files += ["tests/ops", "tests/test_images.py"]
    report = pi.python("-m", "pytest", "-rs", "-p", "no:cacheprovider", *(ROOT / f for f in files))
    reasons = {line.rpartition(": ")[2] for line in report.splitlines() if "SKIPPED" in line}
    assert reasons == {"needs torch"}
