"""A run never makes a model worse and calls it best, and `resume` finds the right run."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import torch

import yolo_edge
from tests.support.models import TINY
from yolo_edge import YoloEdgeError, files, train
from yolo_edge.demo import scenes
from yolo_edge.images import list_images
from yolo_edge.models import ModelSpec
from yolo_edge.training.optimization import MovingAverage
from yolo_edge.training.start import starting_model
from yolo_edge.training.trainer import Trainer

QUICK = {"imgsz": 64, "epochs": 3, "batch": 8, "device": "cpu"}


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    data = scenes.write_dataset(folder / "d", 64, 16, size=(96, 96))
    settings = {"imgsz": 96, "epochs": 25, "batch": 8, "device": "cpu"}
    return data, train(data, ModelSpec(width=0.06), output=folder / "run", **settings)


def test_a_short_fine_tune_keeps_yolov5ns_score(data):
    names = (data / "coco-val/data.yaml").read_text().partition("names:")[2]
    Path("data.yaml").write_text(f"train: train.txt\nval: val.txt\nnames:{names}")
    for split, folder, count in (("train", "coco128", 32), ("val", "coco-val", 60)):
        Path(f"{split}.txt").write_text("\n".join(map(str, list_images(data / folder)[:count])))
    weights = data / "checkpoints/yolov5n.pt"
    run = train("data.yaml", weights, imgsz=320, epochs=3)
    start = yolo_edge.evaluate(weights, "data.yaml", imgsz=320).map
    assert [row["epoch"] for row in run.history] == [0, 1, 2, 3]
    assert run.history[0]["map"] == pytest.approx(start, abs=0.01)
    assert yolo_edge.evaluate(run.last, "data.yaml").map > 0.9 * start


def test_a_model_that_knows_the_classes_is_changed_gently(trained):
    data, first = trained
    run = train(data, first.best, **{**QUICK, "imgsz": 96})
    assert run.history[0]["map"] == pytest.approx(first.best_row["map"])
    start, last = (yolo_edge.load(path).state_dict() for path in (first.best, run.last))
    changes = {name: float((start[name] - last[name]).abs().max()) for name in start}
    assert not any(changes[name] for name in start if "running_" in name or "anchors" in name)
    assert 0 < max(changes.values()) < 0.005
    assert (run.folder / "results.csv").read_text().splitlines()[1].startswith("0,")


def test_a_worse_model_is_never_named_best(trained, capsys, monkeypatch):
    def wreck(average, step):
        for conv in average.model.head.convs:
            conv.bias.fill_(-20)

    data, first = trained
    monkeypatch.setattr(MovingAverage, "update", wreck)
    run = train(data, first.best, **{**QUICK, "imgsz": 96})
    assert run.best_row["epoch"] == 0 and "starting model" in capsys.readouterr().err
    start, best = (yolo_edge.load(path).state_dict() for path in (first.best, run.best))
    assert all(torch.equal(start[name], best[name]) for name in start)


def test_one_class_of_several_starts_as_the_model_knew_it(tiny_model):
    start, image = starting_model(tiny_model, ["square"], True), torch.rand(1, 3, 64, 64)
    assert start.known_classes == 1
    torch.testing.assert_close(
        start.model.eval()(image), tiny_model(image)[..., [0, 1, 2, 3, 4, 6]]
    )


def interrupted(monkeypatch, *arguments, **options):
    """Stops a run in its second epoch."""
    real = Trainer._train_epoch

    def train_epoch(self, epoch, *others):
        if epoch == 1:
            raise KeyboardInterrupt
        return real(self, epoch, *others)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Trainer, "_train_epoch", train_epoch)
        train(*arguments, **options)


def test_repeating_a_command_resumes_its_own_numbered_run(shapes_data, tiny_model, monkeypatch):
    command = {"data": shapes_data, "model": tiny_model, "output": "pets", **QUICK}
    whole = train(**command)
    interrupted(monkeypatch, **command)
    interrupted(monkeypatch, **{**command, "seed": 1})
    resumed = train(**command, resume=True)
    assert resumed.folder.name == "pets-2"
    assert [row["map"] for row in resumed.history] == [row["map"] for row in whole.history]
    assert train(output="pets", resume=True, device="cpu").folder.name == "pets-3"
    assert train(**command, resume=True).folder.name == "pets-2"  # nothing is left to do
    shutil.rmtree("pets-3")
    files.new_folder(
        Path("pets"), claims=True
    )  # as a run that was killed before its first checkpoint
    assert train(**command, resume=True).folder.name == "pets-4"


def test_runs_that_start_together_get_their_own_folders():
    Path("pets").mkdir()
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(files.new_folder, [Path("pets")] * 32, [True] * 32))) == 32


def test_a_run_that_is_still_going_cannot_be_resumed(shapes_data):
    run = train(shapes_data, TINY, **{**QUICK, "epochs": 1})
    with files.locked(run.folder), pytest.raises(YoloEdgeError, match="still working"):
        train(resume=run.folder)
