"""Opening datasets and evaluating on them."""

import os
import shutil

import cv2
import numpy as np
import pytest
from PIL import Image

import yolo_edge
from benchmarks.support.timing import race_jobs
from tests.support import run_python

OPEN = (
    "import sys, time, yolo_edge.data\n"
    "start = time.perf_counter()\n"
    "samples = yolo_edge.open_dataset(sys.argv[1]).split('val')\n"
    "print(time.perf_counter() - start, len(samples), "
    "open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
)


def many_images(folder, count):
    """Links to a few files, with seven boxes for each image, as in COCO."""
    for kind in ("images", "labels"):
        (folder / kind).mkdir(parents=True)
    picture = np.random.default_rng(0).integers(0, 256, (480, 640, 3), np.uint8)
    rows = "".join(f"0 0.{n} 0.5 0.1 0.2\n" for n in range(1, 8))
    for number in range(count):
        if number % 20_000 == 0:  # file systems limit the links to one file
            image, label = folder / f"{number}.jpg", folder / f"{number}.txt"
            cv2.imwrite(str(image), picture)
            label.write_text(rows)
        os.link(image, folder / "images" / f"{number}.jpg")
        os.link(label, folder / "labels" / f"{number}.txt")
    (folder / "data.yaml").write_text("val: images\nnames: [thing]")
    return folder


@pytest.mark.parametrize("count", [1000, pytest.param(10_000, marks=pytest.mark.full)])
def test_opening(report, tmp_path, count):
    small = many_images(tmp_path / "small", count)
    large = many_images(tmp_path / "large", 10 * count)
    (short, _, _), (long, opened, peak) = (
        map(float, run_python("-c", OPEN, d).stdout.split()) for d in (small, large)
    )
    assert opened == 10 * count
    report(f"open {10 * count:,} images", 1e3 * long, 12e3 * short, f"12 times {count:,} images", 1)
    report("  peak memory", peak * 1024 / 1e6, 500, "the budget", 1, "MB")
    shutil.rmtree(large)

    def plain_loop():
        for image in (small / "images").iterdir():
            with Image.open(image) as header:
                header.getexif()
            text = (small / "labels" / f"{image.stem}.txt").read_text()
            np.array([row.split() for row in text.splitlines()], np.float32)

    jobs = [
        lambda: yolo_edge.open_dataset(small).split("val"),
        lambda: run_python("-m", "yolo_edge", "check", small, "--json"),
        plain_loop,
    ]
    python, command, plain = race_jobs(jobs)
    report(f"open {count:,} images", python, plain, "a loop that reads headers and rows, unchecked")
    report("  as `check --json`", command, plain, "the same, in a running process")


def test_evaluation(material, report):
    path, data = material.export("tflite", "int8"), material.dataset
    images = [str(sample.path) for sample in yolo_edge.open_dataset(data).split("val")]
    backend = yolo_edge.Detector(path, threads=2).network.backend

    def floor():
        for image in images:
            cv2.imread(image)
            backend.run()

    jobs = [
        lambda: yolo_edge.evaluate(path, data, threads=2),
        lambda: run_python("-m", "yolo_edge", "evaluate", path, data, "--threads=2"),
        floor,
    ]
    python, command, alone = race_jobs(jobs, rounds=1)
    work = f"evaluate {len(images)} images, INT8 TFLite"
    report(work, python, alone, "decoding and network alone", 1 / 1.5)
    report("  as `evaluate`", command, alone, "the same")
