"""Latency, frame rate and memory of models on this device, by thread count.

Each setting runs in a new process, so that its memory is its own and no other thread pool spins.
"""

import json
import resource
import sys
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np

from yolo_edge.detections import Timings
from yolo_edge.diagnostics import child
from yolo_edge.errors import YoloEdgeError
from yolo_edge.ops import Frame
from yolo_edge.ops.sizes import parse_camera
from yolo_edge.parallel import usable_cores
from yolo_edge.pictures import as_frame
from yolo_edge.runtime.detector import Detector

STAGES = (*Timings._fields, "total")
_WARM_UP_CALLS, _FEWEST_CALLS = 3, 10
# More threads must gain this much to be worth their heat.
_WORTHWHILE = 1.05
_SCRIPT = f"import sys, {__name__} as bench; bench.answer(sys.argv[1])"


@dataclass(frozen=True)
class Measurement:
    model: str
    backend: str
    threads: int
    calls: int
    median: dict[str, float]
    """Milliseconds for each of `STAGES`."""
    p99: dict[str, float]
    fps: float
    memory: float
    """The process's peak resident megabytes."""
    imgsz: tuple[int, int] = (0, 0)
    """The network's input for this frame, as (height, width)."""
    weights: str = ""
    """The same for all exports of one model."""


def thread_counts() -> list[int]:
    cores = usable_cores()
    return sorted({count for count in (1, 2, 3, 4, 6, 8, min(cores, 16)) if count <= cores})


def summarize(timings: Sequence[Timings]) -> tuple[dict[str, float], dict[str, float]]:
    """The median and the 99th percentile of each of `STAGES`."""
    table = np.column_stack([timings, np.sum(timings, 1)])
    median, p99 = np.percentile(table, [50, 99], 0).tolist()
    return dict(zip(STAGES, median, strict=True)), dict(zip(STAGES, p99, strict=True))


def measure(model: str, threads: int, **options: Any) -> Measurement:
    """`options` are `seconds`, `camera`, `image` and `Detector`'s."""
    request = json.dumps({"model": model, "threads": threads, **options})
    answered = child.ask(_SCRIPT, request)
    return Measurement(**{**answered, "imgsz": tuple(answered["imgsz"])})


def answer(request: str) -> None:
    """The child process's side of `measure`."""
    try:
        print(json.dumps(asdict(_measure_here(**json.loads(request)))))
    except YoloEdgeError as error:
        sys.exit(str(error))


def recommended(measurements: Sequence[Measurement]) -> list[Measurement]:
    """The best setting of each model at each input size. Between those, accuracy differs too."""
    groups: dict[object, list[Measurement]] = {}
    for item in measurements:
        groups.setdefault((item.weights, item.imgsz), []).append(item)
    return [best(group) for group in groups.values()]


def best(measurements: Sequence[Measurement]) -> Measurement:
    """Of those that are about as fast as the fastest, the one with the fewest threads."""
    fastest = min(item.median["total"] for item in measurements)
    close = [item for item in measurements if item.median["total"] <= _WORTHWHILE * fastest]
    return min(close, key=lambda item: (item.threads, item.median["total"]))


def _measure_here(
    model: str,
    threads: int,
    seconds: float = 3,
    camera: str = "1280x720",
    image: str | None = None,
    **options: Any,
) -> Measurement:
    detector = Detector(model, threads=threads, **options)
    frame = as_frame(image) if image else _gradient(*parse_camera(camera))
    # A camera's frame is not in the cache when it arrives.
    frames = cycle([frame, frame.copy(), frame.copy()])
    for _ in range(_WARM_UP_CALLS):
        detector.timed(next(frames))
    timings: list[Timings] = []
    started = time.perf_counter()
    while len(timings) < _FEWEST_CALLS or time.perf_counter() < started + seconds:
        timings.append(detector.timed(next(frames))[1])
    fps = len(timings) / (time.perf_counter() - started)
    return Measurement(
        model,
        detector.backend,
        threads,
        len(timings),
        *summarize(timings),
        fps=fps,
        memory=_peak_megabytes(),
        imgsz=detector.network.input_size(frame),
        weights=detector.network.manifest.source or model,
    )


def _gradient(height: int, width: int) -> Frame:
    row = np.linspace(0, 255, 3 * width).astype(np.uint8).reshape(1, width, 3)
    return Frame(row.repeat(height, 0))


def _peak_megabytes() -> float:
    # On Linux, getrusage would also count the parent's memory from before the exec.
    if sys.platform == "linux":
        kibibytes = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
        return int(kibibytes) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
