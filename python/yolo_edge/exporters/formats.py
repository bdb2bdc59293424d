"""What differs between the formats, besides their writers."""

from dataclasses import dataclass

from yolo_edge.exporters.ranges import Scheme


@dataclass(frozen=True)
class Format:
    writer: str
    """The module whose `write` makes the file."""
    suffix: str
    checked_on: str
    """The backend that reopens the file on the workstation."""
    scheme: Scheme
    float_input: str
    """The fast layout's input in fp32 and fp16."""
    int8_input: str = "focus"
    standard_input: str = "channels_first"
    byte_offset: int | None = 128
    """What turns int8 into the file's input and output type; None where those stay float."""


FORMATS = {
    "tflite": Format("tflite", ".tflite", "tflite", Scheme(), "focus", "focus", "channels_last", 0),
    "openvino": Format(
        "openvino", ".xml", "openvino", Scheme(fuses_activations=True, stem_limit=63), "focus"
    ),
    "onnx": Format("onnx", ".onnx", "onnx", Scheme(stem_limit=63), "channels_first"),
    "tensorrt": Format(
        "onnx",
        ".onnx",
        "onnx",
        Scheme(fuses_activations=True, symmetric=True),
        "focus",
        byte_offset=None,
    ),
}
