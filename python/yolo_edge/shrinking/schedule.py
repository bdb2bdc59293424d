"""How far the next stage goes, given how the earlier ones did."""

import math
from typing import NamedTuple

from yolo_edge.shrinking.run import ShrinkRun, Stage

_FIRST_STEP, _STEP = 1.8, 1.5  # how much faster than the one before it a stage is
_LEAST_STEP = 1.1
_NEAR_MISS = 0.5  # points beyond the budget that more training may win back
# After a miss. A high rate mends large cuts, but it also wears away what the model knew.
_GENTLE_RATE = 0.25


class Step(NamedTuple):
    base: Stage
    """The stage whose checkpoint the next one begins from."""
    speedup: float
    """Over the starting model."""
    rate_share: float = 1.0
    """Of the learning rate."""


def next_step(run: ShrinkRun) -> Step | None:
    """None when the run is over."""
    last = run.stages[-1]
    if last.number >= run.options.stages:
        return None
    if run.options.speedup is not None:
        return None if run.is_fast_enough(last) else _towards(run.options.speedup, run)
    misses = [stage for stage in run.stages[1:] if run.shortfall(stage) > 0]
    if last in misses and run.shortfall(last) <= _NEAR_MISS:
        return Step(last, last.predicted_speedup, _GENTLE_RATE)
    base = run.best_stage or run.stages[0]
    reached = base.predicted_speedup
    too_far = [stage.predicted_speedup for stage in misses if stage.predicted_speedup > reached]
    if not too_far:
        return Step(base, reached * (_STEP if base.number else _FIRST_STEP))
    halfway = math.sqrt(reached * min(too_far))
    return Step(base, halfway, _GENTLE_RATE) if halfway >= _LEAST_STEP * reached else None


def _towards(speedup: float, run: ShrinkRun) -> Step:
    """In equal steps, each about as large as the usual first one, if there are stages enough."""
    last = run.stages[-1]
    remaining = speedup / last.predicted_speedup
    steps = min(round(math.log(remaining, _FIRST_STEP)), run.options.stages - last.number)
    return Step(last, last.predicted_speedup * remaining ** (1 / max(steps, 1)))
