"""Pictures of an evaluation."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from yolo_edge.data import Sample
from yolo_edge.data.pictures import TILE, Tile
from yolo_edge.detections import Detections
from yolo_edge.drawing import contact_sheet, draw_caption
from yolo_edge.evaluation import matching
from yolo_edge.evaluation.metrics import Metrics
from yolo_edge.images import write_image
from yolo_edge.ops.overlap import pairwise_iou

_WORST_SHOWN = 12
_LEGEND_LIMIT = 12
_MATRIX_LIMIT = 40
_GREEN, _RED, _YELLOW, _WHITE = (90, 230, 90), (110, 110, 255), (60, 230, 255), (255, 255, 255)


def save_pictures(
    folder: Path,
    metrics: Metrics,
    samples: Sequence[Sample],
    found: Sequence[Detections],
    names: tuple[str, ...],
) -> None:
    sure = [detections[detections.confidence >= metrics.best_confidence] for detections in found]
    _save_worst(folder / "worst_images.jpg", samples, sure, names)
    _save_curves(folder / "pr_curves.png", metrics)
    _save_confusion(folder / "confusion_matrix.png", samples, sure, names, metrics.best_confidence)


def _save_curves(path: Path, metrics: Metrics) -> None:
    from yolo_edge.charts import chart

    recall, few = np.linspace(0, 1, 101), len(metrics.classes) <= _LEGEND_LIMIT
    with chart(path, (8, 5.5)) as axes:
        lines = axes.plot(recall, metrics.curves.T, linewidth=1, color=None if few else "0.8")
        lines += axes.plot(recall, metrics.curves.mean(0), color="black", linewidth=2.5)
        captions = [f"{item.name[:30]} {item.ap50:.3f}" for item in metrics.classes if few]
        captions.append(f"all classes {metrics.map50:.3f}")
        axes.legend(lines[-len(captions) :], captions, title="AP50", bbox_to_anchor=(1, 1))
        axes.set(xlabel="recall", ylabel="precision", xlim=(0, 1), ylim=(0, 1.02))
        axes.set_title("Precision and recall at IoU 0.5")


def _save_confusion(
    path: Path,
    samples: Sequence[Sample],
    found: Sequence[Detections],
    names: tuple[str, ...],
    confidence: float,
) -> None:
    from yolo_edge.charts import chart

    matrix = matching.confusion_matrix(samples, found, len(names))
    shown = [*np.sort(np.argsort(-matrix[:-1].sum(1), kind="stable")[:_MATRIX_LIMIT]), len(names)]
    matrix, ticks = matrix[np.ix_(shown, shown)], [(*names, "background")[i][:24] for i in shown]
    share = matrix / matrix.sum(1, keepdims=True).clip(1)
    side = 4 + 0.22 * len(shown)
    with chart(path, (side, side)) as axes:
        axes.imshow(share, cmap="Blues", vmin=0, vmax=1)
        for row, column in zip(*np.nonzero(matrix), strict=True):
            color = "white" if share[row, column] > 0.55 else "black"
            axes.text(
                column, row, matrix[row, column], ha="center", va="center", color=color, size=7
            )
        axes.set_xticks(range(len(shown)), ticks, rotation=90)
        axes.set_yticks(range(len(shown)), ticks)
        part = f", {_MATRIX_LIMIT} commonest classes" if len(names) > _MATRIX_LIMIT else ""
        axes.set(
            xlabel="detected", ylabel="labelled", title=f"At confidence {confidence:.2f}{part}"
        )


def _save_worst(
    path: Path, samples: Sequence[Sample], found: Sequence[Detections], names: tuple[str, ...]
) -> None:
    """The images with the most mistakes: hits green, false alarms red, missed labels yellow."""
    results = [matching.outcomes(*pair) for pair in zip(samples, found, strict=True)]
    mistakes = [
        sample.objects.sum()
        - (outcome == matching.HIT).sum()
        + (outcome == matching.FALSE_ALARM).sum()
        for sample, outcome in zip(samples, results, strict=True)
    ]
    tiles = []
    for index in np.argsort(np.negative(mistakes), kind="stable")[:_WORST_SHOWN]:
        sample, tile = samples[index], Tile(samples[index])
        hits, false = (
            found[index][results[index] == kind] for kind in (matching.HIT, matching.FALSE_ALARM)
        )
        overlap = pairwise_iou(hits.xyxy, sample.xyxy) * (hits.class_id[:, None] == sample.class_id)
        missed = sample.objects
        missed[matching.greedy_matches(overlap * ~sample.crowd)] = False
        tile.draw(hits.xyxy, hits.class_id, names, _GREEN)
        tile.draw(sample.xyxy[missed], sample.class_id[missed], names, _YELLOW)
        tile.draw(false.xyxy, false.class_id, names, _RED)
        summary = (
            f"{sample.path.name[-24:]}: {missed.sum()} missed (yellow), {len(false)} false (red)"
        )
        draw_caption(tile.canvas, summary, (0, TILE), _WHITE, 0.42)
        tiles.append(tile.canvas)
    write_image(path, contact_sheet(tiles, TILE))
