"""Training on a CPU, and building its batches."""

import time
from itertools import islice

import cv2
import numpy as np
import pytest
import torch

import yolo_edge
from benchmarks.support.commands import flags
from benchmarks.support.timing import race, race_jobs
from tests.support import run_python
from yolo_edge.demo import scenes
from yolo_edge.parallel import usable_cores
from yolo_edge.training import TrainOptions
from yolo_edge.training.batches import Batches
from yolo_edge.training.image_store import ImageStore
from yolo_edge.training.mosaic import Augmenter
from yolo_edge.training.processes import Processes
from yolo_edge.training.trainer import cpu_has_bf16

FULL = pytest.mark.full


@pytest.fixture(scope="module")
def store(material):
    store = ImageStore(yolo_edge.open_dataset(material.dataset).split("train")[:64], 640, 2**30)
    for index in range(len(store)):
        store[index]
    return store


def usual_mosaic(store, rng):
    """An affine warp and a change in HSV for each of four parts. It handles no boxes."""
    canvas, levels = np.empty((640, 640, 3), np.uint8), np.arange(256.0)
    x, y = rng.integers(160, 480, 2).tolist()
    for left, top, right, bottom in (0, 0, x, y), (x, 0, 640, y), (0, y, x, 640), (x, y, 640, 640):
        image, scale = store[rng.integers(len(store))], rng.uniform(0.5, 1.5)
        view = (right - left, bottom - top)
        shift = rng.random(2) * (view - scale * np.array(image.shape[1::-1]))
        tile = cv2.warpAffine(image, np.column_stack([scale * np.eye(2), shift]), view)
        table = (levels[:, None] * rng.uniform(0.7, 1, 3)).astype(np.uint8)
        changed = cv2.LUT(cv2.cvtColor(tile, cv2.COLOR_BGR2HSV), table[None])
        canvas[top:bottom, left:right] = cv2.cvtColor(changed, cv2.COLOR_HSV2RGB)


def test_one_mosaic(store, report):
    cv2.setNumThreads(0)
    augmenter, rng = Augmenter(store, TrainOptions()), np.random.default_rng(0)
    jobs = [lambda _: augmenter.mosaic(0, rng), lambda _: usual_mosaic(store, rng)]
    report("one Mosaic example at 640", *race(jobs), "OpenCV's warp and HSV, one thread", 2)


def test_batches_scale_with_workers(store, report):
    model, options = yolo_edge.create("yolov5n", 80), TrainOptions(epochs=1000)

    def time_per_image(workers):
        # The meta device takes a batch at no cost, as a GPU nearly does.
        processes = Processes(torch.device("meta"), workers=workers)
        batches = Batches(store, model, options, processes).from_epoch(0)
        times = [time.perf_counter() for _ in islice(batches, 30 * workers)]
        batches.close()
        settled = times[6 * workers :]
        return 1e3 * (settled[-1] - settled[0]) / (len(settled) - 1) / options.batch

    most = min(usable_cores(), 4)
    several, one = time_per_image(most), time_per_image(1)
    report(f"batches at 640 from {most} workers, per image", several, one, "one worker")


def bare_pass(weights, steps=3):
    """Milliseconds an image for a float32 forward and backward pass, with no loss or optimiser."""
    model = yolo_edge.create(yolo_edge.load(weights).spec, 3).train()
    images = torch.rand(16, 3, 320, 320)

    def step():
        sum(level.mean() for level in model(images)).backward()

    step()
    return race_jobs([step], rounds=steps)[0] / 16


@pytest.mark.parametrize(
    ("epochs", "through"),
    [(1, "Python"), pytest.param(10, "CLI", marks=FULL), pytest.param(30, "Python", marks=FULL)],
)
def test_training(material, report, tmp_path, epochs, through):
    """The whole call: opening the data, loading, validation, checkpoints and pictures."""
    if material.data:
        data = material.data / "bccd"
    else:
        data = scenes.write_dataset(tmp_path / "data", 205, 87, (480, 640))
    weights = material.weights("yolov5n")
    options = {"imgsz": 320, "epochs": epochs, "output": tmp_path / "run", "device": "cpu"}
    before, start = bare_pass(weights), time.perf_counter()
    if through == "Python":
        yolo_edge.train(data, weights, **options)
    else:
        run_python("-m", "yolo_edge", "train", data, "--model", weights, *flags(options))
    ours = 1e3 * (time.perf_counter() - start) / (epochs * 205)
    target = (1.25 if cpu_has_bf16() else 0.9) if epochs == 30 else None
    bare = (before + bare_pass(weights)) / 2
    work = f"{epochs}-epoch run on {'BCCD' if material.data else 'shapes'}, per image, {through}"
    report(work, ours, bare, "a bare float32 pass", target)
