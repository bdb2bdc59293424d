"""A first run that needs no download, camera or torch: shapes, found by a small INT8 model."""

from importlib.resources import files
from pathlib import Path

from yolo_edge.demo import scenes
from yolo_edge.detections import Timings
from yolo_edge.runtime.detector import Detector
from yolo_edge.terminal import tracked

MODEL = Path(str(files(__name__) / "shapes.tflite"))
"""Trained by `yolo_edge.demo.training` on generated scenes only."""
_FRAMES = 240


def detect_film(model: Path, video: Path) -> tuple[list[Timings], int]:
    """Writes the annotated film. Returns each frame's timings, and the number of boxes found."""
    detector, timings, boxes = Detector(model, confidence=0.4), [], 0
    with detector.stream(scenes.film(_FRAMES), output=video, fps=30) as results:
        for result in tracked(results, "Detecting", _FRAMES):
            timings.append(result.timings)
            boxes += len(result.detections)
    return timings, boxes
