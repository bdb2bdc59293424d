"""One loaded network between the kernels: frame in, boxes out."""

import threading
import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yolo_edge import _native
from yolo_edge.detections import Timings
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.ops import Frame, Geometry, InputWriter
from yolo_edge.ops.sizes import ImageSize, Size, check_size, input_size
from yolo_edge.runtime import heads
from yolo_edge.runtime.backends import BaseBackend
from yolo_edge.runtime.manifest import Manifest

Boxes = tuple[NDArray[np.float32], NDArray[np.float32], NDArray[np.int64]]


class Network:
    """Calls from several threads take turns."""

    def __init__(self, backend: BaseBackend, imgsz: ImageSize | None) -> None:
        self.backend = backend
        self._lock = threading.Lock()
        self.manifest = manifest = backend.manifest
        self._stride = manifest.size_step or max(manifest.strides)
        self.size = _resolve_size(manifest, imgsz, self._stride)
        self._writer = InputWriter(
            manifest.input_layout,
            backend.input_dtype,
            manifest.input_quantization,
            raw_bgr=manifest.raw_bgr,
            centered=manifest.centered,
        )
        self._decoders: dict[Size, _native.Decoder] = {}

    def input_size(self, frame: Frame) -> Size:
        return input_size(frame.size, self.size, self._stride)

    def detect(
        self, frame: Frame, decode: _native.DecodeOptions, nms: _native.NmsOptions
    ) -> tuple[Boxes, Timings]:
        size = self.input_size(frame)
        with self._lock:
            start = time.perf_counter()
            geometry = self._write(frame, size)
            written = time.perf_counter()
            outputs = self._run()
            inferred = time.perf_counter()
            boxes = self._decoder(size).detect(outputs, decode, nms, geometry)
            end = time.perf_counter()
        spans = written - start, inferred - written, end - inferred
        return boxes, Timings(*(1e3 * seconds for seconds in spans))

    def outputs(self, frame: Frame) -> list[NDArray[np.float32]]:
        """Copies of the network's outputs, as real numbers."""
        with self._lock:
            self._write(frame, self.input_size(frame))
            return [
                (output.astype(np.float32) - zero_point) * np.float32(scale)
                for output, (scale, zero_point) in zip(
                    self._run(), heads.scales_of(self.manifest), strict=True
                )
            ]

    def _write(self, frame: Frame, size: Size) -> Geometry:
        return self._writer.write(frame, size, self.backend.input_buffer(self._writer.shape(size)))

    def _run(self) -> list[NDArray[Any]]:
        with blame("the runtime cannot run this model", RuntimeError, ValueError):
            outputs = self.backend.run()
        # Old upstream exports also give the raw levels, after the decoded rows.
        used = outputs if self.manifest.layout == "fast" else outputs[:1]
        return [out.astype(np.float32) if out.dtype == np.float16 else out for out in used]

    def _decoder(self, size: Size) -> _native.Decoder:
        if size not in self._decoders:
            with blame("the manifest is damaged", ValueError):
                self._decoders[size] = heads.decoder_for(self.manifest, size)
        return self._decoders[size]


def _resolve_size(manifest: Manifest, imgsz: ImageSize | None, stride: int) -> ImageSize:
    if imgsz is None:
        return manifest.size
    asked = check_size("imgsz", imgsz, stride)
    if isinstance(manifest.size, int):
        return asked
    if asked not in (manifest.size, max(manifest.size)):
        raise YoloEdgeError(
            f"imgsz is {imgsz}, but this file was exported at {manifest.size}; leave imgsz out, "
            "or export again"
        )
    return manifest.size
