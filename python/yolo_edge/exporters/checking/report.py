"""What an export found out about its file."""

from dataclasses import dataclass, fields, replace
from pathlib import Path

from yolo_edge.tables import counted, plain


@dataclass(frozen=True)
class Comparison:
    """The exported file against the model that it came from. What was not measured is None."""

    images: int
    """0 where only the generated probe was run."""
    failure: str | None = None
    map_before: float | None = None
    map_after: float | None = None
    sampling_error: float | None = None
    """Two standard errors of the difference in mAP."""
    recall_before: float | None = None
    recall_after: float | None = None
    """At the working threshold: of the labels, or without any, of the float detections."""
    agreement: float | None = None
    box_error: float | None = None
    """Of raw outputs, as a share of the box's size."""
    score_error: float | None = None

    def joined(self, other: "Comparison") -> "Comparison":
        """With what only `other` has: its other measures, and its failure."""
        missing = [field.name for field in fields(self) if getattr(self, field.name) is None]
        return replace(self, **{name: getattr(other, name) for name in missing})


@dataclass(frozen=True)
class ExportReport:
    path: Path
    size_bytes: int
    imgsz: tuple[int, int]
    """The input's height and width."""
    layout: str
    input_layout: str
    latency: float
    """Median milliseconds from frame to boxes on this machine, on `backend`."""
    backend: str
    confidence: float
    calibration_images: int
    separate_images: bool
    comparison: Comparison
    license: str = ""

    def __str__(self) -> str:
        found = self.comparison
        height, width = self.imgsz
        lines = [
            f"input      {height}x{width}: height {height}, width {width}",
            f"layout     {self.layout}, with the input as {self.input_layout}",
            f"size       {self.size_bytes / 1e6:.2f} MB",
        ]
        lines.append(f"latency    {self.latency:.1f} ms on this machine's CPU ({self.backend})")
        if self.license:
            lines.append(f"licence    {plain(self.license)}")
        which = ""
        if self.calibration_images:
            lines.append(f"calibrated on {counted(self.calibration_images, 'image')}")
            which = "other " if self.separate_images else "calibration "
        checked_on = counted(found.images, f"{which}image") if found.images else "a generated image"
        lines.append(f"checked    on {checked_on}")
        if found.map_before is not None and found.map_after is not None:
            lines.append(
                f"mAP50-95   {100 * found.map_before:.2f} -> {100 * found.map_after:.2f} "
                f"(sampling error {100 * (found.sampling_error or 0):.2f})"
            )
        if found.agreement is not None:
            lines.append(f"agreement  {found.agreement:.3f} with the float detections")
        if found.recall_after is not None:
            lines.append(
                f"recall     {found.recall_before:.3f} -> {found.recall_after:.3f} at confidence "
                f"{self.confidence:g}"
            )
        if found.box_error is not None:
            lines.append(
                f"outputs    boxes within {found.box_error:.1e} of their size, scores within "
                f"{found.score_error:.1e}"
            )
        return "\n  ".join([f"Exported {self.path}", *lines])
