"""The live loop, on a stand-in for a USB camera and on RTSP servers on loopback."""

import os
import signal
import threading
import time
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from tests.support import ROOT, videos
from tests.support.rtsp import Server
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


@pytest.fixture
def four_cameras(material, tmp_path):
    frames = [material.frames("720p")[0]] * 30
    video = videos.write(tmp_path / "a.mp4", frames, bf="0", crf="25", preset="ultrafast")
    servers = {name: Server(tmp_path) for name in ("a", "b", "frozen", "killed")}
    try:
        for server in servers.values():
            server.replay(video)
        yield servers
    finally:
        for server in servers.values():
            server.kill()


@pytest.mark.full
def test_two_of_four_cameras_fail(material, report, four_cameras):
    """The two sound cameras, for four seconds before the others fail and for six after."""
    detector = Detector(material.export("tflite", "int8"), threads=2)
    urls = {name: server.url for name, server in four_cameras.items()}
    events, ages, has_failed = [], {False: [], True: []}, False
    with detector.stream(urls, timeout=2, on_event=events.append) as stream:
        start = time.monotonic() + 1  # the first frames come in a burst
        for result in stream:
            elapsed = time.monotonic() - start
            if elapsed > 10:
                break
            if elapsed > 0 and result.source in ("a", "b"):
                ages[has_failed].append(1e3 * (time.time() - result.captured))
            if elapsed > 4 and not has_failed:
                has_failed = True
                four_cameras["frozen"].processes[0].send_signal(signal.SIGSTOP)
                four_cameras["killed"].processes[0].kill()
    assert {event.source for event in events} == {"frozen", "killed"}
    before, after, against = ages[False], ages[True], "while all four were up"
    work = "two 720p RTSP cameras beside a frozen and a killed one"
    report(work, 2 * 6e3 / len(after), 2 * 4e3 / len(before), f"between frames, {against}", 0.95)
    report("  median age", np.median(after), np.median(before), against, 0.95)
    report("  oldest frame", max(after), max(before), against)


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
