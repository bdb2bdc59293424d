"""Times the stages as INT8 TFLite, and shows them as a table and a plot."""

import csv
import io
import statistics
import time
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from yolo_edge import files
from yolo_edge.charts import chart
from yolo_edge.data import Dataset
from yolo_edge.errors import blame
from yolo_edge.exporters import export_with_report
from yolo_edge.images import read_image
from yolo_edge.runtime.detector import Detector
from yolo_edge.shrinking.run import ShrinkRun, Stage
from yolo_edge.tables import table

_ROUNDS, _FRAMES = 7, 8
# Few calibration images are enough, since the ranges do not change the speed.
_FOR_TIMING = {"calibration_images": 4, "check_images": 1, "max_accuracy_loss": 100}


def measure(run: ShrinkRun, dataset: Dataset) -> None:
    """The stages take turns, so that a drift in the machine's speed falls on all alike."""
    frames = [read_image(sample.path) for sample in dataset.split("val")[:_FRAMES]]
    detectors = []
    with blame("cannot write a trial file", OSError), TemporaryDirectory() as folder:
        for stage in run.stages:
            source, output = run.checkpoint(stage.number), Path(folder, f"{stage.number}.tflite")
            report = export_with_report(
                source, "tflite", precision="int8", data=dataset, output=output, **_FOR_TIMING
            )
            stage.size_bytes = report.size_bytes
            detectors.append(Detector(output, threads=1))
    times: list[list[float]] = [[] for _ in detectors]
    for _ in range(_ROUNDS):
        for detector, taken in zip(detectors, times, strict=True):
            for frame in frames:
                start = time.thread_time()  # which other programs do not add to
                detector(frame)
                taken.append(time.thread_time() - start)
    for stage, taken in zip(run.stages, times, strict=True):
        stage.latency = 1e3 * statistics.median(taken)


def as_text(run: ShrinkRun) -> str:
    start, best = run.stages[0], run.best_stage
    scores = _scores(run)
    remarks = {start.number: " (start)"}
    if best:
        remarks[best.number] = " (best)"
    header = ("stage", "input", *scores, "INT8 ms", "speed", "INT8 MB", "M multiply-adds")
    rows = [
        (
            f"{stage.number}{remarks.get(stage.number, '')}",
            stage.imgsz,
            *(f"{values[stage.number]:.1f}" for values in scores.values()),
            f"{stage.latency or 0:.2f}",
            f"{(start.latency or 0) / (stage.latency or 1):.2f}x",
            f"{(stage.size_bytes or 0) / 1e6:.2f}",
            f"{stage.multiply_adds / 1e6:.0f}",
        )
        for stage in run.stages
    ]
    return table(header, rows)


def save(run: ShrinkRun) -> None:
    text = io.StringIO()
    writer = csv.DictWriter(text, [*asdict(run.stages[0]), "best"])
    writer.writeheader()
    writer.writerows({**asdict(stage), "best": stage is run.best_stage} for stage in run.stages)
    files.write(run.folder / "stages.csv", text.getvalue())
    _plot(run)


def _scores(run: ShrinkRun) -> dict[str, list[float]]:
    """In points, for each stage."""
    if not run.has_labels:
        return {
            "agreement, F1": [100 * stage.f1 for stage in run.stages],
            "agreement, mAP50-95": [100 * stage.map for stage in run.stages],
        }
    scores = {"val mAP50-95": [100 * stage.map for stage in run.stages]}
    if run.stages[0].test_map is not None:
        scores["test mAP50-95"] = [100 * (stage.test_map or 0) for stage in run.stages]
    return scores


def _costs(stage: Stage) -> dict[str, float]:
    return {
        "INT8 latency on one thread, ms": stage.latency or 0,
        "INT8 file, MB": (stage.size_bytes or 0) / 1e6,
        "million multiply-adds": stage.multiply_adds / 1e6,
    }


def _plot(run: ShrinkRun) -> None:
    scores, best = _scores(run), run.best_stage
    deciding_name, deciding = next(iter(scores.items()))
    least_allowed = deciding[0] + run.shortfall(run.stages[0])
    with chart(run.folder / "stages.png", (13, 4.2), columns=3) as panels:
        for axes, cost in zip(panels, _costs(run.stages[0]), strict=True):
            places = [_costs(stage)[cost] for stage in run.stages]
            for label, values in scores.items():
                points = sorted(zip(places, values, strict=True))
                axes.plot(*zip(*points, strict=True), marker="o", label=label)
            for number, point in enumerate(zip(places, deciding, strict=True)):
                name = str(number or "start")
                axes.annotate(name, point, xytext=(0, 10), textcoords="offset points", ha="center")
                if best and number == best.number:
                    axes.scatter(*point, s=200, facecolors="none", edgecolors="k", label="best")
            if least_allowed > 0:
                axes.axhline(
                    least_allowed,
                    color="0.5",
                    linestyle=":",
                    label=f"least allowed {deciding_name}",
                )
            axes.margins(0.12)
            axes.set_xlim(left=0)
            axes.set_xlabel(cost)
        panels[0].legend()
