"""Float ONNX files, on OpenCV's DNN module: for boards that have no other runtime."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yolo_edge.errors import blame
from yolo_edge.extras import needs
from yolo_edge.runtime.backends import BackendOptions, BaseBackend
from yolo_edge.runtime.onnx_file import OnnxFile
from yolo_edge.terminal import native_messages_hidden

with needs("cv2"):
    import cv2


class Backend(BaseBackend):
    def __init__(self, path: Path, options: BackendOptions) -> None:
        file = OnnxFile(path)
        self._complaint = (
            f"OpenCV {cv2.__version__} cannot run {path}; export it in fp32, or install the `onnx` "
            "extra for ONNX Runtime"
        )
        if options.threads:
            cv2.setNumThreads(options.threads)
        with blame(self._complaint, cv2.error), native_messages_hidden():
            self._network = cv2.dnn.readNetFromONNX(np.frombuffer(file.content, np.uint8))
        self._outputs, self.input_dtype = file.output_names, file.input.dtype
        self.manifest = file.manifest(self)

    def run(self) -> list[NDArray[Any]]:
        with blame(self._complaint, cv2.error):
            self._network.setInput(self._input)
            return list(self._network.forward(self._outputs))
