"""Pictures of a dataset."""

import random
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from yolo_edge import ops
from yolo_edge.data.dataset import Sample
from yolo_edge.data.survey import Survey
from yolo_edge.drawing import Color, contact_sheet, draw_boxes
from yolo_edge.errors import YoloEdgeError
from yolo_edge.images import read_image, write_image

TILE = 480
_SHEET_SAMPLES = 12
_CLASSES_SHOWN = 40
_POINTS_SHOWN = 20_000


class Tile:
    """A sample's image, shrunk before anything is drawn so that captions stay readable."""

    def __init__(self, sample: Sample) -> None:
        self.canvas, fitted = ops.letterbox(read_image(sample.path), (TILE, TILE))
        self._scale = fitted.width / fitted.frame_width
        self._offset = np.array([fitted.left, fitted.top] * 2)

    def draw(
        self,
        xyxy: NDArray[np.float32],
        class_id: NDArray[np.int64],
        captions: Sequence[Sequence[str]],
        color: Color | None = None,
    ) -> None:
        draw_boxes(self.canvas, xyxy * self._scale + self._offset, class_id, captions, color)


def save_samples(survey: Survey, path: Path) -> None:
    samples, tiles = survey.samples, []
    for sample in random.Random(0).sample(samples, min(_SHEET_SAMPLES, len(samples))):
        with suppress(YoloEdgeError):  # the survey has reported it
            tile = Tile(sample)
            captions = [[survey.dataset.names[index]] for index in sample.class_id]
            tile.draw(sample.xyxy, sample.class_id, captions)
            tiles.append(tile.canvas)
    if tiles:
        write_image(path, contact_sheet(tiles, TILE))


def save_distributions(survey: Survey, path: Path) -> None:
    from yolo_edge.charts import chart, plain_log_axes

    samples = survey.samples
    counts = np.array(survey.counts(samples)["boxes_by_class"])
    shown = np.argsort(-counts, kind="stable")[:_CLASSES_SHOWN]
    sizes = np.concatenate(
        [(s.xyxy[:, 2:] - s.xyxy[:, :2])[s.objects] / max(s.height, s.width) for s in samples]
    )
    sizes = sizes[:: len(sizes) // _POINTS_SHOWN + 1]
    with chart(path, (12, max(4.5, 0.18 * len(shown))), columns=2) as (classes, boxes):
        classes.barh(range(len(shown)), counts[shown])
        classes.set_yticks(range(len(shown)), [survey.dataset.names[i][:30] for i in shown])
        classes.invert_yaxis()
        part = "" if len(shown) == len(counts) else f" ({len(shown)} commonest of {len(counts)})"
        classes.set(title=f"Boxes by class{part}", xlabel="boxes")
        boxes.scatter(*sizes.T, s=6, alpha=0.3, linewidths=0)
        boxes.set(
            title="Box sizes, as shares of the image's long side", xlabel="width", ylabel="height"
        )
        if len(sizes):  # a logarithmic axis needs a value
            plain_log_axes(boxes)
