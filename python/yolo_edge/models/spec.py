"""Architectures as data."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from yolo_edge import checks, files
from yolo_edge.errors import YoloEdgeError, blame

_CHOICES = {
    "stem": ("conv", "focus"),
    "block": ("c3", "csp", "csp-dense"),
    "pooling": ("sppf", "spp"),
    "activation": ("silu", "leaky-relu", "hardswish", "relu"),
    "backbone": ("current", "original"),
}
_ANCHORS = (
    ((10, 13), (16, 30), (33, 23)),
    ((30, 61), (62, 45), (59, 119)),
    ((116, 90), (156, 198), (373, 326)),
)
_P6_ANCHORS = (
    ((19, 27), (44, 40), (38, 94)),
    ((96, 68), (86, 152), (180, 137)),
    ((140, 301), (303, 264), (238, 542)),
    ((436, 615), (739, 380), (925, 792)),
)


@dataclass(frozen=True)
class ModelSpec:
    """One YOLOv5 design. The defaults are yolov5s."""

    depth: float = 0.33
    width: float = 0.5
    stem: str = "conv"
    block: str = "c3"
    pooling: str = "sppf"
    activation: str = "silu"
    backbone: str = "current"
    """Blocks of 3, 6, 9, 3 and then the pooling; or, "original", 3, 9, 9, the pooling and 3."""
    p6: bool = False
    pool_sizes: tuple[int, ...] = (5, 9, 13)
    part_ratio: float = 0.5
    """The share of a CSP dense block's channels that goes through its dense layers."""

    def __post_init__(self) -> None:
        checks.number("depth", self.depth, 0.01, 4)
        checks.number("width", self.width, 0.01, 3)
        checks.number("part_ratio", self.part_ratio, 0.125, 0.875)
        checks.one_of("p6", self.p6, (True, False))
        for name, choices in _CHOICES.items():
            checks.one_of(name, getattr(self, name), choices)
        if not isinstance(self.pool_sizes, tuple | list) or not 0 < len(self.pool_sizes) <= 8:
            raise YoloEdgeError(f"pool_sizes is {self.pool_sizes!r:.80}; give 1 to 8 odd sizes")
        sizes = tuple(checks.integer("a pool size", size, 3, 63) for size in self.pool_sizes)
        if any(size % 2 == 0 for size in sizes) or sorted(set(sizes)) != list(sizes):
            raise YoloEdgeError(f"pool_sizes is {sizes}; they must be odd and rising")
        object.__setattr__(self, "pool_sizes", sizes)

    @property
    def strides(self) -> tuple[int, ...]:
        return (8, 16, 32, 64) if self.p6 else (8, 16, 32)

    @property
    def default_anchors(self) -> tuple[tuple[tuple[int, int], ...], ...]:
        return _P6_ANCHORS if self.p6 else _ANCHORS

    @property
    def widths(self) -> tuple[int, ...]:
        """Channels of the stem and of each stage."""
        base = (64, 128, 256, 512, 768, 1024) if self.p6 else (64, 128, 256, 512, 1024)
        return tuple(math.ceil(channels * self.width / 8) * 8 for channels in base)

    @property
    def stage_repeats(self) -> tuple[int, ...]:
        base = (3, 6 if self.backbone == "current" else 9, 9, *(3,) * (1 + self.p6))
        return tuple(self.repeats(count) for count in base)

    def repeats(self, base: int) -> int:
        return max(round(base * self.depth), 1)


def _designs() -> dict[str, ModelSpec]:
    sizes = {"n": (0.33, 0.25), "s": (0.33, 0.5), "m": (0.67, 0.75), "l": (1, 1), "x": (1.33, 1.25)}
    designs = {}
    for letter, (depth, width) in sizes.items():
        current = designs[f"yolov5{letter}"] = ModelSpec(depth, width)
        designs[f"yolov5{letter}6"] = replace(current, p6=True)
        designs[f"yolov5{letter}-focus"] = ModelSpec(
            depth, width, "focus", "csp", "spp", "leaky-relu", "original"
        )
    return designs


DESIGNS = _designs()


def read_spec(path: Path) -> ModelSpec:
    """A YAML file of spec fields. `base: NAME` starts from a named design."""
    entries = files.read_yaml(path)
    with blame(path, YoloEdgeError):
        if "head" in entries:
            raise YoloEdgeError(
                "this lists layers, as upstream's files do; write `base: yolov5s` and the "
                "fields that differ"
            )
        base = DESIGNS[checks.one_of("base", entries.pop("base", "yolov5s"), DESIGNS)]
        return checks.build(ModelSpec, {**asdict(base), **_typed(entries)})


def _typed(entries: Mapping[str, Any]) -> dict[str, Any]:
    def scalar(text: Any) -> Any:
        if not isinstance(text, str):
            return text
        try:
            return int(text) if text.isdigit() else float(text)
        except ValueError:
            word = text.lower()
            return {"true": True, "yes": True, "false": False, "no": False}.get(word, word)

    return {
        key: [scalar(item) for item in value] if isinstance(value, list) else scalar(value)
        for key, value in entries.items()
    }
