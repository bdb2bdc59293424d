"""Boxes and captions on BGR images."""

import colorsys
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yolo_edge import ops
from yolo_edge.extras import needs
from yolo_edge.tables import plain

with needs("cv2"):
    import cv2

Color = tuple[int, int, int]
_FONT = cv2.FONT_HERSHEY_SIMPLEX
_GOLDEN_RATIO = 0.618034
_LONG_SIDE_AT_SCALE_ONE, _LEAST_SCALE = 2400, 0.37
_LINE_HEIGHT_AT_SCALE_ONE, _PADDING = 32, 2  # pixels
_BASELINE = 0.74  # of the way down a caption
_CELLS = 480  # along the long side, in the map of what captions must not cover
_SMALL_BOX_LINES = 4  # a box is small if a square of so many lines of text would be larger
_WIDEST_CAPTION = 2.5  # times its box's long side; beyond that, a shorter form is used
_Place = tuple[int, int, int, int]


def class_color(class_id: int) -> Color:
    """Light enough for black text, and far in hue from the neighbouring classes."""
    red, green, blue = colorsys.hsv_to_rgb((0.33 + class_id * _GOLDEN_RATIO) % 1, 0.65, 1)
    return round(blue * 255), round(green * 255), round(red * 255)


class Painter:
    """Draws on a BGR picture in place, with lines and letters that grow with the picture.

    A caption covers neither another caption nor a small box. Where there is no room for it, a
    shorter form is tried, and then it is left out.
    """

    def __init__(self, canvas: NDArray[np.uint8]) -> None:
        self._canvas = canvas
        self._height, self._width = canvas.shape[:2]
        long_side = max(self._height, self._width)
        self.thickness = max(round(long_side / 700), 1)
        self._scale = max(long_side / _LONG_SIDE_AT_SCALE_ONE, _LEAST_SCALE)
        self._line_height = self._size_of("Ag")[1]
        self._cell = max(long_side // _CELLS, 1)
        self._is_taken = np.zeros(
            (self._height // self._cell + 1, self._width // self._cell + 1), bool
        )

    def keep_clear(self, xyxy: NDArray[Any]) -> None:
        """No caption will cover those of these boxes that are small."""
        for x1, y1, x2, y2 in _whole_pixels(xyxy):
            if (x2 - x1) * (y2 - y1) < (_SMALL_BOX_LINES * self._line_height) ** 2:
                self._cells(x1, y1, x2, y2)[:] = True

    def boxes(
        self,
        xyxy: NDArray[Any],
        shades: NDArray[Any],
        captions: Sequence[Sequence[str]],
        color: Color | None = None,
    ) -> None:
        """`shades` number the colours. Each caption has its forms, the longest first.

        Earlier boxes are drawn on top, and get room for their captions first.
        """
        boxes = _whole_pixels(xyxy)
        colors = [color or class_color(shade) for shade in shades.tolist()]
        for (x1, y1, x2, y2), shade in zip(reversed(boxes), reversed(colors), strict=True):
            thickness = min(self.thickness, max(min(x2 - x1, y2 - y1) // 8, 1))
            cv2.rectangle(self._canvas, (x1, y1), (x2, y2), shade, thickness)
        for box, forms, shade in zip(boxes, captions, colors, strict=True):
            self._caption(box, forms, shade)

    def title(self, text: str, corner: tuple[int, int], color: Color) -> None:
        """Above `corner` or, if another caption is there, in the next free place below."""
        width, height = self._size_of(text)
        tops = [corner[1] + row * (height + self._cell) for row in range(-1, 8)]
        places = [self._within_picture(corner[0], top, width, height) for top in tops]
        free = (place for place in places if not self._cells(*place).any())
        self._write(text, next(free, places[0]), color)

    def _caption(self, box: list[int], forms: Sequence[str], color: Color) -> None:
        x1, y1, x2, y2 = box
        widest = _WIDEST_CAPTION * max(x2 - x1, y2 - y1)
        for text in filter(None, forms):
            width, height = self._size_of(text)
            if width > widest and text != forms[-1]:
                continue
            for left, top in ((x1, y1 - height), (x1, y2 + 1), (x1, y1), (x2 + 1, y1)):
                place = self._within_picture(left, top, width, height)
                if not self._cells(*place, inset=self._cell).any():
                    self._write(text, place, color)
                    return

    def _within_picture(self, left: int, top: int, width: int, height: int) -> _Place:
        left = max(min(left, self._width - width), 0)
        top = max(min(top, self._height - height), 0)
        return left, top, left + width, top + height

    def _cells(self, x1: int, y1: int, x2: int, y2: int, inset: int = 0) -> NDArray[np.bool_]:
        """With an `inset` of one cell, a caption may touch what is beside it."""
        left, top = (max(edge + inset, 0) // self._cell for edge in (x1, y1))
        right, bottom = (max(edge - inset, 0) // self._cell for edge in (x2, y2))
        return self._is_taken[top : bottom + 1, left : right + 1]

    def _size_of(self, text: str) -> tuple[int, int]:
        return _caption_size(text, self._scale)

    def _write(self, text: str, place: _Place, color: Color) -> None:
        self._cells(*place)[:] = True
        draw_caption(self._canvas, text, (place[0], place[3]), color, self._scale)


def draw_boxes(
    canvas: NDArray[np.uint8],
    xyxy: NDArray[Any],
    shades: NDArray[Any],
    captions: Sequence[Sequence[str]],
    color: Color | None = None,
) -> None:
    """As `Painter.boxes`, on a picture that gets nothing else."""
    painter = Painter(canvas)
    painter.keep_clear(xyxy)
    painter.boxes(xyxy, shades, captions, color)


def draw_caption(
    canvas: NDArray[np.uint8], text: str, corner: tuple[int, int], color: Color, scale: float
) -> None:
    """A label above `corner`, moved inside the image where it would stick out."""
    width, height = _caption_size(text, scale)
    left = max(min(corner[0], canvas.shape[1] - width), 0)
    top = max(corner[1] - height, 0)
    cv2.rectangle(canvas, (left, top), (left + width - 1, top + height - 1), color, -1)
    baseline = left + _PADDING, top + round(_BASELINE * height)
    cv2.putText(canvas, _drawable(text), baseline, _FONT, scale, 0, _stroke(scale), cv2.LINE_AA)


@lru_cache(maxsize=1024)
def _caption_size(text: str, scale: float) -> tuple[int, int]:
    """Width and height. All captions at one scale are equally high."""
    width = cv2.getTextSize(_drawable(text), _FONT, scale, _stroke(scale))[0][0]
    return width + 2 * _PADDING, round(_LINE_HEIGHT_AT_SCALE_ONE * scale) + _PADDING


def _drawable(text: str) -> str:
    return plain(text).encode(errors="replace").decode()


def _stroke(scale: float) -> int:
    return max(round(scale * 1.5), 1)


def _whole_pixels(xyxy: NDArray[Any]) -> list[list[int]]:
    return xyxy.round().astype(int).tolist()  # type: ignore[no-any-return]


def contact_sheet(pictures: Sequence[NDArray[np.uint8]], side: int = 480) -> NDArray[np.uint8]:
    """One or more pictures in a grid of up to four columns."""
    columns = min(len(pictures), 4)
    tiles = [np.pad(ops.letterbox(p, (side, side))[0], ((2, 2), (2, 2), (0, 0))) for p in pictures]
    tiles += [np.zeros_like(tiles[0])] * (-len(tiles) % columns)
    return np.vstack([np.hstack(tiles[at : at + columns]) for at in range(0, len(tiles), columns)])
