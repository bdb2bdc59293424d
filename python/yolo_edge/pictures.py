"""What users pass as one picture: an array, a `Frame`, a PIL image or a file's path."""

import os
import sys
from typing import Any

import numpy as np

from yolo_edge import checks, depth
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.ops import Frame

_PLANAR = ("nv12", "i420")


def as_frame(picture: Any, pixel_format: str = "bgr", color_space: str = "bt601") -> Frame:
    """`pixel_format` and `color_space` say how to read an array."""
    if isinstance(picture, Frame):
        return picture
    if isinstance(picture, str | os.PathLike):
        from yolo_edge.images import read_image

        return Frame(read_image(checks.path("the image", picture)))
    if _is_pil_image(picture):
        return _from_pil(picture)
    is_sequence = isinstance(picture, list | tuple) and pixel_format not in _PLANAR
    is_batch = isinstance(picture, np.ndarray) and picture.ndim == 4
    if (is_sequence and not _is_one_plane(picture)) or is_batch:
        raise YoloEdgeError(
            "a frame is one picture, not several; for a list or a batch of them, write "
            "`for result in detector.stream(pictures)`"
        )
    return Frame(picture, pixel_format, color_space)


def _is_one_plane(picture: Any) -> bool:
    return isinstance(picture, tuple) and len(picture) == 1


def _is_pil_image(picture: object) -> bool:
    """Nobody can have one before Pillow is imported, and importing it here would slow start-up."""
    return isinstance(picture, getattr(sys.modules.get("PIL.Image"), "Image", ()))


def _from_pil(image: Any) -> Frame:
    """By the rules for files: upright, without alpha, and with 16 bits reduced to 8."""
    from yolo_edge import images

    if image.mode == "F":
        raise YoloEdgeError("the PIL image's samples are floating-point; convert it to 8 bits")
    with blame("cannot read the PIL image", OSError, ValueError):
        if image.mode.startswith("I"):
            grey = depth.to_8_bits(np.asarray(image).clip(0, 65535).astype(np.uint16))
            pixels = np.dstack([grey] * 3)
        else:
            pixels = np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    return Frame(images.upright(pixels, images.exif_orientation(image)), "rgb")
