"""Models, files and frames to time: the real ones where there are any, else generated."""

from dataclasses import replace
from functools import cache, cached_property

import cv2
import torch

import yolo_edge
from benchmarks.support.tuned_script import scripts_for
from tests.support import real_data
from tests.support.models import lively_model
from yolo_edge.demo import scenes
from yolo_edge.exporters import export_with_report
from yolo_edge.images import list_images, read_image
from yolo_edge.models import DESIGNS, checkpoint

SIZE = (384, 640)
FRAME_SIZES = {
    "VGA": (480, 640),
    "720p": (720, 1280),
    "1640x922": (922, 1640),
    "1080p": (1080, 1920),
    "4K": (2160, 3840),
}
UPSTREAM = {
    ("tflite", "int8"): "yolov5n_384x640_int8_collapsed.tflite",
    ("tflite", "fp16"): "yolov5n_384x640_fp16.tflite",
    ("openvino", "int8"): "yolov5n_384x640_int8_openvino_model",
    ("onnx", "fp32"): "yolov5n_384x640.onnx",
}


class Material:
    def __init__(self, folder):
        self.folder, self.data = folder, real_data()
        self.weights = cache(self._weights)
        self.export = cache(self._export)
        self.frames = cache(self._frames)

    @cached_property
    def dataset(self):
        if self.data:
            return self.data / "coco128" / "data.yaml"
        return scenes.write_dataset(self.folder / "shapes", 64, 128, size=(480, 640))

    @cached_property
    def images(self):
        return self.dataset.parent / "images"

    @cached_property
    def video(self):
        """720p, and long enough for starting and stopping not to count."""
        path = self.folder / "video.mp4"
        if self.data:
            source = cv2.VideoCapture(str(self.data / "videos" / "highway_720p.mp4"))
            frames = [source.read()[1] for _ in range(30)] * 4
        else:
            frames = (cv2.resize(frame, (1280, 720)) for frame in scenes.film(120))
        list(yolo_edge.Detector(yolo_edge.demo.MODEL, confidence=1).stream(frames, output=path))
        return path

    def standard(self, format, precision, design="yolov5n", size=SIZE):
        """The baseline's file, and what it is: upstream's own export where there is one."""
        if self.data and (design, size) == ("yolov5n", SIZE):
            if name := UPSTREAM.get((format, precision)):
                # It does the work of a sound file, but finds almost nothing.
                kind = "collapsed file" if "collapsed" in name else "file"
                return self.data / "upstream-exports" / name, f"upstream's {kind}"
            if format == "openvino":
                return self._upstream_as_openvino(precision), "upstream's file"
        return self.export(format, precision, design, size, "standard"), "our standard layout"

    def int8_scripts(self):
        """The headline's baselines, and what each runs."""
        scripts, labels = [], []
        for format, runtime in (("tflite", "LiteRT"), ("openvino", "OpenVINO")):
            path, origin = self.standard(format, "int8")
            for script in scripts_for(path):
                scripts.append(script)
                labels.append(f"{runtime}, {origin}")
        return scripts, labels

    def label(self, design):
        """Only yolov5n has trained weights, and only with the real data."""
        return design if self.data and design == "yolov5n" else f"random {design}"

    def _upstream_as_openvino(self, precision):
        import openvino

        path = self.folder / f"upstream_{precision}.xml"
        model = openvino.Core().read_model(self.standard("onnx", "fp32")[0])
        openvino.save_model(model, path, compress_to_fp16=precision == "fp16")
        return path

    def _weights(self, design):
        if self.data and design == "yolov5n":
            return self.data / "checkpoints" / "yolov5n.pt"
        names = [*scenes.NAMES, *map(str, range(77))]
        base, _, activation = design.partition("-")
        model = lively_model(replace(DESIGNS[base], activation=activation or "silu"), 640, names)
        # Random weights, with objectness lowered until about as many boxes pass as in a real scene.
        image = yolo_edge.ops.letterbox(self.frames("720p")[0], SIZE)[0][..., ::-1].copy()
        with torch.no_grad():
            logits = model.logits(torch.from_numpy(image).permute(2, 0, 1)[None] / 255)
            for conv, level in zip(model.head.convs, logits, strict=True):
                conv.bias.view(3, -1)[:, 4] -= level[..., 4].quantile(0.997) + 1
        model.name = design
        return checkpoint.save(model, self.folder / f"{design}.safetensors")

    def _export(self, format, precision, design="yolov5n", size=SIZE, layout="fast"):
        """Calibrated on a few images only, which does not change the speed."""
        few = {
            "data": self.images,
            "calibration_images": 6,
            "check_images": 1,
            "max_accuracy_loss": 100,
        }
        return export_with_report(
            self.weights(design),
            format,
            precision=precision,
            imgsz=size,
            layout=layout,
            output=self.folder,
            **(few if precision == "int8" else {}),
        ).path

    def _frames(self, name):
        """More than the caches hold, as a camera's frames are."""
        return [
            cv2.resize(read_image(path), FRAME_SIZES[name][::-1])
            for path in list_images(self.images)[:16]
        ]
