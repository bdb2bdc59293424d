"""The little of an ONNX file that backends need: its inputs, outputs and metadata.

A device has no `onnx` package, and neither OpenCV nor TensorRT hands the metadata over.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from yolo_edge import files, limits
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.runtime import foreign, manifest
from yolo_edge.runtime.backends import BaseBackend

_DTYPES = {1: "float32", 2: "uint8", 3: "int8", 10: "float16"}
# Field numbers in onnx.proto.
_MODEL_GRAPH, _MODEL_METADATA, _GRAPH_INPUT, _GRAPH_OUTPUT = 7, 14, 11, 12
_NAME, _VALUE = 1, 2
_TENSOR_TYPE, _ELEMENT_TYPE, _SHAPE = 1, 1, 2
_DIMENSION, _DIMENSION_VALUE = 1, 1
_FIXED_SIZES = {1: 8, 5: 4}  # by wire type; 0 is an integer, and 2 has its size before it


class OnnxFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.content = files.read_bytes(path, limits.MODEL_BYTES)
        faults = (ValueError, LookupError, TypeError)
        with blame(f"{path} is truncated, or not an ONNX model", *faults):
            model = memoryview(self.content)
            graph = _first(model, _MODEL_GRAPH)
            image = _first(graph, _GRAPH_INPUT)
            tensor = _first(_first(image, _VALUE), _TENSOR_TYPE)
            sides = _fields(_first(tensor, _SHAPE), _DIMENSION)
            self.input_name = _text(image, _NAME)
            self.output_names = [_text(output, _NAME) for output in _fields(graph, _GRAPH_OUTPUT)]
            self.input = foreign.TensorSpec(
                tuple(next(_fields(side, _DIMENSION_VALUE), None) or None for side in sides),
                np.dtype(_DTYPES[_first(tensor, _ELEMENT_TYPE)]),
            )
            self.metadata = {
                _text(entry, _NAME): _text(entry, _VALUE)
                for entry in _fields(model, _MODEL_METADATA)
            }

    def manifest(self, backend: BaseBackend) -> manifest.Manifest:
        with blame(self.path, YoloEdgeError):
            if manifest.KEY in self.metadata:
                return manifest.Manifest.from_json(self.metadata[manifest.KEY])
            names = foreign.literal(self.metadata.get("names", "None"))
            return foreign.infer_by_trial(backend, self.input, {**self.metadata, "names": names})


def _first(message: memoryview, number: int) -> Any:
    for value in _fields(message, number):
        return value
    raise ValueError("a required part is missing")


def _text(message: memoryview, number: int) -> str:
    return bytes(next(_fields(message, number), b"")).decode()


def _fields(message: memoryview, number: int) -> Iterator[Any]:
    """Values of one protobuf field: integers, or views of nested messages and strings."""
    position = 0
    while position < len(message):
        tag, position = _varint(message, position)
        value: Any
        if (wire := tag & 7) == 0:
            value, position = _varint(message, position)
        else:
            size, at = _varint(message, position) if wire == 2 else (_FIXED_SIZES[wire], position)
            value, position = message[at : at + size], at + size
            if position > len(message):
                raise ValueError("it ends in the middle of a field")
        if tag >> 3 == number:
            yield value


def _varint(message: memoryview, position: int) -> tuple[int, int]:
    value = 0
    for index in range(10):
        value |= (message[position + index] & 0x7F) << 7 * index
        if message[position + index] < 0x80:
            return value, position + index + 1
    raise ValueError("a number is too long")
