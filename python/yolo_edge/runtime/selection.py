"""The options of a `Detector` that choose among the network's boxes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from yolo_edge import _native, checks
from yolo_edge.errors import YoloEdgeError
from yolo_edge.ops.suppression import nms_options


class KernelOptions(NamedTuple):
    confidence: float
    decode: _native.DecodeOptions
    nms: _native.NmsOptions


@dataclass(frozen=True)
class Selection:
    confidence: float
    iou: float
    nms: str
    beta: float
    max_detections: int
    classes: tuple[str, ...] | None
    class_agnostic: bool
    every_class: bool

    def for_kernels(self, wanted: Sequence[bool]) -> KernelOptions:
        """Checks the values. `wanted` has a flag for each class, or is empty for all."""
        confidence = checks.number("confidence", self.confidence, 0, 1)
        decode = _native.DecodeOptions(confidence, bool(self.every_class), list(wanted))
        nms = nms_options(self.iou, self.nms, self.beta, self.class_agnostic, self.max_detections)
        return KernelOptions(confidence, decode, nms)


SETTINGS = tuple(field.name for field in fields(Selection))


def class_indices(names: tuple[str, ...], classes: Any) -> list[int]:
    """Of one class or several, each given by its name or its index."""
    chosen = set()
    is_list = isinstance(classes, Iterable) and not isinstance(classes, str)
    for item in classes if is_list else [classes]:
        if isinstance(item, str) and item in names:
            chosen |= {index for index, name in enumerate(names) if name == item}
        elif str(item).isdecimal() and int(item) < len(names):
            chosen.add(int(item))
        else:
            raise YoloEdgeError(f"the model has no class {item!r}; it has {', '.join(names)}")
    return sorted(chosen)
