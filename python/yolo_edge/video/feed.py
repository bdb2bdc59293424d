"""Reads a live source without pause, keeps its newest frame, and sees it through outages."""

import threading
import time
from collections import deque

from yolo_edge.errors import YoloEdgeError
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.pacing import POLL, Arrival
from yolo_edge.video.results import Event
from yolo_edge.video.sources.base import Source

_FIRST_RETRY, _LONGEST_RETRY = 0.25, 8.0
_EVENTS_KEPT = 100


class Feed:
    """Closes the source when it stops."""

    def __init__(self, source: Source, options: StreamOptions, stop: threading.Event) -> None:
        self._source, self._options, self._stop = source, options, stop
        self._changed = threading.Condition()
        self._newest: Arrival | None = None
        self._count = 0
        self._last_frame = time.monotonic()
        self._outage: tuple[float, str] | None = None
        self._ended = False
        self._error: BaseException | None = None
        self.events: deque[Event] = deque(maxlen=_EVENTS_KEPT)
        self.retries = 0
        self.interval = 0.0
        """Seconds between frames, smoothed."""
        self.thread = threading.Thread(target=self._run, name="yolo_edge-capture", daemon=True)
        self.thread.start()

    @property
    def has_frame(self) -> bool:
        return self._newest is not None

    def take(self) -> Arrival | None:
        """Waits for a frame that has not been taken. None when there will be no more."""
        with self._changed:
            # At exit Python waits for the pool's thread, which must then not wait for a camera.
            while threading.main_thread().is_alive() and not (
                self._newest or self._ended or self._stop.is_set()
            ):
                self._changed.wait(POLL)
            arrival, self._newest = self._newest, None
        if arrival is None and self._error:
            raise self._error
        return arrival

    def watch(self) -> None:
        """Called from outside, because a driver can hang in `read` for longer than the time-out."""
        with self._changed:
            silent = time.monotonic() - self._last_frame
            if silent > self._options.timeout and self._source.reconnects:
                self._begin_outage(
                    f"{self._source.label}: no frame for {self._options.timeout:g} s"
                )
            outage = self._outage
        if outage and time.monotonic() - outage[0] >= self._options.reconnect:
            raise YoloEdgeError(f"{outage[1]}; gave up after {self._options.reconnect:g} s")

    def _run(self) -> None:
        try:
            while not self._stop.is_set() and self._step():
                pass
        except BaseException as error:  # raised again in the loop's thread
            self._error = error
        finally:
            self._source.close()
            self._ended = True

    def _step(self) -> bool:
        try:
            capture = self._source.read()
        except YoloEdgeError as error:
            # A source that never gave a frame is wrong, not interrupted.
            if not (self._source.reconnects and self._count):
                raise
            self._begin_outage(str(error))
            self._reconnect()
            return True
        if capture is not None:
            with self._changed:
                if not self._outage:
                    self.interval += (time.monotonic() - self._last_frame - self.interval) / 8
                self._end_outage()
                self._newest, self._last_frame = Arrival.now(capture, self._count), time.monotonic()
                self._count += 1
                self._changed.notify()
        return capture is not None

    def _reconnect(self) -> None:
        while True:
            self._source.close()
            if self._stop.wait(min(_FIRST_RETRY * 2 ** min(self.retries, 10), _LONGEST_RETRY)):
                return None
            self.retries += 1
            try:
                return self._source.open()
            except YoloEdgeError:
                continue

    def _begin_outage(self, reason: str) -> None:
        with self._changed:
            if self._outage is None:
                self._outage = time.monotonic(), reason
                self.events.append(Event("outage", reason, time.time()))

    def _end_outage(self) -> None:
        if self._outage:
            gap = time.monotonic() - self._last_frame
            message = f"{self._source.label} is back after {gap:.1f} s"
            self.events.append(Event("recovered", message, time.time()))
            self._outage, self.retries = None, 0
