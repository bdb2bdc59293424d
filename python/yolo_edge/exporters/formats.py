"""What differs between the formats, besides their writers."""

from dataclasses import dataclass

from yolo_edge.exporters.quantization.ranges import Scheme
from yolo_edge.runtime.backends import TENSORRT_PRODUCER


@dataclass(frozen=True)
class Format:
    writer: str
    """The module whose `write` makes the file."""
    suffix: str
    checked_on: str
    """The backend that reopens the file on the workstation."""
    scheme: Scheme
    float_input: str = "focus"
    """The fast layout's input in fp32 and fp16. In INT8 it is always "focus"."""
    standard_input: str = "channels_first"
    byte_offset: int | None = 128
    """What turns int8 into the fast layout's input and output type; None where those stay float."""
    standard_byte_offset: int | None = None
    """The same for the standard layout's input, as upstream's files have it."""
    unit_boxes: bool = False
    """Whether decoded boxes are in 0..1, and not in pixels."""
    name_tags: tuple[str, ...] = ()
    """Added to the default file name, since ONNX and TensorRT files share a suffix."""
    producer: str = "yolo_edge"
    """Written at the start of an ONNX file."""


FORMATS = {
    "tflite": Format(
        writer="tflite",
        suffix=".tflite",
        checked_on="tflite",
        scheme=Scheme(),
        standard_input="channels_last",
        byte_offset=0,
        standard_byte_offset=128,
        unit_boxes=True,
    ),
    "openvino": Format(
        writer="openvino",
        suffix=".xml",
        checked_on="openvino",
        scheme=Scheme(fuses_activations=True, carries_scales=True, bright_limit=63),
    ),
    "onnx": Format(
        writer="onnx",
        suffix=".onnx",
        checked_on="onnx",
        scheme=Scheme(bright_limit=63),
        float_input="channels_first",
    ),
    "tensorrt": Format(
        writer="onnx",
        suffix=".onnx",
        checked_on="onnx",
        scheme=Scheme(fuses_activations=True, symmetric=True),
        byte_offset=None,
        name_tags=("tensorrt",),
        producer=TENSORRT_PRODUCER,
    ),
}
