"""A YOLO label file for each frame, and classes.txt."""

from pathlib import Path

import numpy as np

from yolo_edge import checks, files
from yolo_edge.errors import YoloEdgeError
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Result
from yolo_edge.video.sinks.base import Sink
from yolo_edge.video.sinks.frame_files import FrameFiles
from yolo_edge.video.sources.base import Source


class LabelFiles(Sink):
    """Never replaces a label file, which may be a person's work."""

    def __init__(self, source: Source, options: StreamOptions) -> None:
        self._folder = checks.path("labels", options.labels)
        self._names = FrameFiles(self._folder, source)
        self._has_classes = False
        for image in source.inputs:
            _refuse_existing(self._names.of_image(image).with_suffix(".txt"))

    def write(self, result: Result) -> None:
        found, path = result.detections, self._names.of(result).with_suffix(".txt")
        _refuse_existing(path)
        if not self._has_classes and not (self._folder / "classes.txt").exists():
            lines = (" ".join(name.splitlines()) + "\n" for name in found.names)
            files.write(self._folder / "classes.txt", "".join(lines))
        self._has_classes = True
        corners = found.xyxy.reshape(-1, 2, 2) / result.capture.frame.size[::-1]
        boxes = np.hstack([corners.mean(1), corners[:, 1] - corners[:, 0]])
        rows = zip(found.class_id, boxes, strict=True)
        files.write(
            path, "".join("{} {:.6f} {:.6f} {:.6f} {:.6f}\n".format(i, *box) for i, box in rows)
        )


def _refuse_existing(path: Path) -> None:
    if path.exists():
        raise YoloEdgeError(f"{path} exists, and labels are never replaced; choose another folder")


create = LabelFiles
