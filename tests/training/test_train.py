import csv
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest
import safetensors.torch
import torch

import yolo_edge
from tests.support import run_python
from tests.support.models import DEVICES, TINY
from yolo_edge import YoloEdgeError, train
from yolo_edge.demo import scenes
from yolo_edge.models import DESIGNS, ModelSpec
from yolo_edge.training import trainer

QUICK = {"imgsz": 64, "epochs": 2, "batch": 8, "device": "cpu"}


def same_tensors(first, second):
    a, b = map(safetensors.torch.load_file, (first, second))
    return a.keys() == b.keys() and all(torch.equal(a[name], b[name]) for name in a)


@pytest.mark.parametrize("device", DEVICES)
def test_a_run_learns_and_leaves_its_files(device):
    data = scenes.write_dataset(Path("d"), 64, 16, size=(96, 96))
    run = train(
        data, ModelSpec(width=0.06), imgsz=96, epochs=25, batch=8, output="run", device=device
    )
    assert run.best_row["map50"] > 0.1 > 5 * run.history[0]["map50"]
    assert yolo_edge.evaluate(run.best, data, device=device).map == pytest.approx(
        run.best_row["map"], abs=0.01
    )
    assert len(list(csv.DictReader(Path("run/results.csv").read_text().splitlines()))) == 25
    assert {"anchors.png", "curves.png", "mosaic.jpg"} < {
        path.name for path in run.folder.iterdir()
    }
    assert b"map50" in next(run.folder.glob("events.out.tfevents.*")).read_bytes()
    assert yolo_edge.Detector(run.best).imgsz == 96


@pytest.mark.parametrize(
    ("spec", "options"),
    [
        (replace(DESIGNS["yolov5s-focus"], width=0.04), {"box_loss": "giou", "mosaic": False}),
        (
            replace(TINY, block="csp-dense", p6=True, activation="hardswish"),
            {"ema": False, "amp": True},
        ),
    ],
)
def test_other_designs_and_options_train(shapes_data, spec, options):
    assert yolo_edge.load(train(shapes_data, spec, **QUICK, **options).best).spec == spec


def test_freezing_early_stopping_and_earlier_runs(shapes_data, tiny_model):
    run = train(shapes_data, tiny_model, output="run", freeze=2, **QUICK)
    before, after = tiny_model.state_dict(), yolo_edge.load(run.last).state_dict()
    for part, fixed in (
        ("backbone.stem", True),
        ("backbone.stages.0", True),
        ("backbone.stages.1", False),
    ):
        assert all(torch.equal(before[n], after[n]) for n in before if n.startswith(part)) == fixed
    content = run.last.read_bytes()
    still = train(
        shapes_data, TINY, output="run", **{**QUICK, "epochs": 50}, learning_rate=0, patience=2
    )
    assert (
        still.folder.name == "run-2"
        and len(still.history) < 10
        and run.last.read_bytes() == content
    )


def test_a_killed_run_resumes_to_the_same_weights(shapes_data):
    """The killed run has workers, which must change no batch and must not keep its lock."""
    Path("tiny.yaml").write_text("width: 0.04")
    command = [
        "-m",
        "yolo_edge",
        "train",
        shapes_data,
        "--model=tiny.yaml",
        "--imgsz=64",
        "--epochs=12",
        "--batch=4",
        "--device=cpu",
    ]
    run_python(*command, "--output=whole")
    with subprocess.Popen(
        [sys.executable, *command, "--output=cut", "--workers=2"], stderr=subprocess.DEVNULL
    ) as process:
        table = Path("cut/results.csv")
        while process.poll() is None and not (table.exists() and table.read_text().count("\n") > 3):
            time.sleep(0.005)
        process.kill()
    assert process.returncode == -signal.SIGKILL and yolo_edge.load("cut/last.safetensors")
    with pytest.raises(YoloEdgeError, match="epochs=12"):
        train(resume="cut", epochs=13)
    with pytest.raises(YoloEdgeError, match="not the data"):
        train(scenes.write_dataset(Path("other"), 4, 2), resume="cut")
    run_python("-m", "yolo_edge", "train", "--resume", "cut", "--device=cpu")
    assert all(
        same_tensors(f"whole/{name}.safetensors", f"cut/{name}.safetensors")
        for name in ("last", "best")
    )


@pytest.mark.parametrize("device", DEVICES)
def test_a_non_finite_loss_stops_the_run_and_is_not_saved(shapes_data, device, monkeypatch):
    sound, factors = trainer.DetectionLoss.__call__, iter([1, 1, 1, torch.nan])
    monkeypatch.setattr(
        trainer.DetectionLoss, "__call__", lambda *arguments: sound(*arguments) * next(factors)
    )
    with pytest.raises(YoloEdgeError, match="not finite in epoch 2"):
        train(shapes_data, TINY, output="run", **{**QUICK, "device": device})
    assert all(
        t.isfinite().all() for t in safetensors.torch.load_file("run/last.safetensors").values()
    )


def test_two_processes_keep_one_set_of_weights(shapes_data, monkeypatch):
    Path("job.py").write_text(
        "import os, torch, yolo_edge\n"
        "from yolo_edge.training.trainer import Trainer\n"
        "fit = Trainer.fit\n"
        "Trainer.fit = lambda t: (fit(t), torch.save(list(t._model.parameters()), "
        "os.environ['RANK']))\n"
        f"yolo_edge.train({str(shapes_data)!r}, yolo_edge.models.ModelSpec(width=0.04), "
        f"output='run', **{QUICK})\n"
    )
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    rendezvous = ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    run_python("-m", "torch.distributed.run", "--nproc-per-node=2", *rendezvous, "job.py")
    assert all(map(torch.equal, torch.load("0"), torch.load("1")))
    assert Path("run/results.csv").read_text().count("\n") == 3 and not Path("run-2").exists()


@pytest.mark.parametrize(
    "options",
    [
        {"imgsz": 100},
        {"epochs": 0},
        {"box_loss": "l1"},
        {"freeze": "all"},
        {"epoch": 1},
        {"workers": -1},
        {"device": "abacus"},
    ],
)
def test_bad_options_are_named(shapes_data, options):
    with pytest.raises(YoloEdgeError, match=next(iter(options))):
        train(shapes_data, TINY, **options)
    assert not Path("runs").exists()
