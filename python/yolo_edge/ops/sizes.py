"""Network input sizes. A pair is (height, width) and exact; a single number is the long side."""

import math
import numbers
import re

from yolo_edge import _native, checks, limits, urls
from yolo_edge.errors import YoloEdgeError

Size = tuple[int, int]
ImageSize = int | Size


def check_size(
    name: str, size: object, stride: int = 1, limit: int = limits.NETWORK_SIDE
) -> ImageSize:
    if isinstance(size, numbers.Integral):
        return _check_side(name, size, stride, limit)
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise YoloEdgeError(f"{name} is {size!r}; give the long side, or (height, width)")
    return _check_side(name, size[0], stride, limit), _check_side(name, size[1], stride, limit)


def input_size(frame: Size, size: ImageSize, stride: int) -> Size:
    """A pair as it is. For a long side, the least multiples of `stride` that hold the frame."""
    if not isinstance(size, int):
        return size
    fitted = _native.fit(*frame, size, size)
    return math.ceil(fitted.height / stride) * stride, math.ceil(fitted.width / stride) * stride


def parse_camera(camera: object) -> Size:
    """From "WIDTHxHEIGHT", as cameras are sold, to (height, width)."""
    match = re.fullmatch(r"\s*(\d{1,5})\s*[x\u00d7*]\s*(\d{1,5})\s*", str(camera), re.IGNORECASE)
    if not match or not all(0 < int(side) <= limits.IMAGE_SIDE for side in match.groups()):
        given = urls.shown(camera) if isinstance(camera, str) else camera  # it may be the source
        raise YoloEdgeError(f"the camera size is {given!r}; write WIDTHxHEIGHT, as in 1920x1080")
    return int(match[2]), int(match[1])


def _check_side(name: str, side: object, stride: int, limit: int) -> int:
    checked = checks.integer(name, side, 1, limit)
    if checked % stride:
        raise YoloEdgeError(
            f"{name} has a side of {checked}, but this model needs multiples of {stride}; "
            f"try {math.ceil(checked / stride) * stride}"
        )
    return checked
