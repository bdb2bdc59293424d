"""Runs in the alternatives' venv: NAME FRAMES.npy [MODEL.onnx]. Prints the median milliseconds."""

import subprocess
import sys
from pathlib import Path

import numpy as np

from benchmarks.support.timing import race
from benchmarks.support.tuned_script import TunedScript


class Ncnn:
    quantization, box_scale, size = (1, 0), 1, (384, 640)

    def __init__(self, onnx_file):
        import ncnn
        import pnnx

        Path("model.onnx").write_bytes(Path(onnx_file).read_bytes())
        subprocess.run([pnnx.EXEC_PATH, "model.onnx"], check=True, capture_output=True)
        self._ncnn, self._network = ncnn, ncnn.Net()
        self._network.opt.num_threads, self._network.opt.use_vulkan_compute = 2, False
        self._network.load_param("model.ncnn.param")
        self._network.load_model("model.ncnn.bin")

    def __call__(self, bgr):
        image = self._ncnn.Mat.from_pixels(
            bgr, self._ncnn.Mat.PixelType.PIXEL_BGR2RGB, *self.size[::-1]
        )
        image.substract_mean_normalize([], [1 / 255] * 3)
        with self._network.create_extractor() as extractor:
            extractor.input("in0", image)
            self._rows = extractor.extract("out0")[1]
        return self._rows.numpy().reshape(-1, 85)


def ultralytics(format):
    """Its yolov5n is the anchor-free YOLOv5u, here with random weights, so NMS has no work."""
    import torch
    from ultralytics import YOLO

    model = YOLO("yolov5n.yaml")
    if format != "torch":
        model = YOLO(model.export(format=format, imgsz=(384, 640)), task="detect")

    def detect(frame):
        # With an export, a second torch thread would only spin beside the runtime's.
        torch.set_num_threads(2 if format == "torch" else 1)
        return model.predict(frame, imgsz=(384, 640), device="cpu", verbose=False)

    return detect


if __name__ == "__main__":
    name, _, format = sys.argv[1].partition(" ")
    detect = TunedScript(Ncnn(sys.argv[3])) if name == "ncnn" else ultralytics(format)
    print(race([detect], list(np.load(sys.argv[2])), seconds=2)[0])
