"""Turns PyAV's decoded pictures into frames, as a player would show them."""

from fractions import Fraction
from typing import Any

import numpy as np
from av.video.reformatter import VideoReformatter

from yolo_edge import limits
from yolo_edge.ops import Frame
from yolo_edge.video.orientation import Orientation

_BT709, _FULL_RANGE = 1, 2  # FFmpeg's AVColorSpace and AVColorRange
_I420 = ("yuv420p", "yuvj420p")


class Presenter:
    """For one video stream. 4:2:0 pictures stay in YUV, and in the decoder's memory if they can."""

    def __init__(self, pixel_aspect: Fraction | None, first_picture: Any) -> None:
        self._pixel_aspect = pixel_aspect or 1
        self._orientation = _orientation(first_picture)
        self._reformatter = VideoReformatter()

    def frame(self, picture: Any) -> Frame:
        width, height = self._shown_width(picture), picture.height
        limits.check("the video", width * height, limits.IMAGE_PIXELS, "pixels in a frame")
        layout = picture.format.name
        is_bt709 = picture.colorspace == _BT709
        is_full = picture.color_range == _FULL_RANGE or layout.startswith("yuvj")
        # The kernels' I420 needs even sides. Other layouts would lose colour detail in it.
        if not layout.startswith(_I420) or width % 2 or height % 2:
            converted = self._convert(picture, width, "bgr24", is_bt709, is_full)
            return self._orientation.apply(Frame(converted.to_ndarray()))
        if layout not in _I420 or width != picture.width:
            target = layout if layout in _I420 else "yuv420p"
            picture = self._convert(picture, width, target, is_bt709, is_full)
        color_space = ("bt709" if is_bt709 else "bt601") + ("-full" if is_full else "")
        return self._orientation.apply(Frame(_planes(picture), "i420", color_space))

    def _shown_width(self, picture: Any) -> int:
        """Recorders often store pixels that are not square."""
        if self._pixel_aspect == 1:
            return int(picture.width)
        return 2 * max(round(int(picture.width) * self._pixel_aspect / 2), 1)

    def _convert(self, picture: Any, width: int, layout: str, is_bt709: bool, is_full: bool) -> Any:
        matrix = "ITU709" if is_bt709 else "ITU601"
        color_range = "JPEG" if is_full else "MPEG"
        return self._reformatter.reformat(
            picture,
            width,
            picture.height,
            layout,
            src_colorspace=matrix,  # type: ignore[arg-type, unused-ignore]
            dst_colorspace=matrix,  # type: ignore[arg-type, unused-ignore]
            src_color_range=color_range,
            dst_color_range="JPEG" if layout == "bgr24" else color_range,
        )


def _planes(picture: Any) -> tuple[Any, ...]:
    return tuple(
        np.frombuffer(plane, np.uint8).reshape(plane.height, -1)[:, : plane.width]
        for plane in picture.planes
    )


def _orientation(picture: Any) -> Orientation:
    """Phones store the picture as the sensor saw it, with a matrix that turns or mirrors it."""
    try:
        stored = picture.side_data.get("DISPLAYMATRIX")
    except ValueError:  # the picture has side data of a kind that this PyAV cannot name
        return Orientation(rotation=round(-picture.rotation / 90) % 4 * 90)
    if stored is None:
        return Orientation()
    # A point (x, y) is shown at (a x + c y, b x + d y).
    a, b, _, c, d = np.frombuffer(stored, np.int32)[:5].tolist()
    if abs(a) >= abs(b):
        return Orientation(hflip=a < 0, vflip=d < 0)
    return Orientation(hflip=b < 0, vflip=c > 0, rotation=90)
