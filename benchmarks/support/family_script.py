"""Tuned frame-to-boxes scripts for the other families' files, without anything of yolo_edge."""

import cv2
import numpy as np

from benchmarks.support.tuned_script import LiteRt, OnnxRuntime, OpenVino, nms_by_class


class SignedLiteRt(LiteRt):
    """For a full-integer file, whose input is grey levels less 128."""

    def __call__(self, bgr):
        stored = self._input()[0].view(np.uint8)
        cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB, stored)
        stored ^= 128
        del stored
        self._interpreter.invoke()
        return self._output()[0]


class RawBgrOnnx(OnnxRuntime):
    def __call__(self, bgr):
        for channel, plane in zip(cv2.split(bgr), self._input[0], strict=True):
            plane[:] = channel
        return self._session.run(None, {"images": self._input})[0][0]


class FamilyScript:
    """With `every_class`, a box is kept under each class that passes, as COCO's scoring wants."""

    def __init__(self, runtime, confidence=0.25, iou=0.45, every_class=False):
        self._runtime, self._confidence, self._iou = runtime, confidence, iou
        self._every_class, self._shape = every_class, None
        self._is_yolox = isinstance(runtime, RawBgrOnnx)
        height, width = runtime.size
        grids = [
            (np.indices((height // s, width // s)).reshape(2, -1)[::-1].T, s) for s in (8, 16, 32)
        ]
        self._cells = np.vstack([np.column_stack([xy, np.full(len(xy), s)]) for xy, s in grids])

    def __call__(self, frame):
        """Boxes as x1, y1, x2, y2 in the frame, their scores and their classes."""
        if frame.shape != self._shape:
            self._fit(frame.shape)
        cv2.resize(frame, self._window.shape[1::-1], self._window)
        output = self._runtime(self._canvas)
        if output.shape[1] == 6:
            rows = output[output[:, 4] >= self._confidence]
            boxes, scores, classes = rows[:, :4] * self._runtime.box_scale, rows[:, 4], rows[:, 5]
        else:
            boxes, scores, classes = self._suppress(*self._decode(output))
        return ((boxes - self._offset) / self._ratio).clip(0, self._limit), scores, classes

    def _decode(self, output):
        """Centres and sizes, and the class scores, of the boxes that may pass."""
        if self._is_yolox:
            passes = output[:, 4] >= self._confidence
            rows, cells = output[passes], self._cells[passes]
            boxes = np.hstack([rows[:, :2] + cells[:, :2], np.exp(rows[:, 2:4])]) * cells[:, 2:]
            return boxes, rows[:, 4:5] * rows[:, 5:]
        scale, zero = self._runtime.quantization
        passes = output[4:].max(0) >= self._confidence / scale + zero
        rows = (output[:, passes].T.astype(np.float32) - zero) * np.float32(scale)
        return rows[:, :4] * self._runtime.box_scale, rows[:, 4:]

    def _suppress(self, boxes, table):
        if self._every_class:
            rows, classes = (table >= self._confidence).nonzero()
        else:
            rows, classes = np.arange(len(table)), table.argmax(1)
        boxes, scores = boxes[rows], table[rows, classes]
        boxes[:, :2] -= boxes[:, 2:] / 2
        kept = np.array(nms_by_class(boxes, scores, classes, self._confidence, self._iou), int)[
            :300
        ]
        boxes = boxes[kept]
        boxes[:, 2:] += boxes[:, :2]
        return boxes, scores[kept], classes[kept]

    def _fit(self, shape):
        size = self._runtime.size
        self._shape, self._ratio = shape, min(size[0] / shape[0], size[1] / shape[1])
        height, width = round(shape[0] * self._ratio), round(shape[1] * self._ratio)
        top, left = (0, 0) if self._is_yolox else ((size[0] - height) // 2, (size[1] - width) // 2)
        self._canvas = np.full((*size, 3), 114, np.uint8)
        self._window = self._canvas[top : top + height, left : left + width]
        self._offset, self._limit = np.float32([left, top] * 2), np.float32(shape[1::-1] * 2)


def family_scripts(path, threads=2, **options):
    """Each worthwhile script for a file; a benchmark takes the fastest."""
    if path.suffix == ".tflite":
        runtimes = [(SignedLiteRt if "full_integer" in path.name else LiteRt)(path, threads)]
    elif path.suffix == ".onnx":
        runtimes = [(RawBgrOnnx if "yolox" in path.name else OnnxRuntime)(path, threads)]
    else:
        runtimes = [OpenVino(path, threads, embedded) for embedded in (True, False)]
    return [FamilyScript(runtime, **options) for runtime in runtimes]
