"""`train` and `shrink` on a GPU, on generated data. An epoch includes validation and saving."""

import statistics
import time

import numpy as np
import pytest
import torch

import yolo_edge
from benchmarks.support.timing import race_jobs
from tests.support.models import NEEDS_GPU
from yolo_edge.demo import scenes
from yolo_edge.training import Run
from yolo_edge.training.trainer import mixed_precision

pytestmark = NEEDS_GPU
SCENES, COPIES, VALIDATION_IMAGES = 256, 16, 400
IMAGES = SCENES * COPIES
BARE_STEPS = 10


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    """Each training scene is there under several names, which is quicker to make."""
    folder = tmp_path_factory.mktemp("shapes")
    data = scenes.write_dataset(folder, SCENES, VALIDATION_IMAGES, (480, 640))
    for path in list(folder.glob("*/train/*")):
        for copy in range(1, COPIES):
            path.with_stem(f"{path.stem}-{copy}").hardlink_to(path)
    return data


@pytest.fixture
def epoch_time(monkeypatch):
    """A function for the milliseconds per image in the last epochs, from one save to the next."""
    ends, write = [], Run.write_history
    monkeypatch.setattr(
        Run, "write_history", lambda run: (write(run), ends.append(time.perf_counter()))
    )
    return lambda epochs: 1e3 * statistics.mean(np.diff(ends[-epochs - 1 :])) / IMAGES


def bare_pass(model, batch, teacher=None):
    """Milliseconds an image for a mixed-precision forward and backward pass, and nothing else."""
    dtype = mixed_precision(torch.device("cuda"), True)
    model = model.to("cuda", memory_format=torch.channels_last).train()
    teacher = teacher and teacher.fused().to("cuda", dtype)
    images = torch.rand(batch, model.imgsz, model.imgsz, 3, device="cuda").permute(0, 3, 1, 2)

    def steps():
        for _ in range(BARE_STEPS):
            with torch.autocast("cuda", dtype):
                logits = model(images)
            if teacher:
                teacher.logits(images.to(dtype))
            sum(level.mean() for level in logits).backward()
            model.zero_grad()
        torch.cuda.synchronize()

    steps()
    return race_jobs([steps])[0] / (BARE_STEPS * batch)


@pytest.mark.parametrize("batch", [16, 64])
def test_train(dataset, epoch_time, report, tmp_path, batch):
    options = {"pretrained": False, "epochs": 3, "batch": batch, "close_mosaic": 0}
    run = yolo_edge.train(dataset, "yolov5s", output=tmp_path, device="cuda", **options)
    assert run.best_row["map50"] > 0.1
    bare = bare_pass(yolo_edge.load(run.best), batch)
    work = f"an epoch of yolov5s at 640, batch {batch}, per image"
    report(work, epoch_time(2), bare, f"a bare pass on {torch.cuda.get_device_name()}", 0.8)


def test_shrink(dataset, epoch_time, report, tmp_path):
    shared = {"batch": 64, "device": "cuda"}
    start = yolo_edge.train(
        dataset, "yolov5n", pretrained=False, epochs=3, output=tmp_path / "start", **shared
    ).best
    run = yolo_edge.shrink(
        start, dataset, speedup=1.5, stages=1, min_imgsz=640, epochs=4, output=tmp_path, **shared
    )
    bare = bare_pass(yolo_edge.load(run.best), 64, teacher=yolo_edge.load(start))
    work = "an epoch of shrinking yolov5n at 640, batch 64, per image"
    report(work, epoch_time(2), bare, "a bare pass, and the teacher's forward pass")
