"""The live loop, on a stand-in for a USB camera."""

import os
import threading
import time
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from tests.support import ROOT
from yolo_edge import Detector


def plug_in(monkeypatch, frame, interval, fails=lambda: False):
    """Each open camera holds a descriptor, as a real one does."""

    def capture(*arguments):
        device = Path(os.devnull).open("rb") if arguments else None  # noqa: SIM115

        def read():
            time.sleep(interval - time.perf_counter() % interval)
            return (False, None) if fails() else (True, frame.copy())

        return SimpleNamespace(
            isOpened=lambda: True,
            get=lambda key: 0,
            read=read,
            release=lambda: device and device.close(),
        )

    monkeypatch.setattr(cv2, "VideoCapture", capture)


def test_frame_age_with_a_slow_consumer(material, report, monkeypatch):
    detector, ages, detections = Detector(material.export("tflite", "int8"), threads=2), [], []
    plug_in(monkeypatch, material.frames("720p")[0], 1 / 30)
    with detector.stream(0) as stream:
        for result, pause in zip(stream, np.linspace(0.035, 0.15, 30), strict=False):
            ages.append(1e3 * (time.time() - result.captured))
            detections.append(sum(result.timings))
            time.sleep(pause)
    bound, against = 2e3 / 30 + np.median(detections), "two frames at 30/s and one detection"
    report("oldest frame for a slow consumer", max(ages), bound, against, 1)


def usage():
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    threads, descriptors = (
        len(list(Path("/proc/self", name).iterdir())) for name in ("task", "fd")
    )
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6, threads, descriptors


@pytest.mark.full
def test_soak(report, monkeypatch, tmp_path):
    """100,000 frames and 20 outages, with a tiny model so that it takes minutes."""
    detector = Detector(ROOT / "tests/released/v1_int8.tflite", threads=1, max_detections=2)
    events, unplug, threads = [], threading.Event(), threading.active_count()

    def fails():
        failing = unplug.is_set()
        unplug.clear()
        return failing

    plug_in(monkeypatch, np.zeros((120, 160, 3), np.uint8), 0.0004, fails)
    descriptors = usage()[2]
    with detector.stream(
        0, on_event=events.append, jsonl=tmp_path / "log.jsonl", rotate=10
    ) as stream:
        for number, _ in enumerate(islice(stream, 100_000), 1):
            if number % 5000 == 2500:
                unplug.set()
            if number == 5000:
                warm = usage()
            if number == 100_000:
                end = usage()
    assert len(events) == 40 and end[1] <= warm[1]
    assert (threading.active_count(), usage()[2]) == (threads, descriptors)
    growth, against = max(end[0] - warm[0], 0.004), "the budget; a page at least"
    report("growth over 100,000 frames, 20 outages", growth, 5, against, 1, "MB")
