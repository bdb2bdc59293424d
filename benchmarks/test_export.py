"""Export."""

from itertools import islice

import numpy as np
import pytest
from onnxruntime.quantization import CalibrationDataReader, quantize_static

import yolo_edge
from benchmarks.support.commands import flags
from benchmarks.support.material import SIZE
from benchmarks.support.timing import race_jobs
from tests.support import run_python
from yolo_edge.images import list_images, read_image

FULL = pytest.mark.full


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
    report(f"export INT8 TFLite, {count} images", python, plain, against, 0.7)
    report("  as `export`", command, plain, "the same")
