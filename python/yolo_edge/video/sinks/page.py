"""One source as the live page shows it. Viewers pull frames, so none holds up the loop."""

import threading
import time
from collections import Counter, deque
from typing import Any

from yolo_edge import ops
from yolo_edge.images import encode_image
from yolo_edge.video.overlay import draw_result
from yolo_edge.video.results import Event, Result, summary
from yolo_edge.video.sinks.base import Sink

_LONG_SIDE = 960
_PICTURE_INTERVAL = 1 / 15


class View(Sink):
    draws = True

    def __init__(self, name: str | None) -> None:
        self.name = name
        self._result: Result | None = None
        self._outage: str | None = None
        self._warning: str | None = None
        self._has_ended = False
        self._arrivals: deque[float] = deque(maxlen=30)
        self._encoding = threading.Lock()
        self._picture, self._pictured, self._picture_due = b"", -1, 0.0

    def write(self, result: Result) -> None:
        self._result = result
        self._arrivals.append(time.perf_counter())

    def note(self, event: Event) -> None:
        message = event.message.removeprefix(f"{self.name}: ")
        if event.kind in ("outage", "failed", "recovered"):
            self._outage = None if event.kind == "recovered" else message
            self._arrivals.clear()
        elif event.kind in ("output_failed", "output_recovered"):
            self._warning = message if event.kind == "output_failed" else None

    def close(self, is_complete: bool) -> None:
        self._has_ended = True

    def status(self) -> dict[str, Any]:
        result = None if self._outage else self._result
        counts = self._result.counts if self._result else {}
        arrivals = self._arrivals.copy()
        span = arrivals[-1] - arrivals[0] if arrivals else 0
        return {
            "outage": self._outage,
            "warning": self._warning,
            "ended": self._has_ended,
            "index": result and result.index,
            "fps": (len(arrivals) - 1) / span if span else None,
            "latency": result and result.latency,
            "dropped": result and result.dropped,
            "counts": Counter(result.detections.labels).most_common() if result else [],
            "totals": [(name, summary(totals)) for name, totals in counts.items()],
            "size": self._result and self._result.capture.frame.size,
        }

    def picture(self) -> bytes:
        """The newest frame as JPEG, encoded once for all viewers and at most 15 times a second."""
        with self._encoding:
            result = self._result
            if result and result.index != self._pictured and time.monotonic() >= self._picture_due:
                self._pictured = result.index
                self._picture_due = time.monotonic() + _PICTURE_INTERVAL
                frame = result.capture.frame
                small, fitted = ops.letterbox(frame, min(max(frame.size), _LONG_SIDE), stride=1)
                draw_result(small, result, fitted.width / frame.width)
                self._picture = encode_image(small, ".jpg")
            return self._picture
