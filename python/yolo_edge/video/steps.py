"""The user's own steps, between detection and the outputs."""

from collections.abc import Sequence

from yolo_edge.detections import Detections
from yolo_edge.errors import YoloEdgeError
from yolo_edge.video.options import Step
from yolo_edge.video.results import Result


def run_steps(steps: Sequence[Step], result: Result) -> Result:
    for step in steps:
        result = step(result)
        if not isinstance(result, Result):
            raise _wrong_kind(step, "must return the Result, changed or not", result)
        if not isinstance(result.detections, Detections):
            raise _wrong_kind(step, "must leave Detections in the result", result.detections)
    return result


def _wrong_kind(step: Step, demand: str, given: object) -> YoloEdgeError:
    name = getattr(step, "__name__", type(step).__name__)
    return YoloEdgeError(f"the step {name} {demand}, but it gave {type(given).__name__}")
