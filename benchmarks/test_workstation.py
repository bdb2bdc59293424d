"""Export and training."""

import time
from itertools import islice

import numpy as np
import pytest
import torch
from onnxruntime.quantization import CalibrationDataReader, quantize_static

import yolo_edge
from benchmarks.support.material import SIZE
from benchmarks.support.timing import race_jobs
from tests.support import run_python
from yolo_edge.demo import scenes
from yolo_edge.images import list_images, read_image
from yolo_edge.training.trainer import cpu_has_bf16

FULL = pytest.mark.full


def flags(options):
    return [f"--{name}={value}" for name, value in options.items()]


@pytest.mark.parametrize("count", [20, pytest.param(100, marks=FULL)])
def test_int8_export(material, report, tmp_path, count):
    """The baseline starts from an ONNX file, takes plain minima and maxima, and checks nothing."""

    class Reader(CalibrationDataReader):
        paths = islice(list_images(material.images), count)

        def get_next(self):
            if path := next(self.paths, None):
                image = yolo_edge.ops.letterbox(read_image(path), SIZE)[0]
                return {"images": image[None, ..., ::-1].transpose(0, 3, 1, 2) / np.float32(255)}
            return None

    source = material.export("onnx", "fp32", layout="standard")
    weights = material.weights("yolov5n")
    options = {
        "precision": "int8",
        "camera": "1920x1080",
        "data": material.images,
        "calibration_images": count,
        "check_images": 1,
        "max_accuracy_loss": 100,
        "output": tmp_path,
    }
    jobs = [
        lambda: yolo_edge.export(weights, "tflite", **options),
        lambda: run_python("-m", "yolo_edge", "export", weights, "tflite", *flags(options)),
        lambda: quantize_static(source, tmp_path / "q.onnx", Reader(), per_channel=True),
    ]
    python, command, plain = race_jobs(jobs, rounds=1)
    against = "ONNX Runtime's quantize_static alone"
    report(f"export INT8 TFLite, {count} images", python, plain, against)
    report("  as `export`", command, plain, "the same")


def bare_pass(weights, steps=3):
    """Milliseconds an image for a float32 forward and backward pass, with no loss or optimiser."""
    model = yolo_edge.create(yolo_edge.load(weights).spec, 3).train()
    images = torch.rand(16, 3, 320, 320)

    def step():
        sum(level.mean() for level in model(images)).backward()

    step()
    return race_jobs([step], rounds=steps)[0] / 16


@pytest.mark.parametrize(
    ("epochs", "through"),
    [(1, "Python"), pytest.param(10, "CLI", marks=FULL), pytest.param(30, "Python", marks=FULL)],
)
def test_training(material, report, tmp_path, epochs, through):
    """The whole call: opening the data, loading, validation, checkpoints and pictures."""
    if material.data:
        data = material.data / "bccd"
    else:
        data = scenes.write_dataset(tmp_path / "data", 205, 87, (480, 640))
    weights = material.weights("yolov5n")
    options = {"imgsz": 320, "epochs": epochs, "output": tmp_path / "run", "device": "cpu"}
    before, start = bare_pass(weights), time.perf_counter()
    if through == "Python":
        yolo_edge.train(data, weights, **options)
    else:
        run_python("-m", "yolo_edge", "train", data, "--model", weights, *flags(options))
    ours = 1e3 * (time.perf_counter() - start) / (epochs * 205)
    target = (1.25 if cpu_has_bf16() else 0.9) if epochs == 30 else None
    bare = (before + bare_pass(weights)) / 2
    work = f"{epochs}-epoch training at 320, per image, {through}"
    report(work, ours, bare, "a bare float32 pass", target)
