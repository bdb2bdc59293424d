"""Waiting: for a recording's next frame, for a capped rate, and between retries."""

import threading
import time

_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 8.0


class Playback:
    """Plays a recording at its own speed, as a camera would deliver it."""

    def __init__(self, stop: threading.Event) -> None:
        self._stop = stop
        self._start: float | None = None

    def wait_for(self, position: float) -> None:
        if self._start is None:
            self._start = time.perf_counter() - position
        self._stop.wait(self._start + position - time.perf_counter())


class RateCap:
    """Allows at most `max_fps` frames a second, and never a burst to catch up."""

    def __init__(self, max_fps: float | None) -> None:
        self._interval = 1 / max_fps if max_fps else 0
        self.due = 0.0
        """When the next frame is allowed, as `time.perf_counter()`."""

    def count_frame(self, now: float) -> None:
        self.due = now + self._interval


class Backoff:
    """Pauses that double, so that a long fault costs little."""

    def __init__(self) -> None:
        self._pause = _FIRST_PAUSE

    def next_pause(self) -> float:
        pause, self._pause = self._pause, min(2 * self._pause, _LONGEST_PAUSE)
        return pause
