"""A first run that needs no download, camera or torch: a small INT8 model counts shapes."""

from importlib.resources import files
from pathlib import Path
from typing import Any

from yolo_edge.demo import scenes
from yolo_edge.detections import Timings
from yolo_edge.runtime.detector import Detector
from yolo_edge.terminal import tracked

MODEL = Path(str(files(__name__) / "shapes.tflite"))
"""Trained by `yolo_edge.demo.training` on generated scenes only."""
FRAMES = 240
LINE = ((0.5, 0.0), (0.5, 1.0))
"""Down the middle of the picture."""


def count_film(model: Path, video: Path) -> tuple[list[Timings], dict[str, Any]]:
    """Writes the annotated film. Returns each frame's timings, and the line's totals."""
    detector, timings = Detector(model, confidence=0.4), []
    counting = {"lines": {"middle": LINE}, "anchor": "center"}
    with detector.stream(scenes.film(FRAMES), output=video, fps=30, **counting) as results:
        for result in tracked(results, "Detecting", FRAMES):
            timings.append(result.timings)
    return timings, result.counts["middle"]
