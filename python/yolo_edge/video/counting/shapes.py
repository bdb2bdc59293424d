"""The options `lines`, `zones` and `ignore`: named lists of points."""

from collections.abc import Mapping, Sequence
from typing import Any

from yolo_edge import limits
from yolo_edge.errors import YoloEdgeError
from yolo_edge.points import Points, parse_points

Shapes = Mapping[str, Any]
ANCHORS = {"bottom": 1.0, "center": 0.5}
"""How far down its box an object's position is."""


def parse_lines(lines: Shapes | None) -> dict[str, Points]:
    parsed = _parse("lines", lines, "the line")
    for name, line in parsed.items():
        if len(line.given) != 2 or line.given[0] == line.given[1]:
            raise YoloEdgeError(f"the line {name!r} needs two different points: its two ends")
    return parsed


def parse_zones(option: str, zones: Shapes | Sequence[Any] | None) -> dict[str, Points]:
    """The zones of `ignore` need no names, so they may be a list."""
    if option == "ignore" and isinstance(zones, list | tuple):
        zones = {str(number): zone for number, zone in enumerate(zones, 1)}
    parsed = _parse(option, zones, "the ignored zone" if option == "ignore" else "the zone")
    for name, zone in parsed.items():
        if not _has_area(zone):
            raise YoloEdgeError(
                f"the zone {name!r} of {option} needs three or more corners that are not in line"
            )
    return parsed


def _parse(option: str, shapes: object, kind: str) -> dict[str, Points]:
    if shapes is None:
        return {}
    if not isinstance(shapes, Mapping):
        raise YoloEdgeError(f"{option} must be a dict from names to points, not {shapes!r:.80}")
    limits.check(option, len(shapes), limits.SHAPES, "entries")
    for name in shapes:
        if not isinstance(name, str) or not name.strip():
            raise YoloEdgeError(f"a name in {option} must be text, and not empty: {name!r:.80}")
    return {name: parse_points(f"{kind} {name!r}", points) for name, points in shapes.items()}


def _has_area(zone: Points) -> bool:
    first_x, first_y = zone.given[0]
    arms = [(x - first_x, y - first_y) for x, y in zone.given if (x, y) != zone.given[0]]
    return any(arms[0][0] * y != arms[0][1] * x for x, y in arms[1:])
