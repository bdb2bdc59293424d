"""Draws a result: its zones, lines and totals, its trails, and its boxes."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from yolo_edge.drawing import Color, Painter, class_color
from yolo_edge.extras import needs
from yolo_edge.ops.frames import Pixels
from yolo_edge.points import Point
from yolo_edge.video.results import Result, summary

with needs("cv2"):
    import cv2

_LINE: Color = (0, 230, 255)
_ZONE: Color = (255, 220, 120)
_IGNORED: Color = (150, 150, 150)
_ARROW_LENGTH = 22  # in line widths


def draw_result(canvas: Pixels, result: Result, scale: float = 1.0) -> None:
    """In place. `canvas` is the result's frame, resized by `scale`."""
    overlay, found, painter = result.overlay, result.detections, Painter(canvas)
    boxes = found.xyxy * scale
    painter.keep_clear(boxes)

    def outline(points: Sequence[Point], color: Color, is_closed: bool) -> NDArray[np.int32]:
        corners: NDArray[np.int32] = (np.array(points) * scale).round().astype(np.int32)
        cv2.polylines(canvas, [corners], is_closed, color, painter.thickness, cv2.LINE_AA)
        return corners

    for points in overlay.ignored:
        outline(points, _IGNORED, is_closed=True)
    for track_id in () if found.track_id is None else found.track_id.tolist():
        if track_id in overlay.trails:
            outline(overlay.trails[track_id], class_color(track_id), is_closed=False)
    titles = []
    for name, points in overlay.zones.items():
        titles.append((name, outline(points, _ZONE, is_closed=True), _ZONE))
    for name, points in overlay.lines.items():
        ends = outline(points, _LINE, is_closed=False)
        _draw_arrow(canvas, ends, painter.thickness)
        titles.append((name, ends, _LINE))
    for name, corners, color in titles:
        x, y = min(corners.tolist(), key=lambda corner: (corner[1], corner[0]))
        painter.title(f"{name}: {summary(result.counts.get(name, {}))}", (x, y), color)
    painter.boxes(
        boxes, found.class_id if found.track_id is None else found.track_id, found.captions()
    )


def _draw_arrow(canvas: Pixels, ends: NDArray[np.int32], thickness: int) -> None:
    """From the middle of a line towards its "in" side."""
    along = (ends[1] - ends[0]).astype(float)
    inwards = np.array([-along[1], along[0]]) / max(float(np.hypot(*along)), 1)
    middle = ends.mean(0)
    tip = middle + _ARROW_LENGTH * thickness * inwards
    start, end = (point.round().astype(int).tolist() for point in (middle, tip))
    cv2.arrowedLine(canvas, start, end, _LINE, thickness, cv2.LINE_AA, tipLength=0.35)
