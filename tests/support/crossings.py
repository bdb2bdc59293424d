"""True crossings from labelled boxes, and a detector that replays given boxes through the loop."""

from types import SimpleNamespace

import numpy as np

from yolo_edge import Detections
from yolo_edge.detections import Timings
from yolo_edge.video import Engine, Stream


def true_crossings(truth, axis, place):
    """(towards lower, towards higher) coordinates, of the feet in a MOTChallenge table."""
    truth = truth[np.lexsort((truth[:, 0], truth[:, 1]))]
    feet = truth[:, 2] + truth[:, 4] / 2 if axis == 0 else truth[:, 3] + truth[:, 5]
    steps = np.diff((feet > place).astype(int))[np.diff(truth[:, 1]) == 0]
    return int((steps < 0).sum()), int((steps > 0).sum())


def pets_lines():
    """Nine lines across PETS09's frame, each as its axis, its place and its two ends."""
    vertical = {f"x{x}": (0, x, ((x, 0), (x, 576))) for x in (200, 300, 400, 500, 600)}
    horizontal = {f"y{y}": (1, y, ((768, y), (0, y))) for y in (220, 260, 300, 340)}
    return vertical | horizontal


def boxes(rows, names=("person", "car")):
    """Detections from rows of x1, y1, x2, y2, and optionally a score and a class."""
    full = np.array([[*row, *(0.9, 0)[len(row) - 4 :]] for row in rows], float).reshape(-1, 6)
    return Detections(full[:, :4], full[:, 4], full[:, 5], names)


def replay(script, size=(480, 640), confidence=0.25, names=("person", "car"), **options):
    """A stream whose detector finds the rows of `script`, one item for each frame."""
    script = list(script)
    remaining = iter(script)

    def stage(frame, with_weak_boxes):
        found = boxes(next(remaining), names)
        return found if with_weak_boxes else found[found.confidence >= confidence], Timings(0, 0, 0)

    settings = SimpleNamespace(confidence=confidence)
    engine = Engine(lambda frames: [stage], lambda frame: (frame, 1.0), lambda: settings, None)
    sizes = size if isinstance(size, list) else [size] * len(script)
    pictures = {size: np.zeros((*size, 3), np.uint8) for size in set(sizes)}
    return Stream([pictures[size] for size in sizes], engine, {"fps": 30, **options})
