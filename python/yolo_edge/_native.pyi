from collections.abc import Sequence
from enum import Enum
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

_Element = TypeVar("_Element", bound=np.generic)
_Boxes = tuple[NDArray[np.float32], NDArray[np.float32], NDArray[np.int64]]

PAD_GREY: int

class PixelFormat(Enum):
    bgr = 0
    rgb = 1
    bgrx = 2
    rgbx = 3
    grey = 4
    nv12 = 5
    i420 = 6
    yuyv = 7

class ColorSpace(Enum):
    bt601 = 0
    bt709 = 1
    bt601_full = 2
    bt709_full = 3

class ChannelOrder(Enum):
    rgb = 0
    bgr = 1
    source = 2

class InputLayout(Enum):
    channels_last = 0
    channels_first = 1
    focus = 2

class Geometry:
    @property
    def frame_height(self) -> int: ...
    @property
    def frame_width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def width(self) -> int: ...
    @property
    def top(self) -> int: ...
    @property
    def left(self) -> int: ...

class NmsOptions:
    def __init__(
        self,
        threshold: float,
        distance: bool,
        weighted: bool,
        beta: float,
        class_agnostic: bool,
        max_kept: int,
    ) -> None: ...

class DecodeOptions:
    def __init__(self, confidence: float, every_class: bool, wanted: Sequence[int]) -> None: ...

class Decoder:
    needs_nms: bool
    def __init__(self, classes: int, /) -> None: ...
    def add_rows(
        self, quantization: tuple[float, int], x_scale: float, y_scale: float, /
    ) -> None: ...
    def add_logits(
        self, quantization: tuple[float, int], stride: float, anchors: Sequence[float], /
    ) -> None: ...
    def add_features(
        self,
        quantization: tuple[float, int],
        stride: float,
        anchors: Sequence[float],
        weights: NDArray[Any],
        bias: NDArray[Any],
        /,
    ) -> None: ...
    def add_scored_boxes(
        self,
        quantization: tuple[float, int],
        x_scale: float,
        y_scale: float,
        are_corners: bool,
        by_column: bool,
        /,
    ) -> None: ...
    def add_ranked(
        self, quantization: tuple[float, int], x_scale: float, y_scale: float, /
    ) -> None: ...
    def add_offset_rows(
        self, quantization: tuple[float, int], height: int, width: int, strides: Sequence[int], /
    ) -> None: ...
    def add_branches(
        self,
        of_features: tuple[float, int],
        of_logits: tuple[float, int],
        stride: float,
        weights: NDArray[Any],
        bias: NDArray[Any],
        bins: Sequence[float],
        /,
    ) -> None: ...
    def candidates(self, outputs: Sequence[NDArray[Any]], options: DecodeOptions, /) -> _Boxes: ...
    def detect(
        self,
        outputs: Sequence[NDArray[Any]],
        options: DecodeOptions,
        nms: NmsOptions,
        geometry: Geometry,
        /,
    ) -> _Boxes: ...

class Tracker:
    def __init__(self, max_lost: float, /) -> None: ...
    def update(
        self,
        boxes: NDArray[Any],
        scores: NDArray[Any],
        class_id: NDArray[Any],
        seconds: float,
        confidence: float,
        /,
    ) -> tuple[NDArray[np.int64], NDArray[np.float32], list[int]]: ...
    def end_all(self) -> list[int]: ...
    def size(self) -> int: ...

def instruction_set() -> str: ...
def instruction_sets() -> list[str]: ...
def use_instruction_set(name: str, /) -> None: ...
def relay_sigterm(descriptor: int, /) -> None: ...
def stop_relaying_sigterm() -> None: ...
def fit(frame_height: int, frame_width: int, height: int, width: int, /) -> Geometry: ...
def letterbox(
    planes: Sequence[NDArray[np.uint8]],
    pixel_format: PixelFormat,
    color_space: ColorSpace,
    out: NDArray[Any],
    height: int,
    width: int,
    layout: InputLayout,
    order: ChannelOrder,
    table: NDArray[Any] | None,
    centred: bool,
    /,
) -> Geometry: ...
def focus(image: NDArray[_Element], /) -> NDArray[_Element]: ...
def nms(
    boxes: NDArray[Any], scores: NDArray[Any], class_id: NDArray[Any] | None, options: NmsOptions, /
) -> _Boxes: ...
def has_changed(before: NDArray[np.uint8], after: NDArray[np.uint8], /) -> bool: ...
def merge_views(
    views: Sequence[tuple[Sequence[float], float, NDArray[Any], NDArray[Any], NDArray[Any]]],
    confidence: float,
    options: NmsOptions,
    /,
) -> _Boxes: ...
