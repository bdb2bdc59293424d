"""What a user might pick instead, each in its own venv with its network features off."""

import os
import subprocess

import numpy as np
import pytest

from benchmarks.support.timing import race
from tests.support import ROOT
from yolo_edge import Detector


@pytest.mark.parametrize(
    "name", ["ncnn", "ultralytics torch", "ultralytics onnx", "ultralytics openvino"]
)
def test_alternative(material, report, request, tmp_path, name):
    venv = request.config.getoption("--alternatives", None) or pytest.skip("needs --alternatives")
    frames = material.frames("1080p")
    np.save(tmp_path / "frames.npy", frames)
    offline = {
        "YOLO_OFFLINE": "true",
        "YOLO_AUTOINSTALL": "false",
        "YOLO_CONFIG_DIR": str(tmp_path),
    }
    command = [
        venv.absolute() / "bin/python",
        "-m",
        "benchmarks.alternatives.run",
        name,
        "frames.npy",
        material.standard("onnx", "fp32")[0],
    ]
    environment = {**os.environ, **offline, "PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    (ours,) = race([Detector(material.export("tflite", "int8"), threads=2)], frames, seconds=2)
    weights = "the same weights" if name == "ncnn" else "YOLOv5nu: other weights, latency only"
    report(f"INT8 TFLite against {name}", ours, float(done.stdout.split()[-1]), f"float; {weights}")
