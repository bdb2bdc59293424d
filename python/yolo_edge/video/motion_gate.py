"""`motion_gate`: the network runs only when the picture has changed since it last ran."""

import threading
from typing import Generic, TypeVar

import numpy as np

from yolo_edge import _native
from yolo_edge.ops import Frame
from yolo_edge.ops.frames import Pixels
from yolo_edge.video.engine import Engine

# Of the resolution that the network sees. An object of 4 by 4 network pixels fills a window.
_DETAIL = 0.5
_REFRESH_SECONDS = 5.0
# However slow the frames come, a refresh takes no more than one in so many.
_LEAST_FRAMES_BETWEEN = 10
Look = TypeVar("Look")


class MotionGate(Generic[Look]):
    """For one source, whose frames must come to it in order."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._settings = engine, engine.settings()
        self._seen: Pixels | None = None
        self._last_look: Look
        self._seen_at, self._skipped = 0.0, 0
        self._last_turn = Turn(None)
        self._last_turn.end()

    def next_turn(self) -> "Turn":
        self._last_turn = Turn(self._last_turn)
        return self._last_turn

    def choose(self, frame: Frame, position: float, new_look: Look) -> Look:
        """`new_look` if the network must run, or else the last one that was chosen."""
        watched, scale = self._engine.watched(frame)
        small = _thumbnail(watched, min(_DETAIL * scale, 1))
        settings = self._engine.settings()
        is_old = position - self._seen_at >= _REFRESH_SECONDS
        if (
            self._seen is None
            or settings is not self._settings
            or self._seen.shape != small.shape
            or (is_old and self._skipped >= _LEAST_FRAMES_BETWEEN)
            or _native.has_changed(self._seen, small)
        ):
            self._seen, self._seen_at, self._skipped = small, position, 0
            self._last_look, self._settings = new_look, settings
        else:
            self._skipped += 1
        return self._last_look


class Turn:
    """Frames are worked on side by side, and these keep them in order at the gate."""

    __slots__ = ("_before", "_is_over")

    def __init__(self, before: "Turn | None") -> None:
        self._before = before
        self._is_over = threading.Lock()
        self._is_over.acquire()

    def wait(self) -> None:
        before, self._before = self._before, None
        if before:
            before._is_over.acquire()

    def end(self) -> None:
        self.wait()
        self._is_over.release()


def _thumbnail(frame: Frame, scale: float) -> Pixels:
    size = max(round(frame.height * scale), 2), max(round(frame.width * scale), 2)
    small = np.empty((*size, 3), np.uint8)
    frame.write(small, size, _native.InputLayout.channels_last, _native.ChannelOrder.bgr)
    return small
