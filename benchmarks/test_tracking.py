"""Tracking, counting, the motion gate and tiles. The rivals come with the `baselines` extra."""

import math
import time
from collections import deque
from functools import partial

import numpy as np
import pytest

import yolo_edge
from benchmarks.support.timing import race, race_jobs
from tests.support import mot
from tests.support.crossings import boxes
from yolo_edge import Detector, Tracker
from yolo_edge.demo import scenes
from yolo_edge.images import list_images, read_image

RIVALS = {
    "ByteTrackTracker": {},
    "OCSORTTracker": {},
    "BoTSORTTracker": {"enable_cmc": False},
    "CBIoUTracker": {},
}


def crowd(count, frames=30):
    """Walkers who are equally dense, however many they are."""
    rng = np.random.default_rng(0)
    starts = rng.uniform(0, 120 * math.sqrt(count), (count, 2))
    speeds = rng.normal(0, 1.5, (count, 2))
    places = (starts + step * speeds + rng.normal(0, 0.7, (count, 2)) for step in range(frames))
    return [boxes(np.hstack([corners, corners + np.array([30, 70])])) for corners in places]


def track(frames, fps=30):
    tracker = Tracker()
    return [tracker.update(found, index / fps) for index, found in enumerate(frames)]


def for_supervision(found):
    supervision = pytest.importorskip("supervision")
    return supervision.Detections(found.xyxy, confidence=found.confidence, class_id=found.class_id)


def track_with_rival(name, frames, fps=30):
    tracker = getattr(pytest.importorskip("trackers"), name)(frame_rate=fps, **RIVALS[name])
    return list(map(tracker.update, frames))


@pytest.mark.parametrize("count", [3, 30])
def test_tracker_against_roboflows(report, count):
    frames = crowd(count)
    theirs = list(map(for_supervision, frames))
    jobs = [partial(track, frames), *(partial(track_with_rival, name, theirs) for name in RIVALS)]
    ours, *rivals = (total / len(frames) for total in race_jobs(jobs, rounds=5))
    report(f"Tracker, {count} boxes", ours, min(rivals), "Roboflow's fastest tracker", 10)


def test_tracker_grows_as_n_log_n(report):
    few, many = (
        total / 30 for total in race_jobs([partial(track, crowd(n)) for n in (100, 1000)], 7)
    )
    report("Tracker, 1,000 boxes", many, 15 * few, "n log n, from its time for 100", 1)


@pytest.mark.full
@pytest.mark.parametrize("row", mot.ROWS)
def test_hota(material, report, row):
    """Each row gives the points that are missing from 100, so that less is better."""
    sequences = mot.read_row(material.data or pytest.skip("needs the real data"), row)
    ours = [[(f.xyxy, f.track_id) for f in track(s.found, s.fps)] for s in sequences]
    rivals = {}
    for name in RIVALS:
        runs = [track_with_rival(name, map(for_supervision, s.found), s.fps) for s in sequences]
        confirmed = [[found[found.tracker_id >= 0] for found in run] for run in runs]
        rivals[name] = mot.hota(sequences, [[(f.xyxy, f.tracker_id) for f in r] for r in confirmed])
    best = max(rivals, key=rivals.get)
    report(f"100 - HOTA, {row}", 100 - mot.hota(sequences, ours), 100 - rivals[best], best, 1, "")


def test_counting_in_a_stream(material, report):
    detector, frames = Detector(material.export("tflite", "int8"), threads=2), list(scenes.film(60))
    if material.data:
        with detector.stream(material.data / "tracking" / "PETS09-S2L1" / "video.mp4") as stream:
            frames = [next(stream).frame for _ in frames]
    shapes = {"lines": {"a": (0.5, 0, 0.5, 1)}, "zones": {"b": (0.5, 0, 1, 0, 1, 1, 0.5, 1)}}
    jobs = [lambda o=options: deque(detector.stream(frames, **o), 0) for options in (shapes, {})]
    times = (total / len(frames) for total in race_jobs(jobs))
    report("stream with a line and a zone", *times, "the same without them", 0.9)


def test_motion_gate_on_a_noisy_still_scene(material, report):
    detector, rng = Detector(material.export("tflite", "int8"), threads=2), np.random.default_rng(0)
    scene = material.frames("720p")[0]
    noisy = [
        (scene + rng.normal(0, 5, scene.shape)).clip(0, 255).astype(np.uint8) for _ in range(15)
    ]

    def processor_time(frames, **options):
        start = time.process_time()
        deque(detector.stream(iter(frames), **options), 0)
        return 1e3 * (time.process_time() - start) / len(frames)

    processor_time(noisy)
    ours, ungated = processor_time(noisy * 40, motion_gate=True), processor_time(noisy * 4)
    report("motion gate, processor time for still 720p", ours, ungated, "without the gate", 10)


def test_tiles_against_supervisions_slicer(material, report):
    supervision = pytest.importorskip("supervision")
    path, frames = material.export("tflite", "int8"), material.frames("1080p")
    if material.data:
        frames = list(map(read_image, list_images(material.data / "football" / "images")))
    tiled, plain = Detector(path, tiles="auto", threads=2), Detector(path, threads=2)
    slicers = [
        supervision.InferenceSlicer(
            lambda tile: for_supervision(plain(tile)), (640, 384), (128, 77), thread_workers=workers
        )
        for workers in (1, 2)
    ]
    ours, *theirs = race([tiled, *slicers], frames, seconds=1)
    against = "supervision's slicer around our Detector, 16 tiles"
    report("tiles, a 1080p frame", ours, min(theirs), against, 1.5)


@pytest.mark.full
def test_accuracy_of_tiles(material, report, tmp_path):
    data = material.data or pytest.skip("needs the real data")
    options = {"precision": "int8", "data": material.dataset, "imgsz": (384, 640)}
    path = yolo_edge.export(material.weights("yolov5n"), "tflite", output=tmp_path, **options)
    tiled, whole = (
        yolo_edge.evaluate(path, data / "football", "all", tiles=t) for t in ("auto", None)
    )
    for name, key in (("mAP50", "map50"), ("mAP50-95", "map")):
        missing = (100 - 100 * getattr(metrics, key) for metrics in (tiled, whole))
        report(f"100 - {name}, tiles on football", *missing, "the whole frame", unit="")
