"""A shrinking run: its folder, its stages, and which of them is best."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from yolo_edge import checks, files, limits
from yolo_edge.errors import blame
from yolo_edge.shrinking.options import ShrinkOptions

RECORD = "shrink.json"
ROUNDING = 1e-9
"""The share by which two ways of computing one predicted time may differ."""


@dataclass
class Stage:
    """Stage 0 is the starting model. Scores are from 0 to 1, in float."""

    number: int
    imgsz: int
    parameters: int
    multiply_adds: int
    predicted_speedup: float
    map: float
    """Validation mAP50-95. Without labels, it is against the starting model's boxes."""
    f1: float
    test_map: float | None = None
    latency: float | None = None
    """Measured milliseconds from frame to boxes, as INT8 TFLite on one thread."""
    size_bytes: int | None = None
    """Of that file."""


@dataclass
class ShrinkRun:
    folder: Path
    options: ShrinkOptions = field(repr=False)
    inputs: dict[str, str] = field(repr=False)
    """What the run remembers of its model and its data."""
    has_labels: bool = True
    class_indices: list[int] = field(default_factory=list, repr=False)
    """The dataset's index for each class that is kept."""
    stages: list[Stage] = field(default_factory=list)
    is_finished: bool = False

    @property
    def best(self) -> Path:
        """The checkpoint of `best_stage`."""
        return self.folder / "best.safetensors"

    @property
    def best_stage(self) -> Stage | None:
        """The fastest that is accurate enough. With `speedup`, it must also reach that."""
        fitting = [s for s in self.stages[1:] if self.shortfall(s) <= 0 and self.is_fast_enough(s)]
        # A stage that was only trained further is as fast as the one before, and takes its place.
        return max(reversed(fitting), key=lambda stage: stage.predicted_speedup, default=None)

    def checkpoint(self, number: int) -> Path:
        return self.folder / f"stage-{number}.safetensors"

    def is_fast_enough(self, stage: Stage) -> bool:
        return stage.predicted_speedup >= (self.options.speedup or 0) * (1 - ROUNDING)

    def shortfall(self, stage: Stage) -> float:
        """By how many points it is less accurate than allowed."""
        if self.has_labels:
            return 100 * (self.stages[0].map - stage.map) - self.options.allowed_loss
        return 100 * (self.options.needed_agreement - stage.f1)

    def save(self) -> None:
        record = {key: value for key, value in asdict(self).items() if key != "folder"}
        files.write(self.folder / RECORD, json.dumps(record, indent=1, default=_plain_number))

    @classmethod
    def read(cls, folder: Path) -> "ShrinkRun":
        record = files.read_json(folder / RECORD, limits.YAML_BYTES)
        with blame(f"{folder / RECORD} is damaged", *files.MALFORMED_JSON):
            options = checks.build(ShrinkOptions, record.pop("options"))
            stages = [Stage(**stage) for stage in record.pop("stages")]
            return cls(folder, options, stages=stages, **record)


def _plain_number(number: Any) -> Any:
    return number.tolist()
