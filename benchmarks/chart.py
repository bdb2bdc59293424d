"""python benchmarks/chart.py RESULTS.json CHART.png: the frame-to-boxes ratios of a saved run."""

import json
import sys
from pathlib import Path

from yolo_edge.charts import chart

saved = json.loads(Path(sys.argv[1]).read_text())
rows = [row for row in saved["results"] if row["group"] in ("detector", "alternatives")]
with chart(Path(sys.argv[2]), (9, 1 + 0.25 * len(rows))) as axes:
    bars = axes.barh([row["work"] for row in rows], [row["ratio"] for row in rows], color="#4c8fc9")
    axes.bar_label(bars, fmt=" %.2fx")
    targets = [(row["target"], index) for index, row in enumerate(rows) if row["target"]]
    axes.scatter(*zip(*targets, strict=True), marker="|", s=150, color="#c0392b", label="target")
    axes.axvline(1, color="0.3", linewidth=1)
    axes.set(
        xlabel="times as fast as the baseline", title=saved["machine"]["processor"], ymargin=0.01
    )
    axes.invert_yaxis()
    axes.legend()
