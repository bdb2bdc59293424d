"""Runs in the alternatives' venv, as `run NAME MODEL FRAMES.npy`, and detects when it is asked.

Each line of standard input is a frame's number, or an image's path as a JSON string. An image is
detected in at the thresholds for scoring. Each answer is one line of JSON.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np

from benchmarks.support.tuned_script import TunedScript

SCORING = {"confidence": 0.001, "iou": 0.6}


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


def with_ncnn(model):
    runtime = Ncnn(model)
    return TunedScript(runtime), TunedScript(runtime, **SCORING)


def with_ultralytics(path):
    import torch
    from ultralytics import YOLO

    model = YOLO(path, task="detect")
    size = (384, 640) if "384x640" in path else 640

    def detect(frame, confidence=0.25, iou=0.45):
        torch.set_num_threads(1)  # a second thread would only spin beside the runtime's
        settings = {"imgsz": size, "conf": confidence, "iou": iou, "device": "cpu"}
        boxes = model.predict(frame, verbose=False, **settings)[0].boxes
        return boxes.xyxy.numpy(), boxes.conf.numpy(), boxes.cls.numpy()

    return detect, lambda image: detect(image, **SCORING)


def serve(name, model, frames_file):
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # what the libraries print is no answer
    detect, detect_for_scoring = {"ncnn": with_ncnn, "ultralytics": with_ultralytics}[name](model)
    frames = np.load(frames_file)
    for request in map(json.loads, sys.stdin):
        if isinstance(request, int):
            answer = len(detect(frames[request])[0])
        else:
            answer = [part[:300].tolist() for part in detect_for_scoring(cv2.imread(request))]
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    serve(*sys.argv[1:])
