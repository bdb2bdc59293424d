"""python benchmarks/chart_families.py RESULTS.json CHART.png: accuracy against INT8 latency."""

import json
import sys
from pathlib import Path

from yolo_edge.charts import chart

saved = json.loads(Path(sys.argv[1]).read_text())
figures = {row["work"]: row["ours"] for row in saved["results"] if row["group"] == "families"}
with chart(Path(sys.argv[2]), (7.5, 4.5)) as axes:
    for format, title, marker in (("tflite", "TFLite", "o"), ("openvino", "OpenVINO", "s")):
        works = [w for w in figures if w.endswith(f" as INT8 {format}") and "mAP" not in w]
        points = [(figures[work], 100 - figures[f"100 - mAP, {work}"]) for work in works]
        axes.scatter(*zip(*points, strict=True), marker=marker, label=title)
        for work, point in zip(works, points, strict=True):
            axes.annotate(work.split()[0], point, (6, -3), textcoords="offset points")
    axes.set(
        xlabel="milliseconds from a 1080p frame to boxes, INT8 at 384x640",
        ylabel="mAP50-95",
        title=saved["machine"]["processor"],
        xmargin=0.15,
    )
    axes.set_xlim(left=0)
    axes.legend(loc="lower left")
