"""The baseline: the fastest frame-to-boxes script we could write around a standard YOLOv5 export.

It uses OpenCV, NumPy and one runtime, and nothing of yolo_edge. Buffers are made once, outputs
are read in place, and only rows whose objectness passes are converted.
"""

import os
import sys
from functools import cache

import cv2
import numpy as np

os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", ORT_DISABLE_TELEMETRY="1")


class LiteRt:
    def __init__(self, path, threads):
        from ai_edge_litert.interpreter import Interpreter

        self._interpreter = Interpreter(str(path), num_threads=threads)
        self._interpreter.allocate_tensors()
        (image,) = self._interpreter.get_input_details()
        (rows,) = self._interpreter.get_output_details()
        self._input, self._output = (self._interpreter.tensor(t["index"]) for t in (image, rows))
        self.size, self._is_float = tuple(image["shape"][1:3]), image["dtype"] == np.float32
        self.quantization = rows["quantization"] if rows["quantization"][0] else (1, 0)
        self.box_scale = np.float32(self.size[::-1] * 2)

    def __call__(self, bgr):
        if self._is_float:
            np.multiply(cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB), np.float32(1 / 255), self._input()[0])
        else:
            cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB, self._input()[0])
        self._interpreter.invoke()
        return self._output()[0]


@cache
def openvino_core():
    """Freeing several cores can leave the process with a freed stack for signal handlers."""
    import openvino

    return openvino.Core()


class OpenVino:
    """`embedded` has OpenVINO itself convert the bytes; which is faster depends on the machine."""

    quantization, box_scale = (1, 0), 1

    def __init__(self, path, threads, embedded):
        import openvino as ov

        core = openvino_core()
        model = core.read_model(next(path.glob("*.xml")) if path.is_dir() else path)
        self.size, self._embedded = tuple(model.inputs[0].shape)[2:], embedded
        if embedded:
            steps = ov.preprocess.PrePostProcessor(model)
            steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
            steps.input().model().set_layout(ov.Layout("NCHW"))
            steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255.0)
            model = steps.build()
        settings = {"INFERENCE_NUM_THREADS": threads, "INFERENCE_PRECISION_HINT": "f32"}
        # Pinning would stay on this thread, and so slow whatever is timed next.
        self._request = core.compile_model(
            model, "CPU", {**settings, "ENABLE_CPU_PINNING": False}
        ).create_infer_request()
        self._input = self._request.get_input_tensor().data[0]

    def __call__(self, bgr):
        if self._embedded:
            cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB, self._input)
        else:
            write_planes(bgr, self._input)
        return self._request.infer(share_outputs=True)[0][0]


class OnnxRuntime:
    quantization, box_scale = (1, 0), 1

    def __init__(self, path, threads):
        import onnxruntime

        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = threads
        self._session = onnxruntime.InferenceSession(path, settings, ["CPUExecutionProvider"])
        self._input = np.empty(self._session.get_inputs()[0].shape, np.float32)
        self.size = self._input.shape[2:]

    def __call__(self, bgr):
        write_planes(bgr, self._input[0])
        return self._session.run(None, {"images": self._input})[0][0]


class OpenCv:
    quantization, box_scale = (1, 0), 1

    def __init__(self, path, size):
        self._network, self.size = cv2.dnn.readNetFromONNX(str(path)), size
        self._input = np.empty((1, 3, *size), np.float32)

    def __call__(self, bgr):
        write_planes(bgr, self._input[0])
        self._network.setInput(self._input)
        return self._network.forward()[0]


class Planar:
    """Around any object with `input_buffer` and `run`."""

    quantization, box_scale = (1, 0), 1

    def __init__(self, runtime, size):
        self._runtime, self.size = runtime, size
        self._input = runtime.input_buffer((1, 3, *size))

    def __call__(self, bgr):
        write_planes(bgr, self._input[0])
        return self._runtime.run()[0][0]


class Torch:
    quantization, box_scale = (1, 0), 1

    def __init__(self, model, size):
        self._model, self.size = model, size

    def __call__(self, bgr):
        import torch

        torch.set_num_threads(2)
        with torch.inference_mode():
            image = torch.from_numpy(cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB))[None].permute(0, 3, 1, 2)
            return self._model(image / 255)[0].numpy()


def write_planes(bgr, planes):
    for channel, plane in zip(reversed(cv2.split(bgr)), planes, strict=True):
        np.multiply(channel, np.float32(1 / 255), plane)


def nms_on_shifted_boxes(boxes, scores, classes, confidence, iou):
    """Moves each class to a place of its own, as NMSBoxesBatched does from OpenCV 4.7 on."""
    shifted = boxes.copy()
    shifted[:, :2] += 8192 * classes[:, None]
    return cv2.dnn.NMSBoxes(shifted, scores, confidence, iou)


nms_by_class = getattr(cv2.dnn, "NMSBoxesBatched", nms_on_shifted_boxes)


class TunedScript:
    def __init__(self, runtime, confidence=0.25, iou=0.45):
        self._runtime, self._confidence, self._iou, self._shape = runtime, confidence, iou, None

    def __call__(self, frame):
        """Boxes as x1, y1, x2, y2 in the frame, their scores and their classes."""
        if frame.shape != self._shape:
            self._fit(frame.shape)
        cv2.resize(frame, self._window.shape[1::-1], self._window)
        rows = self._runtime(self._canvas)
        scale, zero = self._runtime.quantization
        bar = self._confidence / scale + zero
        rows = rows[rows[:, 4] > (bar if rows.dtype == np.float32 else int(bar))]
        rows = (rows.astype(np.float32) - zero) * np.float32(scale)
        classes = rows[:, 5:].argmax(1)
        scores = rows[:, 4] * rows[np.arange(len(rows)), 5 + classes]
        boxes = rows[:, :4] * self._runtime.box_scale
        boxes[:, :2] -= boxes[:, 2:] / 2
        kept = np.array(nms_by_class(boxes, scores, classes, self._confidence, self._iou), int)
        boxes = boxes[kept]
        boxes[:, 2:] += boxes[:, :2]
        boxes = ((boxes - self._offset) / self._ratio).clip(0, self._limit)
        return boxes, scores[kept], classes[kept]

    def _fit(self, shape):
        size = self._runtime.size
        self._shape, self._ratio = shape, min(size[0] / shape[0], size[1] / shape[1])
        height, width = round(shape[0] * self._ratio), round(shape[1] * self._ratio)
        top, left = (size[0] - height) // 2, (size[1] - width) // 2
        self._canvas = np.full((*size, 3), 114, np.uint8)
        self._window = self._canvas[top : top + height, left : left + width]
        self._offset, self._limit = np.float32([left, top] * 2), np.float32(shape[1::-1] * 2)


def scripts_for(path, confidence=0.25, threads=2):
    """Each worthwhile script for a file; a benchmark takes the fastest."""
    if path.suffix in (".tflite", ".onnx"):
        runtime = LiteRt if path.suffix == ".tflite" else OnnxRuntime
        return [TunedScript(runtime(path, threads), confidence)]
    return [
        TunedScript(OpenVino(path, threads, embedded), confidence) for embedded in (True, False)
    ]


if __name__ == "__main__":  # MODEL.tflite VIDEO OUTPUT.mp4: the whole job, for the CLI's benchmark
    script, video, writer = TunedScript(LiteRt(sys.argv[1], 2)), cv2.VideoCapture(sys.argv[2]), None
    while (frame := video.read()[1]) is not None:
        for box, score, class_id in zip(*script(frame), strict=True):
            x1, y1, x2, y2 = box.astype(int).tolist()
            cv2.rectangle(frame, (x1, y1), (x2, y2), (0, 255, 0), 2)
            cv2.putText(frame, f"{class_id} {score:.2f}", (x1, y1), 0, 0.6, (0, 255, 0), 2)
        writer = writer or cv2.VideoWriter(
            sys.argv[3], cv2.VideoWriter_fourcc(*"mp4v"), 25, frame.shape[1::-1]
        )
        writer.write(frame)
    writer.release()
