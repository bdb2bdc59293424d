"""Boxes and captions on BGR images."""

import colorsys
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yolo_edge import ops
from yolo_edge.extras import needs

with needs("cv2"):
    import cv2

Color = tuple[int, int, int]
_FONT = cv2.FONT_HERSHEY_SIMPLEX
_GOLDEN_RATIO = 0.618034


def class_color(class_id: int) -> Color:
    """Light enough for black text, and far in hue from the neighbouring classes."""
    red, green, blue = colorsys.hsv_to_rgb((0.33 + class_id * _GOLDEN_RATIO) % 1, 0.65, 1)
    return round(blue * 255), round(green * 255), round(red * 255)


def draw_boxes(
    canvas: NDArray[np.uint8],
    xyxy: NDArray[Any],
    class_id: NDArray[Any],
    captions: Sequence[str],
    color: Color | None = None,
) -> None:
    """Draws in place, with the first box on top."""
    thickness = max(round(max(canvas.shape[:2]) / 640), 1)
    rows = zip(xyxy.round().astype(int).tolist(), class_id.tolist(), captions, strict=True)
    for (x1, y1, x2, y2), index, caption in reversed(list(rows)):
        shade = color or class_color(index)
        cv2.rectangle(canvas, (x1, y1), (x2, y2), shade, thickness)
        if caption:
            draw_caption(canvas, caption, (x1, y1), shade, 0.2 + 0.17 * thickness)


def draw_caption(
    canvas: NDArray[np.uint8], text: str, corner: tuple[int, int], color: Color, scale: float
) -> None:
    """A label above `corner`, moved inside the image where it would stick out."""
    text = text.encode(errors="replace").decode()
    thickness = max(round(scale * 1.5), 1)
    (width, height), descent = cv2.getTextSize(text, _FONT, scale, thickness)
    left = max(min(corner[0], canvas.shape[1] - width - 4), 0)
    top = max(corner[1] - height - descent - 2, 0)
    cv2.rectangle(canvas, (left, top), (left + width + 4, top + height + descent + 2), color, -1)
    cv2.putText(
        canvas, text, (left + 2, top + height + 1), _FONT, scale, (0, 0, 0), thickness, cv2.LINE_AA
    )


def contact_sheet(pictures: Sequence[NDArray[np.uint8]], side: int = 480) -> NDArray[np.uint8]:
    """One or more pictures in a grid of up to four columns."""
    columns = min(len(pictures), 4)
    tiles = [np.pad(ops.letterbox(p, (side, side))[0], ((2, 2), (2, 2), (0, 0))) for p in pictures]
    tiles += [np.zeros_like(tiles[0])] * (-len(tiles) % columns)
    return np.vstack([np.hstack(tiles[at : at + columns]) for at in range(0, len(tiles), columns)])
