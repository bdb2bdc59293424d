"""The keywords of `export`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from yolo_edge import checks
from yolo_edge.errors import YoloEdgeError
from yolo_edge.ops.sizes import ImageSize, Size, check_size, input_size, parse_camera
from yolo_edge.runtime.manifest import PRECISIONS


@dataclass(frozen=True)
class ExportOptions:
    precision: str = "fp32"
    layout: str = "fast"
    """For other programs: "standard", as the model's own exporter writes it, or "columns"."""
    data: Any = None
    """A dataset, a folder of images or a video: for INT8 calibration, and for the check."""
    imgsz: ImageSize | None = None
    """(height, width), or the long side. By default the size that the model was trained at."""
    camera: str | None = None
    """ "WIDTHxHEIGHT" of the frames to come, which picks the smallest padded size for them."""
    output: checks.PathLike | None = None
    """A file or a folder. By default the working folder."""
    classes: Sequence[str | int] | None = None
    """Keep only these, by name or index. They are numbered afresh, in the model's order."""
    calibration_images: int = 100
    check_images: int = 500
    confidence: float = 0.25
    """The working threshold, at which recall and agreement are measured."""
    max_accuracy_loss: float = 2.0
    """In points of mAP50-95, beyond the sampling error. Applies where `data` has labels;
    100 accepts any file, with labels or without."""
    max_recall_loss: float = 0.1
    """The share of the recall at `confidence` that may be lost, beyond the sampling error."""
    min_agreement: float = 0.85
    """With the float detections, from 0 to 1. Applies where mAP cannot decide."""

    def __post_init__(self) -> None:
        checks.one_of("precision", self.precision, PRECISIONS)
        checks.one_of("layout", self.layout, ("fast", "standard", "columns"))
        checks.integer("calibration_images", self.calibration_images)
        checks.integer("check_images", self.check_images)
        checks.number("confidence", self.confidence, 0, 1)
        checks.number("max_accuracy_loss", self.max_accuracy_loss, 0, 100)
        checks.number("max_recall_loss", self.max_recall_loss, 0, 1)
        checks.number("min_agreement", self.min_agreement, 0, 1)
        if self.precision == "int8" and self.data is None:
            raise YoloEdgeError(
                "INT8 needs `data` to calibrate on: a dataset, a folder of images or a video"
            )

    @property
    def accepts_any_file(self) -> bool:
        return self.max_accuracy_loss >= 100

    def size(self, own: ImageSize, stride: int) -> Size:
        """`own` is the size that the model was trained or exported at."""
        if self.imgsz is None and self.camera is None and not isinstance(own, int):
            return own
        trained_at = own if isinstance(own, int) else max(own)
        size = check_size("imgsz", trained_at if self.imgsz is None else self.imgsz, stride)
        frame = (1, 1) if self.camera is None else parse_camera(self.camera)
        return input_size(frame, size, stride)
