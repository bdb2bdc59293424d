"""Instructions executed on an emulated Pi 4 and Pi 5, on one thread. Estimates, not timings."""

import shutil
import subprocess

import numpy as np
import pytest

from benchmarks.arm import operators
from benchmarks.support.boards import CORES, EmulatedBoard
from yolo_edge import Detector
from yolo_edge.ops.overlap import pairwise_iou

FRAMES = 2  # float networks take seconds a frame under qemu
SURE = 0.5  # a box with this score must be found, whatever the precision


@pytest.fixture(scope="module")
def frames(material):
    return material.frames("1080p")[:FRAMES]


@pytest.fixture(scope="module", params=CORES)
def board(request, tmp_path_factory):
    root = request.config.getoption("--boards", None) or pytest.skip("needs --boards")
    frames_file = tmp_path_factory.mktemp("arm") / "frames.npy"
    np.save(frames_file, request.getfixturevalue("frames"))
    return EmulatedBoard(root.absolute(), request.param, frames_file)


@pytest.fixture(scope="module")
def ours(board, material):
    return board.count("detectors", material.export("tflite", "int8"))[0]


def assert_finds_the_float_boxes(count, material, frames):
    """Random weights give no boxes to rely on, so this needs the real ones."""
    if not material.data:
        return
    exact, overlaps = Detector(material.export("tflite", "fp32"), confidence=SURE), []
    for frame, (boxes, _, classes) in zip(frames, count.results, strict=True):
        wanted = exact(frame)
        overlap = pairwise_iou(wanted.xyxy, np.float32(boxes).reshape(-1, 4))
        same_class = wanted.class_id[:, None] == np.array(classes)
        overlaps += (overlap * same_class).max(1, initial=0).tolist()
    assert len(overlaps) >= FRAMES and min(overlaps) > 0.7, count.name


def test_the_whole_call(board, ours, material, frames, report):
    assert_finds_the_float_boxes(ours, material, frames)
    path, origin = material.standard("tflite", "int8")
    (script,) = board.count("litert_scripts", path)
    work = f"{board.core}: tflite int8, 1080p"
    report(work, ours.millions, script.millions, f"the script, {origin}", 1.45, "M")
    for format, precision in [
        ("tflite", "fp32"),
        ("onnx", "int8"),
        ("onnx", "fp32"),
        ("openvino", "int8"),
        ("openvino", "fp32"),
    ]:
        (other,) = board.count("detectors", material.export(format, precision))
        assert_finds_the_float_boxes(other, material, frames)
        work = f"{board.core}: {format} {precision}, 1080p"
        report(work, other.millions, script.millions, "the same INT8 script", unit="M")


def test_against_ncnn(board, ours, material, frames, report, tmp_path):
    if not material.data:
        pytest.skip("the ncnn script has the published weights' anchors")
    shutil.copyfile(material.standard("onnx", "fp32")[0], tmp_path / "model.onnx")
    convert = [board.root / "converter/pnnx/pnnx", "model.onnx", "fp16=0"]
    subprocess.run(convert, cwd=tmp_path, check=True, capture_output=True)
    counts = board.count("ncnn_scripts", tmp_path / "model.ncnn.param")
    for precision in ("float", "int8"):
        tried = [count for count in counts if count.name.startswith(precision)]
        best = min(tried, key=lambda count: count.millions)
        assert_finds_the_float_boxes(best, material, frames)
        work = f"{board.core}: tflite int8 against ncnn"
        report(work, ours.millions, best.millions, f"ncnn at its best: {best.name}", unit="M")


def test_by_operator(board, ours, material, report, tmp_path):
    path = material.export("tflite", "int8")
    network, *parts = board.count("networks", path, *operators.write_parts(path, tmp_path))
    shares = {part.name: part.millions for part in parts}
    shares["our kernels and Python"] = ours.millions - network.millions
    for name, millions in shares.items():
        report(f"{board.core}:   {name}", millions, ours.millions, "the whole call", unit="M")


def test_kernels(board, report):
    if board.core != "A72":
        pytest.skip("neither side has instructions that only the A76 runs")
    counts = board.count("kernels")
    for kernel, baseline in zip(counts[::2], counts[1::2], strict=True):
        report(f"A72: {kernel.name}", kernel.millions, baseline.millions, baseline.name, unit="M")
