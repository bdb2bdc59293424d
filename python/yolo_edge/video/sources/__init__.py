"""Where frames come from."""

import numbers
import os
import re
from collections.abc import Iterable
from importlib import import_module

from yolo_edge import checks, urls
from yolo_edge.errors import YoloEdgeError
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.sources.base import Source
from yolo_edge.video.sources.memory import FrameSequence

# The first pattern that fits a source names the module whose `create` makes it.
_PATTERNS = {
    r"\d{1,3}|/dev/(video|v4l/).+": "usb",
    r"picamera(:\d)?": "picamera",
    r"csi(:\d)?": "jetson",
    r"(?i:rtsps?|rtmps?|https?)://.+": "network",
    r"[\w-]+\s*(\s.*)?!.+": "gstreamer",
}


def choose_source(source: object, options: StreamOptions) -> Source:
    """The source, not yet opened."""
    if isinstance(source, Source):
        return source
    if isinstance(source, numbers.Integral) and not isinstance(source, bool):
        source = str(checks.integer("the camera index", source, 0, 999))
    elif not isinstance(source, str | os.PathLike):
        if not isinstance(source, Iterable):
            raise YoloEdgeError(
                "a source is a camera index, a path, a URL or an iterable of frames, "
                f"not {type(source).__name__}"
            )
        return FrameSequence(source, options)
    elif _is_stored(source):
        return _create("stored", checks.path("the source", source), options)
    text = str(source).strip()
    for pattern, module in _PATTERNS.items():
        if re.fullmatch(pattern, text, re.DOTALL):
            return _create(module, text, options)
    raise YoloEdgeError(f"cannot open {urls.shown(text)}: no such file, folder or kind of source")


def _is_stored(source: checks.PathLike) -> bool:
    """A folder called 0 or csi does not hide the camera: write "./0" for it, or pass a Path."""
    if isinstance(source, str) and re.fullmatch(r"\d{1,3}|picamera|csi", source):
        return False
    if urls.parse(str(source)):
        return False
    path = checks.path("the source", source)
    return os.path.isfile(path) or os.path.isdir(path)  # noqa: PTH112, PTH113 - never raise


def _create(module: str, source: object, options: StreamOptions) -> Source:
    created: Source = import_module(f"{__name__}.{module}").create(source, options)
    return created
