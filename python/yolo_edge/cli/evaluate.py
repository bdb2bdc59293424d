"""Measure the accuracy of a checkpoint or an export on a dataset."""

from typing import TYPE_CHECKING, Any

import yolo_edge
from yolo_edge.cli.arguments import DATA_HELP, MODEL_HELP, Parser, add_detector_options
from yolo_edge.tables import counted, print_table

if TYPE_CHECKING:
    from yolo_edge.evaluation import FalseAlarms, Metrics

EXAMPLES = """
yolo-edge evaluate model.tflite data.yaml --split test --output scores
yolo-edge evaluate model.tflite data.yaml --backgrounds empty-yard.mp4
"""


def add_arguments(parser: Parser) -> None:
    parser.add_argument("model", help=MODEL_HELP)
    parser.add_argument("data", nargs="?", default=None, help=DATA_HELP)
    parser.group("what to measure")
    parser.option("backgrounds", str, "a video or a folder without objects, to count false alarms")
    parser.option("split", str, "train, val (default), test or all")
    parser.option(
        "output", str, "a folder for metrics.json, PR curves, confusion and the worst images"
    )
    parser.flag("json", "print JSON instead of a table")
    add_detector_options(parser, 0.001, 0.6)


def run(json: bool = False, **options: Any) -> None:
    result = yolo_edge.evaluate(**options)
    if json:
        print(result.to_json())
    elif options["data"] is None:
        _print_false_alarms(result)
    else:
        _print(result)


def _print(metrics: "Metrics") -> None:
    rows = [(c.name, c.labels, c.precision, c.recall, c.ap50, c.ap) for c in metrics.classes]
    total = ("all", metrics.labels, metrics.precision, metrics.recall, metrics.map50, metrics.map)
    print_table(
        ("class", "labels", "precision", "recall", "mAP50", "mAP50-95"),
        [(*row[:2], *map(_score, row[2:])) for row in (*rows, total)],
    )
    print(
        f"\n{counted(metrics.images, 'image')}. "
        f"mAP50-95 by size: small {_score(metrics.map_small)}, "
        f"medium {_score(metrics.map_medium)}, large {_score(metrics.map_large)}\n"
        f"Precision and recall are at confidence {metrics.best_confidence:.3f}, where F1 is best "
        f"({metrics.f1:.3f})"
    )
    if metrics.false_alarms:
        print()
        _print_false_alarms(metrics.false_alarms)


def _print_false_alarms(alarms: "FalseAlarms") -> None:
    print(f"False alarms in {counted(alarms.images, 'background image')}\n")
    rows = [
        (
            f"{rate.confidence:g}",
            f"{rate.per_image:.4f}",
            rate.images,
            next(iter(rate.classes), "-"),
            _score(rate.recall),
        )
        for rate in alarms.by_threshold
    ]
    print_table(("confidence", "for each image", "images with any", "commonest", "recall"), rows)


def _score(value: float | None) -> str:
    return "-" if value is None else f"{value:.4f}"
