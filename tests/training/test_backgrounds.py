import shutil
from pathlib import Path

import pytest

import yolo_edge
from tests.support import videos
from tests.support.models import TINY
from yolo_edge import YoloEdgeError, train
from yolo_edge.training import trainer

QUICK = {"imgsz": 64, "epochs": 2, "batch": 4, "device": "cpu"}


def test_backgrounds_are_trained_on_also_after_resuming(shapes_data, frames, monkeypatch, capsys):
    film = videos.write(Path("empty.mp4"), frames[:4] * 2)
    whole = train(shapes_data, TINY, backgrounds=film, output="whole", **QUICK)
    assert "20 images (4 from the backgrounds)" in capsys.readouterr().err
    score = trainer.Trainer._score

    def stop_in_second_epoch(self, row):
        if row["epoch"] == 2:
            raise KeyboardInterrupt
        return score(self, row)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(trainer.Trainer, "_score", stop_in_second_epoch)
        train(shapes_data, TINY, backgrounds=film, output="cut", **QUICK)
    film.unlink()
    with pytest.raises(YoloEdgeError, match="keeps its options"):
        train(resume="cut", backgrounds="other.mp4")
    assert (
        train(resume="cut", device="cpu").history[-1]["box_loss"] == whole.history[-1]["box_loss"]
    )
    shutil.rmtree("cut/backgrounds")
    with pytest.raises(YoloEdgeError, match="background images are missing"):
        train(resume="cut")


def test_without_backgrounds_the_user_is_told(shapes_data, capsys):
    with pytest.raises(YoloEdgeError, match=r"gone\.mp4"):
        train(shapes_data, TINY, backgrounds="gone.mp4", **QUICK)
    assert not Path("runs").exists()
    assert yolo_edge.load(train(shapes_data, TINY, **QUICK).best)
    assert "may see objects in empty scenes" in capsys.readouterr().err
