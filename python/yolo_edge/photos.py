"""Image files for a network. A large JPEG decodes about twice as fast at a reduced scale."""

from pathlib import Path

from yolo_edge import _native
from yolo_edge.images import JPEG_REDUCTIONS, UPRIGHT, Header, ImageFile
from yolo_edge.ops import Frame
from yolo_edge.ops.frames import Pixels
from yolo_edge.ops.reduced_frame import ReducedFrame
from yolo_edge.ops.sizes import ImageSize


def read_reduced(path: Path, size: ImageSize) -> Pixels:
    """The picture with at least the detail that a network input of `size` can hold."""
    file = ImageFile(path)
    return file.decode(_reduction(file.header, size))


class PhotoReader:
    """Reads frames for a network input of `size`; with None, always at full size."""

    def __init__(self, size: ImageSize | None) -> None:
        self._size = size
        self._full_size_is_used = False

    def __call__(self, path: Path) -> Frame:
        file = ImageFile(path)
        header = file.header
        factor = 1 if self._size is None else _reduction(header, self._size)
        if factor == 1:
            return Frame(file.decode())

        def decode_in_full() -> Pixels:
            self._full_size_is_used = True
            return file.decode()

        reduced = Frame(file.decode(factor))
        size = header.height, header.width
        frame = ReducedFrame(reduced, factor, _overhang(header, factor), size, decode_in_full)
        # Someone looks at the pixels. Decoding them now keeps that work on the reading threads.
        if self._full_size_is_used:
            frame.to_bgr()
        return frame


def _reduction(header: Header, size: ImageSize) -> int:
    if header.format not in ("JPEG", "MPO"):
        return 1
    height, width = (size, size) if isinstance(size, int) else size
    fitted = _native.fit(header.height, header.width, height, width)
    most = min(header.height / fitted.height, header.width / fitted.width)
    return max((factor for factor in JPEG_REDUCTIONS if factor <= most), default=1)


def _overhang(header: Header, factor: int) -> tuple[int, int]:
    """A reduced picture's last pixels reach past its edge. Mirrored, they come first."""
    _, mirrored = UPRIGHT.get(header.orientation, (False, ()))
    x = -header.width % factor if 1 in mirrored else 0
    y = -header.height % factor if 0 in mirrored else 0
    return x, y
