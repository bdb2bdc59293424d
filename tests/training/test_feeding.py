import multiprocessing
import shutil
from contextlib import closing
from copy import deepcopy
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

import yolo_edge
from tests.support.models import DEVICES, TINY
from yolo_edge import YoloEdgeError
from yolo_edge.demo import scenes
from yolo_edge.shrinking.distillation import Distillation
from yolo_edge.training import Run, TrainOptions, feeding
from yolo_edge.training.assignment import Assigner
from yolo_edge.training.batches import Batches
from yolo_edge.training.loss import DetectionLoss
from yolo_edge.training.material import image_stores
from yolo_edge.training.processes import Processes
from yolo_edge.training.trainer import Trainer

OPTIONS = TrainOptions(imgsz=64, epochs=3, batch=6)
CPU = torch.device("cpu")


def stores_of(data):
    return image_stores(yolo_edge.open_dataset(data), OPTIONS, Processes(CPU))


def batches_of(store, model, device="cpu", workers=0, epoch=0):
    processes = Processes(torch.device(device), workers=workers)
    return Batches(store, model, OPTIONS, processes).from_epoch(epoch)


@pytest.mark.parametrize("device", DEVICES)
def test_workers_and_the_first_epoch_change_no_batch(shapes_data, tiny_model, device):
    alone = list(batches_of(stores_of(shapes_data)[0], tiny_model, device))
    helped = list(batches_of(stores_of(shapes_data)[0], tiny_model, device, workers=2, epoch=1))
    assert len(alone) == 9 and not torch.equal(alone[0].images, alone[3].images)
    for one, other in zip(alone[3:], helped, strict=True):
        assert torch.equal(one.images, other.images)
        assert all(map(torch.equal, one.matches.pairs, other.matches.pairs))


def test_what_a_worker_decodes_is_there_for_all(tiny_model):
    store = stores_of(scenes.write_dataset(Path("d"), 6, 2))[0]
    list(batches_of(store, tiny_model, workers=2))
    shutil.rmtree("d")
    assert all(store[index].shape == (36, 64, 3) for index in range(6))


def test_a_worker_s_error_is_plain_and_closing_ends_the_workers(tiny_model):
    store = stores_of(scenes.write_dataset(Path("d"), 6, 2))[0]
    Path("d/images/train/0003.jpg").write_text("not a picture")
    with pytest.raises(YoloEdgeError, match=r"^cannot read the image .*0003\.jpg"):
        list(batches_of(store, tiny_model, workers=2))
    others = set(multiprocessing.active_children())
    sound = stores_of(scenes.write_dataset(Path("e"), 6, 2))[0]
    with closing(batches_of(sound, tiny_model, workers=2)) as batches:
        next(batches)
        assert len(set(multiprocessing.active_children()) - others) == 2
    assert set(multiprocessing.active_children()) <= others


def test_workers_are_limited_by_cores_and_shared_memory(monkeypatch, caplog):
    monkeypatch.setattr(feeding, "usable_cores", lambda: 8)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=64 * 2**20))
    gpu = Processes(torch.device("cuda"))
    assert feeding.worker_count(Processes(CPU), 1000) == 0
    assert feeding.worker_count(gpu, 1000) == 7 and not caplog.text
    assert feeding.worker_count(gpu, 16 * 640 * 640 * 3) == 1 and "--shm-size" in caplog.text


class Waits(TorchDispatchMode):
    """Notes each operation whose result, or its shape, a GPU would have to send to the host."""

    def __init__(self):
        super().__init__()
        self.found, self.count = set(), 0

    def __torch_dispatch__(self, function, types, arguments=(), keywords=None):
        self.count += 1
        if {torch.Tag.data_dependent_output, torch.Tag.dynamic_output_shape} & set(function.tags):
            self.found.add(str(function))
        return function(*arguments, **(keywords or {}))


@pytest.mark.parametrize("device", DEVICES)
def test_a_step_never_waits_for_the_device(shapes_data, device):
    processes = Processes(torch.device(device), workers=1)
    model = yolo_edge.create(TINY, scenes.NAMES)
    trainer = Trainer(model, stores_of(shapes_data), OPTIONS, processes, Run(Path()), {})
    with closing(trainer.batches.from_epoch(0)) as batches:
        trainer.step(next(batches), 0)
        if device == "cuda":
            torch.cuda.set_sync_debug_mode("error")
        try:
            with Waits() as waits:
                trainer.step(next(batches), 1)
        finally:
            if device == "cuda":
                torch.cuda.set_sync_debug_mode("default")
    assert waits.count > 1000 and not waits.found


def test_distillation_never_waits_either(tiny_model):
    """A tensor on the meta device has no values, so any look at them raises."""
    matches = Assigner(tiny_model, 64)(torch.tensor([[0, 1, 40, 50, 30, 20.0]]))
    student, images = deepcopy(tiny_model).to("meta"), torch.empty(2, 3, 64, 64, device="meta")
    guide, usual = Distillation(student, tiny_model, None, 1), DetectionLoss(student, 64, "ciou")
    parts = guide.loss(usual, images, student.logits(images), matches.to(images.device))
    parts.sum().backward()
    assert parts.shape == (3,) and student.head.convs[0].weight.grad is not None
