"""Letterbox and Focus, apart and fused."""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from yolo_edge import _native, checks, limits
from yolo_edge._native import ChannelOrder, Geometry, InputLayout
from yolo_edge.errors import YoloEdgeError
from yolo_edge.ops.decoding import Quantization
from yolo_edge.ops.frames import Element, Frame, Pixels, with_contiguous_rows
from yolo_edge.ops.sizes import ImageSize, Size, check_size, input_size

_FORMAT_BY_SHAPE = {(): "grey", (1,): "grey", (4,): "bgrx"}
_LAYOUTS = dict(InputLayout.__members__)


def letterbox(frame: Pixels | Frame, size: ImageSize, stride: int = 32) -> tuple[Pixels, Geometry]:
    """Resizes without distortion and pads evenly with grey 114.

    An array is uint8 (H, W) or (H, W, C) with 1, 3 or 4 channels, whose order is kept; a `Frame`
    comes out as BGR. `size` is (height, width), or the long side, in which case the short side is
    padded to a multiple of `stride`. Within one grey level of OpenCV's bilinear resize.
    """
    channels: tuple[int, ...]
    order, channels = ChannelOrder.bgr, (3,)
    if not isinstance(frame, Frame):
        order, channels = ChannelOrder.source, getattr(frame, "shape", ())[2:]
        frame = Frame(frame, _FORMAT_BY_SHAPE.get(channels, "bgr"))
    size = check_size("size", size, limit=limits.IMAGE_SIDE)
    size = input_size(frame.size, size, checks.integer("stride", stride))
    limits.check("the letterboxed image", size[0] * size[1], limits.IMAGE_PIXELS, "pixels")
    out = np.empty((*size, *channels), np.uint8)
    return out, frame.write(out, size, InputLayout.channels_last, order)


def focus(image: NDArray[Element]) -> NDArray[Element]:
    """(H, W, C) to (H/2, W/2, 4C), in (row, column) parity order (0,0), (1,0), (0,1), (1,1)."""
    if not isinstance(image, np.ndarray) or image.dtype.kind not in "biuf":
        raise YoloEdgeError("Focus needs a NumPy array of numbers")
    if image.ndim != 3 or image.size == 0 or image.shape[0] % 2 or image.shape[1] % 2:
        raise YoloEdgeError(f"Focus needs shape (H, W, C) with H and W even, not {image.shape}")
    return _native.focus(with_contiguous_rows(image))


class InputWriter:
    """Writes frames into a network's input in one pass: RGB in 0..1, letterboxed.

    `layout` is "focus" for (1, H/2, W/2, 12), "channels_last" or "channels_first". An integer
    `dtype` holds those values under `quantization`; by default, one step is one grey level.
    With `raw_bgr` the values are BGR in 0..255 instead. Unless `centered`, all padding is below
    and to the right.
    """

    def __init__(
        self,
        layout: str,
        dtype: DTypeLike,
        quantization: Quantization | None = None,
        *,
        raw_bgr: bool = False,
        centered: bool = True,
    ) -> None:
        self._layout = _LAYOUTS[checks.one_of("layout", layout, _LAYOUTS)]
        self.dtype = np.dtype(dtype)
        checks.one_of("the input's type", self.dtype.name, ("uint8", "int8", "float16", "float32"))
        self._table = _encoding_table(self.dtype, quantization, 1 if raw_bgr else 255)
        self._order = ChannelOrder.bgr if raw_bgr else ChannelOrder.rgb
        self._centered = centered

    def shape(self, size: Size) -> tuple[int, int, int, int]:
        height, width = size
        if self._layout == InputLayout.focus:
            return 1, height // 2, width // 2, 12
        return (1, 3, *size) if self._layout == InputLayout.channels_first else (1, *size, 3)

    def write(self, frame: Frame, size: Size, out: NDArray[Any]) -> Geometry:
        """`out` is contiguous, with this writer's `dtype` and `shape(size)`."""
        if out.dtype != self.dtype:
            raise YoloEdgeError(f"the buffer has dtype {out.dtype}, not {self.dtype}")
        return frame.write(out, size, self._layout, self._order, self._table, self._centered)


def _encoding_table(
    dtype: np.dtype[Any], quantization: Quantization | None, divisor: int
) -> NDArray[Any] | None:
    """What to store for each grey level; None where the kernel has a faster way."""
    levels = np.arange(256)
    if dtype == np.float16 or (dtype == np.float32 and divisor == 1):
        return (levels / divisor).astype(dtype)
    if dtype == np.float32 or quantization is None:
        return None
    bounds = np.iinfo(dtype)
    stored = np.rint(levels / divisor / quantization.scale) + quantization.zero_point
    table: NDArray[Any] = stored.clip(bounds.min, bounds.max).astype(dtype)
    return None if np.array_equal(table, levels + bounds.min) else table
