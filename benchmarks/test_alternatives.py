"""What a user might pick instead, with the same weights, input size, precision and runtime.

Each rival runs in its own venv with its network features off, and takes turns with `Detector`. Its
time includes a pipe's round trip. Accuracy rows give the points of mAP50-95 missing from 100.
"""

import json
import os
import subprocess
from contextlib import contextmanager

import numpy as np
import pytest

import yolo_edge
from benchmarks.alternatives.run import SCORING
from benchmarks.support.timing import ONNX_PAUSE, race
from tests.support import ROOT
from yolo_edge import Detections, Detector
from yolo_edge.evaluation.metrics import score

YOLOV5N = "upstream-exports/yolov5n_384x640.onnx"
YOLO11N = "other-families/yolo11n_384x640.onnx"
INT8 = {"precision": "int8", "imgsz": 640}
# The rival and its file, and then the source, format and options of our export.
PAIRS = {
    "yolov5n, float": ("ncnn", YOLOV5N, YOLOV5N, "tflite", {}),
    "YOLO11n, float ONNX": ("ultralytics", YOLO11N, YOLO11N, "onnx", {}),
    "YOLO11n, INT8 OpenVINO": (
        "ultralytics",
        "other-families/yolo11n_int8_openvino_model",
        YOLO11N,
        "openvino",
        INT8,
    ),
    "YOLO11n, INT8 TFLite": (
        "ultralytics",
        "other-families/yolo11n_full_integer_quant.tflite",
        YOLO11N,
        "tflite",
        INT8,
    ),
}


@contextmanager
def running(venv, name, model, frames, folder):
    """Yields a function that asks the rival; see alternatives/run.py."""
    np.save(folder / "frames.npy", frames)
    offline = {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false", "YOLO_CONFIG_DIR": str(folder)}
    python = venv.absolute() / "bin/python"
    with subprocess.Popen(
        [python, "-m", "benchmarks.alternatives.run", name, model, "frames.npy"],
        cwd=folder,
        env={**os.environ, **offline, "PYTHONPATH": str(ROOT)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as rival:

        def ask(request):
            print(json.dumps(request), file=rival.stdin, flush=True)
            return json.loads(rival.stdout.readline())

        yield ask


@pytest.mark.parametrize("work", PAIRS)
def test_alternative(material, report, request, tmp_path, work):
    venv = request.config.getoption("--alternatives", None) or pytest.skip("needs --alternatives")
    data = material.data or pytest.skip("needs the real data")
    name, their_file, source, format, options = PAIRS[work]
    calibration = {"data": material.dataset, "check_images": 20} if options else {}
    path = yolo_edge.export(data / source, format, output=tmp_path, **options, **calibration)
    coco, frames = yolo_edge.open_dataset(data / "coco-val"), material.frames("1080p")
    samples, detector = coco.split("val"), Detector(path, threads=2)
    with running(venv, name, data / their_file, frames, tmp_path) as ask:
        found = [Detections(*ask(str(sample.path)), coco.names) for sample in samples]
        contenders = [lambda index: detector(frames[index]), ask]
        times = race(contenders, range(len(frames)), seconds=2, pause=ONNX_PAUSE)
    report(f"{work}, against {name}", *times, "the same weights, size and precision")
    ours = yolo_edge.evaluate(path, coco, every_class=False, **SCORING).map
    theirs = score(samples, found, coco.names).map
    report("  100 - mAP", 100 - 100 * ours, 100 - 100 * theirs, "theirs, best class only", unit="")
