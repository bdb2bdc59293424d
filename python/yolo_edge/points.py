"""Places in a frame, which users give in pixels or as fractions of its width and height."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from yolo_edge import checks, limits
from yolo_edge.errors import YoloEdgeError

Point = tuple[float, float]
# A fraction may reach a little beyond the frame. As pixels, such small numbers would be useless.
_LARGEST_FRACTION = 2
_FARTHEST = 4 * limits.IMAGE_SIDE


class Points(NamedTuple):
    given: tuple[Point, ...]
    are_fractions: bool

    def in_pixels(self, height: int, width: int) -> tuple[Point, ...]:
        if not self.are_fractions:
            return self.given
        return tuple((x * width, y * height) for x, y in self.given)


def parse_points(what: str, value: object) -> Points:
    """From (x, y) pairs, or from one flat list of their coordinates."""
    items = _as_list(value)
    pairs = [_as_list(item) for item in items]
    if items and not any(pairs):
        pairs = [items[at : at + 2] for at in range(0, len(items), 2)]
    if not pairs or any(len(pair) != 2 for pair in pairs):
        raise YoloEdgeError(f"{what} must be a list of (x, y) points, not {value!r:.80}")
    limits.check(what, len(pairs), limits.POINTS, "points")
    name = f"a coordinate of {what}"
    numbers = [checks.number(name, n, -_FARTHEST, _FARTHEST) for pair in pairs for n in pair]
    pixels = [number for number in numbers if abs(number) > _LARGEST_FRACTION]
    has_fraction = any(0 < number < 1 for number in numbers)
    if pixels and has_fraction and all(number.is_integer() for number in pixels):
        raise YoloEdgeError(f"{what} mixes pixels with fractions of the frame; use one of the two")
    return Points(tuple(zip(numbers[::2], numbers[1::2], strict=True)), are_fractions=not pixels)


def _as_list(value: object) -> list[object]:
    """Empty for anything that is not a list of some kind."""
    if not isinstance(value, Iterable) or isinstance(value, str | bytes | Mapping | set):
        return []
    return [] if getattr(value, "shape", None) == () else list(value)
