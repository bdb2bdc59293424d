"""Checks the rows that a foreign export gives on its trial run, and learns its grid from them.

Whatever the image, YOLOv5's scores lie in 0..1 and each box's centre lies by its own grid cell.
Files that only have the same shape fail that, and would otherwise give wrong boxes in silence.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yolo_edge import limits
from yolo_edge.errors import YoloEdgeError
from yolo_edge.ops.sizes import Size

Rows = NDArray[np.float32]
_STRIDES = (4, 8, 16, 32, 64)
_USUAL_STRIDES, _USUAL_ANCHORS = (8, 16, 32), 3
_ROWS_CHECKED = 1000
_SHARE_BY_THEIR_CELLS = 0.9
_ROUNDING = 0.02
EXPORT_AGAIN = "Export it again from its .pt file, with `yolo-edge export`"


class Form(NamedTuple):
    """What a trial run shows about a file's output."""

    kind: str
    """A key of `heads.HEADS`."""
    classes: int
    strides: tuple[int, ...]
    needs_nms: bool = True
    is_yolox: bool = False


def yolov5_form(rows: Rows, size: Size, step: float) -> Form:
    """`rows` is (boxes, 5 + classes), in real numbers that were stored in multiples of `step`."""
    classes = rows.shape[1] - 5
    layouts = _layouts(len(rows), rows.shape[1], size)
    if not rows.any():  # nothing can be learnt from these
        return Form("boxes", classes, layouts[0][0])
    check_scores(rows, step)
    chosen = np.linspace(0, len(rows) - 1, min(len(rows), _ROWS_CHECKED)).astype(int)
    sample = rows[chosen]
    for strides, anchors in layouts:
        for every_cell in cell_orders(size, strides, anchors):
            cells = every_cell[chosen]
            for unit in (np.ones(2), np.array(size[::-1])):
                if follows(sample[:, :2] * unit, cells, step * unit):
                    _check_other_columns(sample, cells, unit, step)
                    return Form("unit-boxes" if unit[0] > 1 else "boxes", classes, strides)
                if are_places((sample[:, :2] + sample[:, 2:4]) / 2 * unit, cells, step * unit):
                    raise _corners_error()
    raise YoloEdgeError(
        "its boxes do not follow YOLOv5's grid, so they are probably undecoded: offsets that still "
        f"need the grid and the anchors. {EXPORT_AGAIN}"
    )


def grids(size: Size) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each run of strides that an input of this size could have, with its number of cells."""
    for end in range(len(_STRIDES) + 1):
        for start in range(end):
            strides = _STRIDES[start:end]
            if size[0] % strides[-1] == size[1] % strides[-1] == 0:
                yield strides, sum((size[0] // s) * (size[1] // s) for s in strides)


def _layouts(boxes: int, columns: int, size: Size) -> list[tuple[tuple[int, ...], int]]:
    """The strides and anchors for each cell that would give so many rows, the usual ones first."""
    layouts = []
    for strides, cells in grids(size):
        if boxes % cells == 0 and 1 < boxes // cells <= limits.ANCHORS_PER_LEVEL:
            layouts.append((strides, boxes // cells))
    if not layouts or columns < 6:
        raise YoloEdgeError(
            f"it is not a detector of a known family: an output of {boxes} by {columns} does not "
            f"fit a {size[0]}x{size[1]} input. It may end in NMS"
        )
    return sorted(layouts, key=lambda item: (item[1] != _USUAL_ANCHORS, item[0] != _USUAL_STRIDES))


def check_scores(rows: Rows, step: float) -> None:
    if not np.isfinite(rows).all():
        raise YoloEdgeError("it gives NaN or infinity on a blank image")
    slack = _ROUNDING + step
    if rows[:, 4].min() < -slack or rows[:, 4].max() > 1 + slack:
        raise YoloEdgeError(
            "its objectness leaves 0..1, so its rows are probably undecoded logits, or in another "
            f"order than centre, size, objectness, classes. {EXPORT_AGAIN}"
        )
    if rows[:, 5:].min() < -slack or rows[:, 5:].max() > 1 + slack:
        raise YoloEdgeError(
            "its class columns leave 0..1, so some are not scores. They may be landmarks, "
            "keypoints, angles or masks; only plain detectors are supported"
        )


def cell_orders(size: Size, strides: tuple[int, ...], anchors: int) -> Iterator[Rows]:
    """Each row's cell as its centre's x and y, and its stride, in each order that exporters use."""
    levels = []
    for stride in strides:
        y, x = (np.indices((size[0] // stride, size[1] // stride)).reshape(2, -1) + 0.5) * stride
        levels.append(np.column_stack([x, y, np.full(len(x), stride)]))
    for ordered in (levels, levels[::-1]):
        yield np.concatenate([np.tile(level, (anchors, 1)) for level in ordered])
        yield np.concatenate([np.repeat(level, anchors, 0) for level in ordered])


def follows(points: NDArray[np.floating], cells: Rows, step: NDArray[np.floating]) -> bool:
    """A centre can be at most one stride from that of its cell."""
    reach = cells[:, 2:] * (1 + _ROUNDING) + 2 * step
    is_near = (np.abs(points - cells[:, :2]) <= reach).all(1)
    return bool(is_near.mean() >= _SHARE_BY_THEIR_CELLS)


def are_places(points: NDArray[np.floating], cells: Rows, step: NDArray[np.floating]) -> bool:
    """Whether they lie around their cells, and move with them: in a tiny image, all is near."""
    varies = (points.std(0) > cells[:, :2].std(0) / 2).all()
    return bool(varies) and follows(points, cells * (1, 1, 2), step)


def _check_other_columns(
    sample: Rows, cells: Rows, unit: NDArray[np.floating], step: float
) -> None:
    """No other pair of columns may be a place in the image."""
    if are_places(sample[:, 2:4] * unit, cells, step * unit):
        raise _corners_error()
    for column in range(5, min(sample.shape[1] - 1, 12)):
        if are_places(sample[:, column : column + 2] * unit, cells, step * unit):
            raise YoloEdgeError(
                "some of its class columns follow the grid, so they are landmarks or keypoints; "
                "only plain detectors are supported"
            )


def _corners_error() -> YoloEdgeError:
    return YoloEdgeError(f"its boxes are corners, not YOLOv5's centre and size. {EXPORT_AGAIN}")
