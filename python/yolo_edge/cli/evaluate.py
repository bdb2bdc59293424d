"""Measure the accuracy of a checkpoint or an export on a dataset."""

from typing import TYPE_CHECKING, Any

import yolo_edge
from yolo_edge.cli.arguments import DATA_HELP, Parser, add_detector_options
from yolo_edge.tables import print_table

if TYPE_CHECKING:
    from yolo_edge.evaluation import Metrics


def add_arguments(parser: Parser) -> None:
    parser.add_argument("model", help="an export, a checkpoint or a published name")
    parser.add_argument("data", help=DATA_HELP)
    parser.option("split", str, "train, val (default), test or all")
    parser.option(
        "output", str, "a folder for metrics.json, PR curves, confusion and the worst images"
    )
    parser.flag("json", "print JSON instead of a table")
    add_detector_options(parser, 0.001, 0.6)


def run(json: bool = False, **options: Any) -> None:
    metrics = yolo_edge.evaluate(**options)
    if json:
        print(metrics.to_json())
    else:
        _print(metrics)


def _print(metrics: "Metrics") -> None:
    rows = [(c.name, c.labels, c.precision, c.recall, c.ap50, c.ap) for c in metrics.classes]
    total = ("all", metrics.labels, metrics.precision, metrics.recall, metrics.map50, metrics.map)
    print_table(
        ("class", "labels", "precision", "recall", "mAP50", "mAP50-95"),
        [(*row[:2], *map(_score, row[2:])) for row in (*rows, total)],
    )
    print(
        f"\n{metrics.images} images. mAP50-95 by size: small {_score(metrics.map_small)}, "
        f"medium {_score(metrics.map_medium)}, large {_score(metrics.map_large)}\n"
        f"Precision and recall are at confidence {metrics.best_confidence:.3f}, where F1 is best "
        f"({metrics.f1:.3f})"
    )


def _score(value: float | None) -> str:
    return "-" if value is None else f"{value:.4f}"
