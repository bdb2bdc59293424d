"""The thread that reads one source, and sees it through outages."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from yolo_edge.errors import YoloEdgeError
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.outages import Outages
from yolo_edge.video.pacing import Playback
from yolo_edge.video.results import Capture, Event, about
from yolo_edge.video.sources.base import DEFAULT_FPS, PassedOver, Source

_READ_AHEAD = 2
_MOST_WAITING = 100  # of a live source's events, while nobody asks for results


class Arrival(NamedTuple):
    """A frame on its way to the network."""

    finish: Callable[[], Capture]
    number: int
    position: float
    clock: float | None
    """When a live frame came, as `time.perf_counter()`. Other frames arrive when taken up."""


class End(NamedTuple):
    error: BaseException | None


Item = Arrival | Event | End


class Feed:
    """Its thread opens the source at once, reads it from `start` on, and closes it.

    `waiting` holds what the loop has not taken yet. A live source's frame replaces the one there,
    and any other source waits for room. `lock` guards it, and `on_item` is called with that held.
    """

    def __init__(
        self,
        name: str | None,
        source: Source,
        options: StreamOptions,
        lock: threading.RLock,
        on_item: Callable[[], None],
    ) -> None:
        self.name, self.source, self.options = name, source, options
        self.live = False
        """Whether to skip to the newest frame. Known once the source is open."""
        self.interval = 0.0
        """Seconds between a live source's frames, smoothed."""
        self.tap: Callable[[Capture, float], None] | None = None
        """Gets every frame with its position, in this thread, also those that are skipped."""
        self.waiting: deque[Item] = deque()
        self._room, self._on_item = threading.Condition(lock), on_item
        self._opened, self._started, self._stopped = (threading.Event() for _ in range(3))
        self._open_error: BaseException | None = None
        self._outages = Outages(source.label, options, self._report)
        self._playback = Playback(self._stopped)
        self._count, self._position = 0, 0.0
        self._first_clock = self._last_clock = 0.0
        self._offset: float | None = None
        self.thread = threading.Thread(target=self._run, name="yolo_edge-capture", daemon=True)
        self.thread.start()

    @property
    def fps(self) -> float | None:
        return self.source.fps or self.options.fps

    def wait_until_open(self) -> None:
        self._opened.wait()
        if self._open_error and not self._is_outage(self._open_error):
            raise self._open_error
        self.live = self.source.endless if self.options.live is None else self.options.live

    def start(self) -> None:
        self._started.set()

    def take(self) -> Item:
        """Needs the lock."""
        self._room.notify()
        return self.waiting.popleft()

    def watch(self) -> bool:
        """Called from outside, as a driver can hang in `read`. True after a try at reconnecting."""
        with self._room:
            try:
                return self._outages.watch()
            except YoloEdgeError as error:
                self._offer(End(error))
                self.stop()
                return False

    def stop(self) -> None:
        self._stopped.set()
        self._started.set()
        self.source.interrupt()
        with self._room:
            self._room.notify()

    def _run(self) -> None:
        end = End(None)
        try:
            self._open()
            while not self._stopped.is_set() and self._read():
                pass
        except BaseException as error:  # raised again in the caller's thread
            end = End(error)
        try:
            self.source.close()
        finally:
            self._offer(end)

    def _open(self) -> None:
        try:
            self.source.open()
        except BaseException as error:  # raised again by `wait_until_open`
            self._open_error = error
        self._opened.set()
        self._started.wait()
        if self._open_error:
            self._reconnect(self._open_error)

    def _read(self) -> bool:
        """False at the end of the source."""
        if self.source.endless:
            self._outages.expect_frame()
        try:
            finish = self.source.claim()
        except PassedOver as loss:
            self._report("skipped", str(loss))
            return True
        except YoloEdgeError as error:
            if not self._is_outage(error):
                raise
            self._reconnect(error)
            return True
        if finish is not None:
            self._arrive(finish)
        return finish is not None

    def _is_outage(self, error: BaseException) -> bool:
        """A source that never gave a frame is taken to be wrong, unless `reconnect` was given."""
        is_known = self._count > 0 or self.options.reconnect is not None
        return isinstance(error, YoloEdgeError) and self.source.endless and is_known

    def _reconnect(self, error: BaseException) -> None:
        self._offset = None
        while not self._stopped.is_set():
            with self._room:
                self._outages.note_fault(error)
            self.source.close()
            if self._stopped.wait(self._outages.next_pause()):
                return
            try:
                self.source.open()
                return
            except YoloEdgeError as again:
                error = again

    def _arrive(self, finish: Callable[[], Capture]) -> None:
        own_position = None if self.source.defers else finish().position
        self._position = self._next_position(own_position)
        if self.live and self.source.recorded:
            self._playback.wait_for(self._position)
        now = time.perf_counter()
        if tap := self.tap:
            tap(finish(), self._position)
        with self._room:
            if not self._outages.note_frame() and self._count:
                self.interval += (now - self._last_clock - self.interval) / 8
            self._offer(Arrival(finish, self._count, self._position, now if self.live else None))
        self._count, self._last_clock = self._count + 1, now

    def _next_position(self, own: float | None) -> float:
        """A camera's frames are timed by their arrival, and a file's by its timestamps or rate."""
        if not (self.source.endless or (self.live and not self.source.recorded)):
            return self._count / (self.fps or DEFAULT_FPS) if own is None else own
        if not self._count:
            self._first_clock = time.perf_counter()
        elapsed = time.perf_counter() - self._first_clock if self._count else 0.0
        if own is None or self.live:
            return elapsed
        # Where every frame is taken they come in bursts, so only each connection is timed so.
        if self._offset is None:
            self._offset = max(elapsed, self._position) - own
        return own + self._offset

    def _report(self, kind: str, message: str) -> None:
        self._offer(Event(kind, about(self.name, message), time.time(), self.name))

    def _offer(self, item: Item) -> None:
        with self._room:
            if isinstance(item, Arrival):
                self._make_room()
            if self.live and len(self.waiting) >= _MOST_WAITING:
                self.waiting.popleft()
            if not self._stopped.is_set():
                self.waiting.append(item)
                self._on_item()

    def _make_room(self) -> None:
        if not self.live:
            self._room.wait_for(lambda: len(self.waiting) < _READ_AHEAD or self._stopped.is_set())
        elif self.waiting:
            self.waiting = deque(item for item in self.waiting if not isinstance(item, Arrival))
