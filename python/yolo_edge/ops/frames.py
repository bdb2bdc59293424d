"""Frames in the pixel formats that cameras give."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from yolo_edge import _native, checks, limits
from yolo_edge.errors import YoloEdgeError

Pixels = NDArray[np.uint8]
Element = TypeVar("Element", bound=np.generic)

PIXEL_FORMATS = dict(_native.PixelFormat.__members__)
COLOR_SPACES = {
    name.replace("_", "-"): space for name, space in _native.ColorSpace.__members__.items()
}
_PIXEL_BYTES = {"bgr": 3, "rgb": 3, "bgrx": 4, "rgbx": 4, "grey": 1, "yuyv": 2}


class Frame:
    """uint8 pixels and how to read them. They are not copied unless a row is not contiguous.

    | pixel_format | shape of `pixels` |
    |---|---|
    | bgr, rgb | (H, W, 3) |
    | bgrx, rgbx | (H, W, 4) |
    | grey | (H, W) |
    | yuyv | (H, W, 2) |
    | nv12, i420 | (H * 3 / 2, W), or a tuple of 2-D planes |

    For padded rows, pass the view `buffer[:, :width]`. `color_space` applies to the YUV formats.
    """

    __slots__ = ("color_space", "height", "pixel_format", "planes", "width")

    def __init__(
        self,
        pixels: Pixels | tuple[Pixels, ...],
        pixel_format: str = "bgr",
        color_space: str = "bt601",
    ) -> None:
        self.pixel_format = checks.one_of("pixel_format", pixel_format, PIXEL_FORMATS)
        self.color_space = checks.one_of("color_space", color_space, COLOR_SPACES)
        self.planes: Sequence[Pixels]
        if isinstance(pixels, tuple):
            self.planes = [_checked(plane) for plane in pixels or (None,)]
        elif pixel_format in _PIXEL_BYTES:
            self.planes = [_packed(_checked(pixels), pixel_format)]
        else:
            self.planes = _split_planes(_checked(pixels), pixel_format)
        self.height, self.width = self.planes[0].shape[:2]
        limits.check("the frame", max(self.size), limits.IMAGE_SIDE, "pixels on its long side")

    @property
    def size(self) -> tuple[int, int]:
        return self.height, self.width

    def copy(self) -> "Frame":
        planes = tuple(plane.copy() for plane in self.planes)
        return Frame(planes, self.pixel_format, self.color_space)

    def crop(self, left: int, top: int, right: int, bottom: int) -> "Frame":
        """A view of this part, without a copy. In a YUV frame, all four must be even."""
        if not (0 <= left < right <= self.width and 0 <= top < bottom <= self.height):
            raise YoloEdgeError(
                f"{left, top, right, bottom} is not within a frame of {self.width}x{self.height}"
            )
        is_yuv = self.pixel_format in ("nv12", "i420", "yuyv")
        if is_yuv and any(edge % 2 for edge in (left, top, right % self.width)):
            raise YoloEdgeError(f"a {self.pixel_format} frame can be cut only at even pixels")
        planes = [_crop(self.planes[0], left, top, right, bottom, self.width)]
        for chroma in self.planes[1:]:
            planes.append(_crop(chroma, left, top // 2, right, (bottom + 1) // 2, self.width))
        return Frame(tuple(planes), self.pixel_format, self.color_space)

    def to_bgr(self) -> Pixels:
        """(H, W, 3). A frame that already is BGR is returned without a copy."""
        if self.pixel_format == "bgr":
            return self.planes[0]
        out = np.empty((*self.size, 3), np.uint8)
        self.write(out, self.size, _native.InputLayout.channels_last, _native.ChannelOrder.bgr)
        return out

    def write(
        self,
        out: NDArray[np.generic],
        size: tuple[int, int],
        layout: _native.InputLayout,
        order: _native.ChannelOrder,
        table: NDArray[np.generic] | None = None,
        centered: bool = True,
    ) -> _native.Geometry:
        """Letterboxes to `size` in `out`. `letterbox` and `InputWriter` are the usual ways in."""
        pixel_format, color_space = PIXEL_FORMATS[self.pixel_format], COLOR_SPACES[self.color_space]
        return _native.letterbox(
            self.planes, pixel_format, color_space, out, *size, layout, order, table, centered
        )


def with_contiguous_rows(array: NDArray[Element]) -> NDArray[Element]:
    return array if array[0].flags.c_contiguous else np.ascontiguousarray(array)


def _crop(plane: Pixels, left: int, top: int, right: int, bottom: int, width: int) -> Pixels:
    """`left` and `right` are in a frame of `width`, of which the plane may have half."""
    columns = plane.shape[1]
    return plane[top:bottom, left * columns // width : right * columns // width]


def _checked(pixels: object) -> Pixels:
    if not isinstance(pixels, np.ndarray):
        hint = " (did reading the image or camera fail?)" if pixels is None else ""
        raise YoloEdgeError(f"a frame must be a NumPy array, not {type(pixels).__name__}{hint}")
    if pixels.dtype != np.uint8:
        raise YoloEdgeError(f"a frame must have dtype uint8, not {pixels.dtype}")
    if pixels.size == 0:
        raise YoloEdgeError(f"the frame is empty: its shape is {pixels.shape}")
    if pixels.ndim not in (2, 3):
        raise YoloEdgeError(f"a frame must have a shape like (H, W, 3), not {pixels.shape}")
    return with_contiguous_rows(pixels)


def _packed(pixels: Pixels, pixel_format: str) -> Pixels:
    channels, wanted = (pixels.shape[2] if pixels.ndim == 3 else 1), _PIXEL_BYTES[pixel_format]
    if channels != wanted:
        fitting = [name for name, count in _PIXEL_BYTES.items() if count == channels]
        hint = f"; pass pixel_format={fitting[0]!r} if that is what it holds" if fitting else ""
        raise YoloEdgeError(
            f"a {pixel_format} frame must have shape (H, W, {wanted}), not {pixels.shape}{hint}"
        )
    return pixels


def _split_planes(pixels: Pixels, pixel_format: str) -> list[Pixels]:
    rows, width = pixels.shape[:2]
    if pixels.size != rows * width or rows % 3 or width % 2:
        raise YoloEdgeError(
            f"a {pixel_format} frame must have shape (H * 3 / 2, W) with H and W even, "
            f"not {pixels.shape}"
        )
    height = rows * 2 // 3
    luma, chroma = pixels[:height], pixels[height:]
    if pixel_format == "nv12":
        return [luma, chroma]
    halves = _half_rows(chroma, width)
    return [luma, halves[: height // 2], halves[height // 2 :]]


def _half_rows(chroma: Pixels, width: int) -> Pixels:
    """I420 chroma rows have half the stride, so with padding they reach outside the view."""
    rows, stride = len(chroma), chroma.strides[0]
    owner = chroma
    while isinstance(owner.base, np.ndarray):
        owner = owner.base
    if stride >= width and stride % 2 == 0 and owner.flags.c_contiguous:
        offset = chroma.ctypes.data - owner.ctypes.data
        if offset + rows * stride <= owner.nbytes:
            return np.ndarray(
                (2 * rows, width // 2), np.uint8, owner.data, offset, (stride // 2, 1)
            )
    raise YoloEdgeError("an i420 frame must be whole rows of one buffer; or pass its three planes")
