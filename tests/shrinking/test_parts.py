from copy import deepcopy
from dataclasses import replace

import numpy as np
import pytest
import torch

from tests.support.models import lively_model
from yolo_edge.models import DESIGNS, ModelSpec
from yolo_edge.shrinking.cost import multiply_adds, predicted_time
from yolo_edge.shrinking.cuts import Cuts, Importance, least_time
from yolo_edge.shrinking.distillation import Distillation
from yolo_edge.shrinking.pruning import Pruning
from yolo_edge.training.assignment import Assigner
from yolo_edge.training.loss import DetectionLoss

NARROW = ModelSpec(width=0.125)
SPECS = [
    NARROW,
    replace(DESIGNS["yolov5s-focus"], width=0.125),
    replace(NARROW, block="csp-dense", activation="hardswish", p6=True),
    replace(NARROW, pooling="spp", activation="relu", depth=0.67),
]
IMAGES = torch.rand(2, 3, 128, 128, generator=torch.Generator().manual_seed(0))
TARGETS = torch.tensor([[0, 1, 40, 50, 30, 20], [1, 2, 90, 60, 60, 80.0]])


@pytest.mark.parametrize("spec", SPECS)
@pytest.mark.parametrize("share", [0.2, 0.9])
def test_removing_what_was_masked_changes_nothing_and_meets_the_target(spec, share):
    model = lively_model(spec)
    whole, least = predicted_time(model, 128), least_time(model, 128)
    target = least + share * (whole - least)
    pruning = Pruning(model, None, None, 1, target, steps=4)
    matches = Assigner(model, 128)(TARGETS)
    for step in range(4):
        model.zero_grad()
        DetectionLoss(model, 128, "ciou")(model.logits(IMAGES), matches).sum().backward()
        pruning.see_gradients(step)
        pruning.after_step(step)
    smaller = deepcopy(model)
    pruning.cuts.apply(smaller)
    torch.testing.assert_close(smaller.logits(IMAGES), model.logits(IMAGES), atol=1e-4, rtol=0)
    assert 0.9 * target < predicted_time(smaller, 128) == pytest.approx(pruning.cuts.time)
    assert pruning.cuts.time <= target


def test_the_least_important_channels_and_units_go_first():
    model = lively_model(NARROW)
    cuts = Cuts(model, 128)
    importance = Importance(np.ones(len(cuts.alive)), np.full(len(cuts.units), 1000.0))
    idle = cuts.found.outputs["backbone.stages.3.0.conv"][5::8]
    importance.channels[idle] = importance.units[2] = 0
    for _ in range(2):
        cuts.cut_to(cuts.time - 1, importance)
    assert np.flatnonzero(~cuts.alive).tolist() == idle.tolist()
    assert np.flatnonzero(~cuts.units_alive).tolist() == [2]


def test_multiply_adds_are_those_that_torch_counts():
    from torch.utils.flop_counter import FlopCounterMode

    model = lively_model(SPECS[1])
    with FlopCounterMode(display=False) as counter:
        model.logits(IMAGES[:1])
    assert 2 * multiply_adds(model, 128) == counter.get_total_flops()


def test_distillation_pulls_towards_the_teacher_and_rests_there(tiny_model):
    student, usual = deepcopy(tiny_model), DetectionLoss(tiny_model, 128, "ciou")
    guide = Distillation(student, tiny_model, None, 1)
    matches = Assigner(student, 128)(TARGETS)

    def extra_loss(shift):
        logits = [level + shift for level in student.logits(IMAGES)]
        return guide.loss(usual, IMAGES, logits, matches) - usual(logits, matches)

    assert (extra_loss(0) < extra_loss(0.5)).all() and (extra_loss(0) < extra_loss(-0.5)).all()
    assert extra_loss(0)[0] < 1e-4
