import csv
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
import safetensors.torch
import torch

import yolo_edge
from tests.support import run_python, videos
from tests.support.models import DEVICES
from yolo_edge import AccuracyError, YoloEdgeError, cli, shrink
from yolo_edge.demo import scenes
from yolo_edge.models import checkpoint
from yolo_edge.shrinking import ShrinkOptions, ShrinkRun, Stage, choices
from yolo_edge.shrinking.schedule import next_step

QUICK = {"epochs": 2, "batch": 8, "device": "cpu"}
FLAGS = ["--epochs=4", "--batch=8", "--device=cpu", "--speedup=1.4", "--stages=1"]


@pytest.mark.parametrize("device", DEVICES)
def test_a_model_gets_faster_and_still_finds_its_objects(trained, small_data, device, capsys):
    run = shrink(trained, small_data, speedup=1.5, epochs=24, batch=8, device=device, output="run")
    start, best = run.stages[0], run.best_stage
    assert best.predicted_speedup >= 1.5 and best.multiply_adds < start.multiply_adds / 1.5
    assert start.map > 0.05  # it is 0.11 to 0.15, by the version of torch; untrained, it is near 0
    assert best.map > 0.8 * start.map
    scored = yolo_edge.evaluate(run.best, small_data, device=device)
    assert scored.map == pytest.approx(best.map, abs=0.01)
    rows = list(csv.DictReader(Path("run/stages.csv").read_text().splitlines()))
    assert [row["best"] for row in rows] == ["False", "True"]
    assert all(float(row["latency"]) > 0 for row in rows) and "(best)" in capsys.readouterr().err
    stages = ["stage-0.safetensors", "stage-1.safetensors", "stages.csv", "stages.png"]
    assert sorted(path.name for path in run.folder.glob("stage*")) == stages


def test_best_is_the_fastest_stage_within_the_budget():
    def best(scores, **options):
        stages = [
            Stage(number, 0, 0, 0, number, score, score) for number, score in enumerate(scores)
        ]
        has_labels = "min_agreement" not in options
        run = ShrinkRun(Path(), ShrinkOptions(**options), {}, has_labels, stages=stages)
        return run.best_stage and run.best_stage.number

    scores = [0.6, 0.61, 0.585, 0.592, 0.55]
    assert best(scores) == 3 and best(scores, max_accuracy_loss=0.5) == 1
    assert best(scores, speedup=4) == 4 and best(scores, speedup=4, max_accuracy_loss=1) is None
    assert best(scores, speedup=5) is None
    assert best([0.6, 0.58]) is None and best(scores, min_agreement=0.6) == 1


@pytest.mark.parametrize(
    ("stages", "base", "speedup"),
    [
        ([], 0, 1.8),
        ([(2, 0.6)], 1, 3),
        ([(2, 0.6), (3, 0.587)], 2, 3),
        ([(2, 0.6), (3, 0.587), (3, 0.595)], 3, 4.5),
        ([(2, 0.6), (8, 0.5)], 1, 4),
        ([(4, 0.5)], 0, 2),
        ([(4, 0.5), (2, 0.6)], 2, 8**0.5),
        ([(1.2, 0.5)], None, None),
    ],
)
def test_a_near_miss_is_trained_on_and_a_clear_one_is_halved(stages, base, speedup):
    done = [Stage(n, 0, 0, 0, *stage, 0) for n, stage in enumerate([(1, 0.6), *stages])]
    step = next_step(ShrinkRun(Path(), ShrinkOptions(stages=9), {}, stages=done))
    assert (step and (step.base.number, step.speedup)) == (
        speedup and (base, pytest.approx(speedup))
    )


def test_no_stage_fits(trained, small_data):
    with pytest.raises(AccuracyError, match="no best model"):
        shrink(trained, small_data, output="run", learning_rate=0.3, stages=1, **QUICK)
    assert Path("run/stage-1.safetensors").exists() and Path("run/stages.png").exists()
    assert not Path("run/best.safetensors").exists()


def test_only_some_classes_and_a_smaller_input(trained, small_data):
    model = yolo_edge.load(trained)
    before = {name: tensor.clone() for name, tensor in model.state_dict().items()}
    run = shrink(
        model, small_data, classes=["triangle", "circle"], speedup=2.5, min_imgsz=32, **QUICK
    )
    best = yolo_edge.load(run.best)
    assert best.names == ("circle", "triangle") and best.imgsz < 96
    assert run.best_stage.predicted_speedup >= 2.5
    alone = yolo_edge.evaluate(trained, small_data, classes=best.names)
    assert run.stages[0].map == pytest.approx(alone.map, abs=0.01)
    assert all(torch.equal(before[name], tensor) for name, tensor in model.state_dict().items())


def test_a_level_that_finds_nothing_is_idle(trained, small_data):
    model, dataset = yolo_edge.load(trained), yolo_edge.open_dataset(small_data)
    model.anchors[2] = 2000
    assert choices.idle_levels(model, dataset) == [32]


@pytest.mark.parametrize("killed_in", ["pruning", "recovery"])
def test_a_killed_run_resumes_to_the_same_weights(trained, small_data, killed_in):
    words = ["-m", "yolo_edge", "shrink", trained, small_data, *FLAGS, "--epochs=8"]
    run_python(*words, "--output=whole")
    command = [sys.executable, *map(str, words), "--output=killed"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while not Path("killed/stage-1", killed_in, "results.csv").exists():
            assert process.poll() is None
            time.sleep(0.01)
        time.sleep(0.15)
        process.kill()
    with pytest.raises(YoloEdgeError, match="keeps its options"):
        shrink(resume="killed", epochs=9)
    assert run_python(*words, "--output=killed", "--resume").stdout == "killed/best.safetensors\n"
    a, b = (safetensors.torch.load_file(f"{run}/best.safetensors") for run in ("whole", "killed"))
    assert a.keys() == b.keys() and all(torch.equal(a[name], b[name]) for name in a)


def test_two_processes(trained, small_data):
    launch = ["-m", "torch.distributed.run", "--nproc-per-node=2", "--rdzv-backend=c10d"]
    launch += ["--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1", "-m"]
    environment = {**os.environ, "GLOO_SOCKET_IFNAME": "lo"}
    run_python(*launch, "yolo_edge", "shrink", trained, small_data, *FLAGS, env=environment)
    assert [path.name for path in Path("runs").iterdir()] == ["shrink"]
    assert ShrinkRun.read(Path("runs/shrink")).best_stage.predicted_speedup >= 1.4


def footage(count):
    scene = scenes.Scene((96, 96), 4, np.random.default_rng(0))
    return [scene.at(index)[0] for index in range(count)]


@pytest.fixture
def sure_of_itself(trained):
    """So short a training leaves scores too low to label with."""
    model = yolo_edge.load(trained)
    for conv in model.head.convs:
        conv.bias.detach().view(3, -1)[:, 4] += 2.5
    return checkpoint.save(model, "sure.safetensors")


def test_without_labels_the_model_teaches_and_later_frames_check(sure_of_itself, capsys):
    video = videos.write("yard.mp4", footage(150))
    assert cli.main(["shrink", str(sure_of_itself), str(video), *FLAGS, "--output=run"]) == 0
    assert "only for scenes like this footage" in capsys.readouterr().err
    train, val = (
        [int(path.stem) for path in Path("run/footage", split).glob("*.jpg")]
        for split in ("train", "val")
    )
    assert min(val) - max(train) > 3 and len(train) > 3 * len(val) > 0
    start, shrunk = ShrinkRun.read(Path("run")).stages
    assert shrunk.f1 > 0.5 * start.f1 > 0


@pytest.mark.parametrize(
    ("count", "doubt", "cause"), [(60, 30, "finds none"), (8, 0, "in 8 frames")]
)
def test_footage_with_too_few_objects_is_refused(sure_of_itself, count, doubt, cause):
    model = yolo_edge.load(sure_of_itself)
    for conv in model.head.convs:
        conv.bias.detach().view(3, -1)[:, 4] -= doubt
    with pytest.raises(YoloEdgeError, match=f"too few objects.*{cause}"):
        shrink(model, videos.write("yard.mp4", footage(count)), output="run", **QUICK)
    assert not Path("run").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"speedup": 500}, "with every cut made"),
        ({"classes": ["cat"]}, "no class 'cat'"),
        ({"speedups": 2}, "did you mean 'speedup'"),
        ({"imgsz": 100}, "multiple"),
        ({"data": "gone"}, "no such file"),
        ({"data": None}, "needs `model` and `data`"),
    ],
)
def test_what_cannot_work_is_refused_before_anything_is_written(
    trained, small_data, options, cause
):
    with pytest.raises(YoloEdgeError, match=cause):
        shrink(trained, **{"data": small_data, **options})
    assert not list(Path().iterdir())
