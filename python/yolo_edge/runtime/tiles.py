"""Which parts of a frame the network looks at: a region of interest, and tiles within it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from yolo_edge import checks, limits
from yolo_edge.errors import YoloEdgeError
from yolo_edge.ops.sizes import ImageSize, Size
from yolo_edge.points import Points, parse_points

Tiles = str | Sequence[int]
Area = tuple[int, int, int, int]
"""Left, top, right and bottom in the frame's pixels. Left and top are even, as YUV needs."""

_OVERLAP = 0.15  # of a tile's side
# "auto" takes the fewest tiles that are each shrunk to no less than this for the network.
_LEAST_SCALE = 0.85


class View(NamedTuple):
    area: Area
    scale: float
    """Network pixels for each of the frame's."""


class Tiling(NamedTuple):
    grid: str | tuple[int, int]
    region: Points | None
    network_size: ImageSize

    def views(self, frame: Size) -> tuple[View, ...]:
        """The whole region first, and then its tiles if there are several."""
        return _views(self, frame)


def parse_tiling(tiles: Tiles | None, region: object, network_size: ImageSize) -> Tiling:
    corners = None if region is None else _parse_region(region)
    if tiles is None or (isinstance(tiles, str) and tiles == "auto"):
        return Tiling(tiles or (1, 1), corners, network_size)
    if not isinstance(tiles, tuple | list) or len(tiles) != 2:
        raise YoloEdgeError(f'tiles is {tiles!r:.80}; give "auto", or (rows, columns)')
    rows, columns = (checks.integer("a count of tiles", count) for count in tiles)
    limits.check("tiles", rows * columns, limits.TILES, "tiles")
    return Tiling((rows, columns), corners, network_size)


def _parse_region(region: object) -> Points:
    corners = parse_points("region", region)
    if len(corners.given) == 2:
        (left, top), (right, bottom) = corners.given
        if left < right and top < bottom:
            return corners
    raise YoloEdgeError(f"region is {region!r:.80}; give (left, top, right, bottom)")


@lru_cache(maxsize=64)
def _views(tiling: Tiling, frame: Size) -> tuple[View, ...]:
    whole = left, top, right, bottom = _region_in(frame, tiling.region)
    size = tiling.network_size
    height, width = (size, size) if isinstance(size, int) else size
    if isinstance(tiling.grid, str):
        rows, columns = _tiles_needed(bottom - top, height), _tiles_needed(right - left, width)
        limits.check("the frame", rows * columns, limits.TILES, "tiles")
    else:
        rows, columns = tiling.grid
    scale = min(height / _tile_side(bottom - top, rows), width / _tile_side(right - left, columns))
    # Tiles grow to the shape of a fixed input, since more overlap is worth more than padding.
    least_height, least_width = (0, 0) if isinstance(size, int) else (height / scale, width / scale)
    tiles = [
        (x1, y1, x2, y2)
        for y1, y2 in _spans(top, bottom, rows, least_height)
        for x1, x2 in _spans(left, right, columns, least_width)
    ]
    return tuple(
        View((x1, y1, x2, y2), min(height / (y2 - y1), width / (x2 - x1)))
        for x1, y1, x2, y2 in dict.fromkeys([whole, *tiles])
    )


def _region_in(frame: Size, region: Points | None) -> Area:
    height, width = frame
    if region is None:
        return 0, 0, width, height
    (x1, y1), (x2, y2) = region.in_pixels(height, width)
    left, right = max(_even_below(x1), 0), min(_even_above(x2), width)
    top, bottom = max(_even_below(y1), 0), min(_even_above(y2), height)
    if left >= right or top >= bottom:
        raise YoloEdgeError(f"region lies outside this frame, which is {width}x{height} pixels")
    return left, top, right, bottom


def _tiles_needed(length: int, network_side: int) -> int:
    longest = network_side / _LEAST_SCALE
    return max(math.ceil((length / longest - _OVERLAP) / (1 - _OVERLAP)), 1)


def _tile_side(length: int, count: int) -> float:
    return length / (count - (count - 1) * _OVERLAP)


def _spans(start: int, end: int, count: int, least_side: float) -> list[tuple[int, int]]:
    """Evenly spaced, with the first at `start` and the last at `end`."""
    length = end - start
    side = min(max(_tile_side(length, count), least_side), length)
    step = (length - side) / max(count - 1, 1)
    places = [start + index * step for index in range(count)]
    return [(_even_below(at), min(_even_above(at + side), end)) for at in places]


def _even_below(value: float) -> int:
    return 2 * math.floor(round(value / 2, 6))


def _even_above(value: float) -> int:
    return 2 * math.ceil(round(value / 2, 6))
