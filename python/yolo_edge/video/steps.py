"""What happens to one source's results between detection and the outputs, in frame order."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from yolo_edge.detections import Detections
from yolo_edge.errors import YoloEdgeError
from yolo_edge.video.engine import Engine
from yolo_edge.video.feed import Feed
from yolo_edge.video.options import Step
from yolo_edge.video.results import Event, Result
from yolo_edge.video.sinks.base import Target

if TYPE_CHECKING:
    from yolo_edge.video.alerts import Alerts
    from yolo_edge.video.counting.step import Counting


class Steps:
    """Tracking and counting, then the user's own steps, then alerts.

    Their modules are imported only when asked for. `report` takes events from other threads.
    """

    def __init__(
        self, feed: Feed, target: Target, engine: Engine, report: Callable[[Event], None]
    ) -> None:
        options = feed.options
        self._own = options.steps
        self._counting: Counting | None = None
        self.alerts: Alerts | None = None
        if options.tracks or options.ignore:
            from yolo_edge.video.counting import step

            self._counting = step.Counting(options, lambda: engine.settings().confidence)
        if self._counting and options.alerts is not None:
            from yolo_edge.video import alerts

            self.alerts = alerts.Alerts(feed, target, self._counting, report)

    def __call__(self, result: Result) -> Result:
        capture = result.capture
        if self._counting:
            result = self._counting(result)
        result = _run_own(self._own, result)
        if self.alerts:
            was_edited = capture.was_opened or result.capture is not capture
            result = self.alerts.see(result, was_edited)
        return result


def _run_own(steps: Sequence[Step], result: Result) -> Result:
    for step in steps:
        result = step(result)
        if not isinstance(result, Result):
            raise _wrong_kind(step, "must return the Result, changed or not", result)
        if not isinstance(result.detections, Detections):
            raise _wrong_kind(step, "must leave Detections in the result", result.detections)
        for event in result.events:
            if not isinstance(event, Event):
                raise _wrong_kind(step, "must leave only Events in the result's events", event)
    return result


def _wrong_kind(step: Step, demand: str, given: object) -> YoloEdgeError:
    name = getattr(step, "__name__", type(step).__name__)
    return YoloEdgeError(f"the step {name} {demand}, but it gave {type(given).__name__}")
