"""The thread that writes one source's outputs."""

import queue
import threading
import time
from collections.abc import Callable, Sequence

from yolo_edge.errors import YoloEdgeError
from yolo_edge.video.pacing import Backoff
from yolo_edge.video.results import Event, Result, about
from yolo_edge.video.sinks.base import Conflict, Sink, Target

_BACKLOG = 4
_PROOF_SECONDS = 1.5


class Writer:
    """A fault of a live source's output is an event for `report`, and that output is tried again.

    Any other fault ends the writing, and is kept for `raise_error`.
    """

    def __init__(
        self, sinks: Sequence[Sink], target: Target, report: Callable[[Event], None]
    ) -> None:
        self._sinks, self._target, self._report = sinks, target, report
        self._draws = any(sink.draws for sink in sinks)
        self._failing: dict[Sink, _Retry] = {}
        self._error: Exception | None = None
        self._has_failed = self._is_finishing = self._is_complete = False
        self._backlog: queue.Queue[Result | Event | None] = queue.Queue(_BACKLOG)
        self._thread = threading.Thread(target=self._run, name="yolo_edge-output", daemon=True)
        self._thread.start()

    def put(self, item: Result | Event) -> None:
        """The caller is then free to draw on its frame and to change its boxes."""
        if isinstance(item, Result):
            item = item.frozen(with_pixels=self._draws)
        if not self._is_finishing:
            self._backlog.put(item)

    def finish(self, is_complete: bool) -> None:
        """Does not wait for the files. Only the first call counts."""
        if not self._is_finishing:
            self._is_complete = is_complete
            self._backlog.put(None)
            self._is_finishing = True

    def join(self) -> None:
        self._thread.join()

    def raise_error(self) -> None:
        error, self._error = self._error, None
        if error:
            raise error

    def _run(self) -> None:
        while (item := self._backlog.get()) is not None:
            for sink in self._sinks:
                if not self._has_failed:
                    self._deliver(sink, item)
        for sink in self._sinks:
            try:
                sink.close(self._is_complete and not self._has_failed)
            except Exception as error:
                self._fail(error)

    def _deliver(self, sink: Sink, item: Result | Event) -> None:
        retry = self._failing.get(sink)
        if retry and time.monotonic() < retry.due:
            return
        try:
            if isinstance(item, Event):
                sink.note(item)
                return
            sink.write(item)
        except Exception as error:
            can_pass = isinstance(error, YoloEdgeError) and not isinstance(error, Conflict)
            if self._target.live and can_pass:
                self._retry_later(sink, str(error))
            else:
                self._fail(error)
            return
        if retry and retry.has_held():
            del self._failing[sink]
            self._tell("output_recovered", f"the output works again, after: {retry.reason}")

    def _retry_later(self, sink: Sink, reason: str) -> None:
        retry = self._failing.setdefault(sink, _Retry())
        cause = reason.rpartition(": ")[2]  # without the file's name, which may change each time
        if not retry.reason.endswith(cause):
            self._tell("output_failed", f"{reason}; detection goes on, and writing is retried")
        retry.note_fault(reason)
        if self._target.retention:
            self._target.retention.prune()

    def _tell(self, kind: str, message: str) -> None:
        name = self._target.name
        self._report(Event(kind, about(name, message), time.time(), name))

    def _fail(self, error: Exception) -> None:
        if not self._has_failed:
            self._error, self._has_failed = error, True


class _Retry:
    """The state of an output that has failed."""

    def __init__(self) -> None:
        self.reason, self.due = "", 0.0
        self._backoff = Backoff()
        self._works_since: float | None = None

    def note_fault(self, reason: str) -> None:
        self.reason, self._works_since = reason, None
        self.due = time.monotonic() + self._backoff.next_pause()

    def has_held(self) -> bool:
        """Called after each good write. A video takes a second of frames before it is on disk."""
        self._works_since = self._works_since or time.monotonic()
        return time.monotonic() - self._works_since >= _PROOF_SECONDS
