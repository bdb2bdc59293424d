"""A frame whose full-size pixels are decoded only if someone asks for them."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from yolo_edge.ops.frames import Frame, Pixels
from yolo_edge.ops.sizes import Size


class ReducedFrame(Frame):
    """To all but the network, it is a BGR frame of `size`.

    Args:
        reduced: The picture at 1 / `factor` of its size, which is what the network sees.
        overhang: The full-size pixels, in x and y, by which `reduced` begins before the picture.
    """

    def __init__(
        self,
        reduced: Frame,
        factor: int,
        overhang: tuple[int, int],
        size: Size,
        decode: Callable[[], Pixels],
    ) -> None:
        self.reduced, self._factor, self._overhang = reduced, factor, overhang
        self._decode = decode
        self._planes: list[Pixels] = []
        self.pixel_format, self.color_space = reduced.pixel_format, reduced.color_space
        self.height, self.width = size

    # Before Python 3.12, cached_property would let only one thread decode at a time.
    @property
    def planes(self) -> Sequence[Pixels]:  # type: ignore[override]
        if not self._planes:
            self._planes.append(self._decode())
        return self._planes[:1]

    def enlarge(self, xyxy: NDArray[np.float32]) -> NDArray[np.float32]:
        """Takes boxes in `reduced` to full-size pixels."""
        corners = xyxy.reshape(-1, 2) * self._factor - self._overhang
        inside = corners.clip(0, (self.width, self.height))
        return np.asarray(inside.reshape(-1, 4), np.float32)
