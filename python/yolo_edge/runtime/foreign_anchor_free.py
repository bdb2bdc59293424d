"""Recognises, from a trial run, the outputs of the families that have no anchors.

YOLOv5u, YOLOv8, YOLO11 and YOLO26 give a box and class scores for each cell, or only their best
boxes. YOLOX gives offsets from each cell. What only has the same shape is refused.
"""

from collections.abc import Sequence

import numpy as np

from yolo_edge.errors import YoloEdgeError
from yolo_edge.ops.sizes import Size
from yolo_edge.runtime.foreign_rows import Form, Rows, are_places, cell_orders, check_scores, grids
from yolo_edge.runtime.heads import UNIT

_USUAL_STRIDES = (8, 16, 32)
_MOST_RANKED = 3000
_LARGEST_UNIT_COORDINATE = 4
_LARGEST_OFFSET = 8  # of most of YOLOX's numbers, which are in strides or are logarithms
_ROUNDING = 0.02
_MOST = 0.9
# On a blank image a class scores next to nothing, and an angle does not.
_LEAST_ANGLE, _ANGLE_TO_SCORES = 0.05, 20


def anchor_free_form(
    output: Rows,
    size: Size,
    step: float,
    names: Sequence[str] | None,
    is_ultralytics: bool,
    is_channels_last: bool,
) -> Form | None:
    """None if the output's shape is not one of theirs. `step` is its quantisation's, or 0."""
    if not np.isfinite(output).all():
        raise YoloEdgeError("it gives NaN or infinity on a blank image")
    by_cells = {cells: run for run, cells in grids(size) if set(_USUAL_STRIDES) <= set(run)}
    if is_ultralytics:  # whose modified models may have any levels
        by_cells = {cells: run for run, cells in grids(size)} | by_cells
    rows, columns = output.shape
    is_other_way_round = names is not None and columns == 4 + len(names) != rows
    if columns in by_cells and not is_other_way_round:
        return _scored_form(output.T, "columns", by_cells[columns], size, step)
    if columns == 6 and _is_ranked(output, step, is_ultralytics):
        return _ranked_form(output, names, is_channels_last)
    if rows not in by_cells:
        return None
    if is_ultralytics or _are_corners(output, step):
        return _scored_form(output, "rows", by_cells[rows], size, step)
    return _yolox_form(output, by_cells[rows], size, step)


def _scored_form(rows: Rows, order: str, strides: tuple[int, ...], size: Size, step: float) -> Form:
    cells, are_corners = next(cell_orders(size, strides, 1)), _are_corners(rows, step)
    centers = (rows[:, :2] + rows[:, 2:4]) / 2 if are_corners else rows[:, :2]
    is_unit = np.quantile(centers, _MOST) < _LARGEST_UNIT_COORDINATE
    unit = np.array(size[::-1] if is_unit else (1, 1), np.float32)
    if not _moves_with(centers * unit, cells):
        raise YoloEdgeError(
            "its boxes do not follow its grid, so they are probably undecoded. Export it again "
            "with its own exporter's default settings"
        )
    _refuse_other_numbers(rows[:, 4:], cells, unit, step)
    kind = f"corner-{order}" if are_corners else order
    # Only the heads that need no NMS give corners.
    return Form(UNIT * int(is_unit) + kind, rows.shape[1] - 4, strides, needs_nms=not are_corners)


def _are_corners(rows: Rows, step: float) -> bool:
    """Far from the origin, a width is less than the centre's x; a right edge never is."""
    moves = rows[:, 0].std() > 0 and rows[:, 2].std() > rows[:, 0].std() / 2
    is_ordered = (rows[:, 2:4] >= rows[:, :2] - step).all(1).mean() >= _MOST
    return bool(moves and is_ordered and np.corrcoef(rows[:, 0], rows[:, 2])[0, 1] > 0.5)


def _moves_with(points: Rows, cells: Rows) -> bool:
    """A box of these heads may reach 16 strides from its cell, so only the trend is sure."""
    offsets = np.abs(points - cells[:, :2]) / cells[:, 2:]
    return bool((points.std(0) > cells[:, :2].std(0) / 4).all() and np.median(offsets) < 8)


def _refuse_other_numbers(scores: Rows, cells: Rows, unit: Rows, step: float) -> None:
    slack = _ROUNDING + step
    pairs = (scores[:, at : at + 2] for at in range(scores.shape[1] - 1))
    has_places = any(are_places(pair * unit, cells * (1, 1, 4), step * unit) for pair in pairs)
    if has_places or scores.min() < -slack or scores.max() > 1 + slack:
        raise YoloEdgeError(
            "some of its numbers are not class scores, so it is probably a pose, segmentation or "
            "oriented-box model; only plain detectors are supported"
        )
    usual = np.median(scores, axis=0)
    if len(usual) > 1 and usual[-1] > max(_LEAST_ANGLE, _ANGLE_TO_SCORES * usual[:-1].max()):
        raise YoloEdgeError(
            "its last number looks like an angle, so it is probably an oriented-box model; only "
            "plain detectors are supported"
        )


def _is_ranked(rows: Rows, step: float, is_ultralytics: bool) -> bool:
    scores, classes = rows[:, 4], rows[:, 5]
    is_sorted = (np.diff(scores) <= step + 1e-3).all() and scores.max() <= 1 + _ROUNDING + step
    are_whole = (np.abs(classes - classes.round()) <= step).all()
    has_boxes = (rows[:, 2:4] > rows[:, :2]).all(1).mean() >= _MOST
    return bool(
        len(rows) <= _MOST_RANKED and is_sorted and are_whole and (is_ultralytics or has_boxes)
    )


def _ranked_form(rows: Rows, names: Sequence[str] | None, is_channels_last: bool) -> Form:
    if names is None:
        raise YoloEdgeError(
            "it ends in top-k or NMS, and its metadata, which would give its classes, is missing. "
            "Export it again; an OpenVINO model needs its metadata.yaml beside it"
        )
    # After NMS, a blank image leaves no box to judge by. TFLite files are the ones in 0..1.
    reach = np.abs(rows[:, :4]).max()
    is_unit = reach < _LARGEST_UNIT_COORDINATE if reach else is_channels_last
    return Form(UNIT * int(is_unit) + "ranked", len(names), _USUAL_STRIDES, needs_nms=False)


def _yolox_form(rows: Rows, strides: tuple[int, ...], size: Size, step: float) -> Form:
    cells = next(cell_orders(size, strides, 1))
    is_placed = any(_moves_with(rows[:, :2] * unit, cells) for unit in (1, np.array(size[::-1])))
    is_small = np.quantile(np.abs(rows[:, :4]), _MOST) < _LARGEST_OFFSET
    follows_cells = is_placed and np.corrcoef(rows[:, 0], cells[:, 0])[0, 1] > _MOST
    if follows_cells or not is_small or rows.shape[1] < 6:
        raise YoloEdgeError(
            "it is an anchor-free model with decoded rows and no metadata, as YOLOv6 is, so how "
            "it wants its input is not known. For YOLOX, export it without decoding, the default"
        )
    check_scores(rows, step)
    return Form("offsets", rows.shape[1] - 5, strides, is_yolox=True)
