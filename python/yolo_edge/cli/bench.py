"""Time models on this device, across thread counts, and name the setting to use."""

import shlex
from dataclasses import asdict
from itertools import product
from json import dumps
from typing import Any

from yolo_edge import checks
from yolo_edge.cli.arguments import Parser, add_runtime_options, comma_list
from yolo_edge.errors import YoloEdgeError
from yolo_edge.tables import print_table
from yolo_edge.terminal import say, tracked

EXAMPLES = """
yolo-edge bench model.tflite model.onnx
yolo-edge bench model.tflite --threads 1,4 --image photo.jpg
"""


def add_arguments(parser: Parser) -> None:
    parser.add_argument("models", nargs="+", metavar="model")
    parser.group("what to time")
    parser.option("threads", counts, "counts to try, comma-separated (default: up to all cores)")
    parser.option("seconds", float, "for each setting (default 3)")
    parser.option(
        "camera", str, "the generated frame's size (default 1280x720)", metavar="WIDTHxHEIGHT"
    )
    parser.option("image", str, "time this image instead, so that postprocessing has real work")
    parser.flag("json", "print JSON instead of a table")
    add_runtime_options(parser)


def counts(text: str) -> list[int]:
    return [int(item) for item in comma_list(text)]


def run(
    models: list[str], threads: list[int] | None = None, json: bool = False, **options: Any
) -> int:
    from yolo_edge.diagnostics import bench

    checks.number("seconds", options.get("seconds", 0), 0, 3600)
    settings, found, failures = list(product(models, threads or bench.thread_counts())), [], {}
    for model, count in tracked(settings, "Timing", len(settings)):
        try:
            if model not in failures:
                found.append(bench.measure(model, count, **options))
        except YoloEdgeError as error:  # one runtime may be missing, and the others still count
            failures[model] = str(error)
    if not found:
        raise YoloEdgeError("; ".join(failures.values()))
    for failure in failures.values():
        say(f"Left out: {failure}")
    advised = bench.recommended(found)
    if json:
        report = {
            "measurements": [asdict(item) for item in found],
            "recommended": [asdict(item) for item in advised],
            "best": asdict(advised[0]) if len(advised) == 1 else None,
        }
        print(dumps(report))
        return bool(failures)
    print("Milliseconds, as median / 99th percentile")
    rows = [
        (
            item.model,
            item.backend,
            "{}x{}".format(*item.imgsz),
            item.threads,
            *(f"{item.median[stage]:.2f} / {item.p99[stage]:.2f}" for stage in bench.STAGES),
            f"{item.fps:.1f}",
            f"{item.memory:.0f}",
        )
        for item in found
    ]
    header = ("model", "backend", "input", "threads", *bench.STAGES, "frames/s", "memory MB")
    print_table(header, rows)
    print()
    if len(advised) > 1:
        print("These differ in their weights or input size, so compare their accuracy too.")
    for item in advised:
        print(f"Use: {shlex.quote(item.model)} --threads {item.threads}")
    return bool(failures)
