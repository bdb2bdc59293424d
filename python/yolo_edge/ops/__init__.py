"""The C++ kernels. All release the GIL, and give the same bytes on every instruction set."""

from yolo_edge._native import PAD_GREY, Geometry
from yolo_edge.ops.decoding import Quantization, decode
from yolo_edge.ops.frames import COLOR_SPACES, PIXEL_FORMATS, Frame
from yolo_edge.ops.instructions import instruction_set, instruction_sets, use_instruction_set
from yolo_edge.ops.preprocessing import InputWriter, focus, letterbox
from yolo_edge.ops.suppression import NMS_METHODS, nms

__all__ = [
    "COLOR_SPACES",
    "NMS_METHODS",
    "PAD_GREY",
    "PIXEL_FORMATS",
    "Frame",
    "Geometry",
    "InputWriter",
    "Quantization",
    "decode",
    "focus",
    "instruction_set",
    "instruction_sets",
    "letterbox",
    "nms",
    "use_instruction_set",
]
