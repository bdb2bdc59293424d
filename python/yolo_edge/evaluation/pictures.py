"""Pictures of an evaluation."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from yolo_edge.data import Sample
from yolo_edge.data.pictures import TILE, Tile
from yolo_edge.detections import Detections
from yolo_edge.drawing import contact_sheet, draw_caption
from yolo_edge.evaluation import matching
from yolo_edge.evaluation.metrics import Metrics, Ranking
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
    ranking = Ranking(samples, found, len(names))
    _save_by_confidence(folder / "confidence_curves.png", ranking, metrics.best_confidence)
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


def _save_by_confidence(path: Path, ranking: Ranking, best: float) -> None:
    from yolo_edge.charts import chart

    thresholds = np.linspace(0, 1, 201)
    precision, recall = np.array([ranking.precision_and_recall(t) for t in thresholds]).T
    with chart(path, (8, 5.5)) as axes:
        axes.plot(thresholds, precision, label="precision")
        axes.plot(thresholds, recall, label="recall")
        f1 = 2 * precision * recall / (precision + recall).clip(1e-9)
        axes.plot(thresholds, f1, color="black", linewidth=1, label="F1")
        axes.axvline(best, color="0.5", linestyle="--", label=f"best F1, at {best:.2f}")
        axes.set(xlabel="confidence threshold", xlim=(0, 1), ylim=(0, 1.02))
        axes.set_title("Precision and recall over all boxes, at IoU 0.5")
        axes.legend(bbox_to_anchor=(1, 1))


def _save_confusion(
    path: Path,
    samples: Sequence[Sample],
    found: Sequence[Detections],
    names: tuple[str, ...],
    confidence: float,
) -> None:
    from yolo_edge.charts import chart

    matrix = matching.confusion_matrix(samples, found, len(names))
    boxes = (matrix.sum(0) + matrix.sum(1))[:-1]
    present = np.count_nonzero(boxes)
    commonest = np.argsort(-boxes, kind="stable")[: min(present, _MATRIX_LIMIT)]
    shown = [*np.sort(commonest), len(names)]
    matrix, ticks = matrix[np.ix_(shown, shown)], [(*names, "background")[i][:24] for i in shown]
    # More boxes are always darker. The root keeps a rare class visible beside a common one.
    shade = np.sqrt(matrix / max(int(matrix.max()), 1))
    side = 4 + 0.22 * len(shown)
    with chart(path, (side, side)) as axes:
        axes.imshow(shade, cmap="Blues", vmin=0, vmax=1)
        for row, column in zip(*np.nonzero(matrix), strict=True):
            color = "white" if shade[row, column] > 0.55 else "black"
            axes.text(
                column, row, matrix[row, column], ha="center", va="center", color=color, size=7
            )
        axes.set_xticks(range(len(shown)), ticks, rotation=90)
        axes.set_yticks(range(len(shown)), ticks)
        part = f", {_MATRIX_LIMIT} commonest classes" if present > _MATRIX_LIMIT else ""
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
    ranked = np.argsort(np.negative(mistakes), kind="stable")
    worst = [index for index in ranked[:_WORST_SHOWN] if mistakes[index]]
    if not worst:
        path.unlink(missing_ok=True)  # an earlier model's would pass for this one's
        return
    tiles = []
    for index in worst:
        sample, tile = samples[index], Tile(samples[index])
        hits, false = (
            found[index][results[index] == kind] for kind in (matching.HIT, matching.FALSE_ALARM)
        )
        overlap = pairwise_iou(hits.xyxy, sample.xyxy) * (hits.class_id[:, None] == sample.class_id)
        missed = sample.objects
        missed[matching.greedy_matches(overlap * ~sample.crowd)] = False
        tile.draw(hits.xyxy, hits.class_id, _scored(hits, names), _GREEN)
        labels = sample.class_id[missed]
        tile.draw(sample.xyxy[missed], labels, [[names[label]] for label in labels], _YELLOW)
        tile.draw(false.xyxy, false.class_id, _scored(false, names), _RED)
        summary = (
            f"{sample.path.name[-24:]}: {missed.sum()} missed (yellow), {len(false)} false (red)"
        )
        draw_caption(tile.canvas, summary, (0, TILE), _WHITE, 0.42)
        tiles.append(tile.canvas)
    write_image(path, contact_sheet(tiles, TILE))


def _scored(found: Detections, names: tuple[str, ...]) -> list[list[str]]:
    """For each box, a caption with its score, and the score alone for where room is short."""
    scores = [f"{score:.2f}" for score in found.confidence]
    return [[f"{names[i]} {score}", score] for i, score in zip(found.class_id, scores, strict=True)]
