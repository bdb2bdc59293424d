"""The queue and the thread between the loop and one receiver of events."""

import threading
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable

from yolo_edge.errors import YoloEdgeError
from yolo_edge.terminal import log
from yolo_edge.video.pacing import Backoff
from yolo_edge.video.results import Event

TIMEOUT = 5.0
"""Seconds that a receiver may take over one event."""
_MOST_WAITING = 1000
# At the end of a stream, sending goes on while each event takes less than the first, up to the
# second in all.
_LAST_EVENT_SECONDS, _LAST_EVENTS_SECONDS = 2.0, 5.0


class Rejected(YoloEdgeError):
    """The receiver does not want this event, so sending it again would not help."""


class BaseReceiver(ABC):
    label: str
    """For messages. It holds no secret."""

    @abstractmethod
    def send(self, event: Event) -> None:
        """Returns once the receiver has the event, or raises a `YoloEdgeError`."""

    @abstractmethod
    def interrupt(self) -> None:
        """Called from another thread, to end a `send` that is waiting."""

    def rest(self) -> None:  # noqa: B027
        """Nothing more is waiting to be sent, for now."""


class Outbox:
    """Events are sent in order, and retried. When too many are waiting, the oldest is dropped."""

    def __init__(self, name: str, receiver: BaseReceiver, report: Callable[[Event], None]) -> None:
        self.dropped = 0
        self._name = name
        self._receiver, self._report = receiver, report
        self._waiting: deque[Event] = deque()
        self._changed = threading.Condition()
        self._fault: str | None = None
        self._is_closing = self._has_given_up = False
        self._thread = threading.Thread(target=self._run, name="yolo_edge-send", daemon=True)
        self._thread.start()

    def put(self, event: Event) -> None:
        if event.name == self._name and event.kind.startswith("output_"):
            return  # it is about this receiver
        with self._changed:
            if len(self._waiting) >= _MOST_WAITING:
                del self._waiting[1]  # the first is being sent
                self.dropped += 1
            self._waiting.append(event)
            self._changed.notify_all()

    def close(self) -> None:
        deadline = time.monotonic() + _LAST_EVENTS_SECONDS
        with self._changed:
            self._is_closing = True
            self._changed.notify_all()
            while self._waiting and not self._has_given_up and time.monotonic() < deadline:
                if not self._changed.wait(_LAST_EVENT_SECONDS):
                    break
            self._has_given_up = True
            self.dropped += len(self._waiting)
            is_stuck = bool(self._waiting)
        if is_stuck:
            self._receiver.interrupt()
        self._thread.join(TIMEOUT)
        if self.dropped:
            reason = f": {self._fault}" if self._fault else ""
            log.warning(
                "%s did not get %d of the events%s", self._receiver.label, self.dropped, reason
            )

    def _run(self) -> None:
        backoff = Backoff()
        while event := self._next_event():
            was_closing = self._is_closing
            if self._deliver(event):
                backoff = Backoff()
                continue
            with self._changed:
                self._has_given_up = self._has_given_up or was_closing
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._is_closing, backoff.next_pause())
        self._receiver.rest()

    def _next_event(self) -> Event | None:
        """Waits for one, and leaves it in the queue. None when the outbox is closed."""
        if not self._waiting:
            self._receiver.rest()
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._is_closing)
            return self._waiting[0] if self._waiting and not self._has_given_up else None

    def _deliver(self, event: Event) -> bool:
        """Whether the event is done with."""
        is_rejected = False
        try:
            self._receiver.send(event)
            self._note_fault(None)
        except Rejected as error:
            is_rejected = True
            self._note_fault(str(error))
        except YoloEdgeError as error:
            self._note_fault(str(error))
            return False
        with self._changed:
            self.dropped += is_rejected and not self._has_given_up
            self._waiting.popleft()
            self._changed.notify_all()
        return True

    def _note_fault(self, fault: str | None) -> None:
        if fault == self._fault or self._has_given_up:
            return
        self._fault, label = fault, self._receiver.label
        if fault:
            message = f"cannot send events to {label}: {fault}; detection goes on"
            self._report(Event("output_failed", message, time.time(), name=self._name))
        else:
            message = f"{label} gets events again; {self.dropped} were dropped so far"
            self._report(Event("output_recovered", message, time.time(), name=self._name))
