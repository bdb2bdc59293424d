"""One camera's outages: when one begins and ends, what to report, and when to try again."""

import time
from collections.abc import Callable

from yolo_edge.errors import YoloEdgeError
from yolo_edge.terminal import log
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.pacing import Backoff
from yolo_edge.video.sources.base import Absent

_MOST_REASONS = 16


class Outages:
    """`report(kind, message)` makes an event."""

    def __init__(
        self, label: str, options: StreamOptions, report: Callable[[str, str], None]
    ) -> None:
        self._label, self._options, self._report = label, options, report
        self._backoff = Backoff()
        self._waiting_since: float | None = None
        self._last_frame = time.monotonic()
        self._began: float | None = None
        self._reason = ""
        self._reasons: set[str] = set()
        self._has_tried = False

    def expect_frame(self) -> None:
        """Starts the time-out. It does not run while the reader itself is waiting for room."""
        self._waiting_since = time.monotonic()

    def note_frame(self) -> bool:
        """Whether this frame ends an outage."""
        now, was_down = time.monotonic(), self._began is not None
        if was_down:
            self._report("recovered", f"{self._label} is back after {now - self._last_frame:.1f} s")
            self._began, self._reasons, self._backoff = None, set(), Backoff()
        self._waiting_since, self._last_frame = None, now
        return was_down

    def note_fault(self, error: BaseException) -> None:
        """Each reason is told once in an outage. That the source is still absent is only logged."""
        self._waiting_since, self._has_tried = None, True
        self._reason = reason = str(error)
        is_new = reason not in self._reasons and len(self._reasons) < _MOST_REASONS
        if self._began is None:
            self._began = time.monotonic()
            self._report("outage", reason)
        elif is_new and isinstance(error, Absent):
            log.warning("%s", reason)
        elif is_new:
            self._report("outage", reason)
        if is_new:
            self._reasons.add(reason)

    def next_pause(self) -> float:
        return self._backoff.next_pause()

    def watch(self) -> bool:
        """Raises when it is time to give up. True if there was a try since the last call."""
        now, timeout, patience = time.monotonic(), self._options.timeout, self._options.reconnect
        since = self._waiting_since
        if self._began is None and since is not None and now - since > timeout:
            self.note_fault(Absent(f"{self._label}: no frame for {timeout:g} s"))
        if self._began is not None and patience is not None:  # noqa: SIM102
            if time.monotonic() - self._began >= patience:
                raise YoloEdgeError(f"{self._reason}; gave up after {patience:g} s")
        has_tried, self._has_tried = self._has_tried, False
        return has_tried
