"""Pruned networks are ordinary ones: they are saved, loaded, trained and exported."""

import json
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import safetensors.torch
import torch
from torch import nn
from torch.nn.utils import prune

import yolo_edge
from tests.support import assert_same, upstream_checkpoint
from tests.support.models import TINY, cut_at_random, lively_model
from yolo_edge import Detector, YoloEdgeError
from yolo_edge.exporters import export_with_report
from yolo_edge.models import DESIGNS, checkpoint
from yolo_edge.models.structure import drop_level, drop_unit, structure_of

SPECS = {
    "c3": TINY,
    "original": replace(DESIGNS["yolov5s-focus"], width=0.04),
    "dense P6": replace(TINY, block="csp-dense", p6=True, activation="hardswish"),
}
IMAGES = torch.rand(2, 3, 64, 128, generator=torch.Generator().manual_seed(0))


def pruned(design, rng, levels=()):
    model = cut_at_random(lively_model(SPECS[design]), rng)
    if design != "dense P6":
        drop_unit(model, "backbone.stages.2.1.units.1")
    for stride in levels:
        drop_level(model, stride)
    return model


CASES = [("c3", ()), ("c3", (32,)), ("c3", (8, 32)), ("original", (8,)), ("dense P6", (64, 32))]


@pytest.mark.parametrize(("design", "levels"), CASES)
def test_a_pruned_model_is_saved_whole(rng, design, levels):
    model = pruned(design, rng, levels)
    loaded = yolo_edge.load(checkpoint.save(model, "m.safetensors"))
    assert structure_of(loaded) == structure_of(model) and torch.equal(
        loaded(IMAGES), model(IMAGES)
    )
    assert set(model.spec.strides) - set(loaded.strides) == set(levels)


def test_dropping_the_coarsest_level_leaves_the_others_as_they_were(tiny_model):
    model = deepcopy(tiny_model)
    drop_level(model, 32)
    assert all(map(torch.equal, model.logits(IMAGES), tiny_model.logits(IMAGES)[:2]))
    assert Detector(model, imgsz=96)(np.zeros((70, 96, 3), np.uint8)).xyxy.shape[1] == 4


@pytest.mark.parametrize(("design", "levels"), CASES[2:])
@pytest.mark.parametrize("format", ["tflite", "onnx", "openvino"])
def test_it_exports_in_every_precision_and_layout(rng, shapes_data, design, levels, format):
    model = pruned(design, rng, levels)
    for precision, layout in (("fp32", "fast"), ("fp16", "standard"), ("int8", "fast")):
        options = {
            "precision": precision,
            "layout": layout,
            "data": shapes_data.parent / "images/val",
        }
        if precision == "int8":  # with random weights, the boxes are too unsteady to compare
            options["max_accuracy_loss"] = 100
        report = export_with_report(model, format, **options)
        assert report.layout == layout and Detector(report.path).imgsz == (128, 128)


def test_it_trains_further_for_other_classes(rng, shapes_data):
    model = pruned("c3", rng, (32,))
    model.names = ("a", "b", "c")
    run = yolo_edge.train(shapes_data, model, imgsz=64, epochs=1, batch=8, device="cpu")
    assert structure_of(yolo_edge.load(run.last)) == structure_of(model)


def wider_output(model):
    model.backbone.stem.conv = nn.Conv2d(3, 5, 6, 2, 2, bias=False)


def other_activation(model):
    model.backbone.stem.activation = nn.ReLU()


def masked(model):
    prune.l1_unstructured(model.backbone.stem.conv, "weight", 0.5)


def without_a_norm(model):
    model.backbone.stem.norm = nn.Identity()


def with_more_names(model):
    model.names += ("more",)


@pytest.mark.parametrize(
    "change", [wider_output, other_activation, masked, without_a_norm, with_more_names]
)
def test_save_refuses_what_load_could_not_read(tiny_model, change):
    model = deepcopy(tiny_model)
    change(model)
    with pytest.raises(YoloEdgeError, match="could not be read again"):
        checkpoint.save(model, "m.safetensors")
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda structure: structure["channels"].update({"backbone.stem.conv": 4000}),
        lambda structure: structure["channels"].pop("backbone.stem.conv"),
        lambda structure: structure.update(strides=[8, 32]),
        lambda structure: structure.update(strides=[]),
        lambda structure: structure.update(channels=[]),
    ],
)
def test_a_structure_that_does_not_fit_is_damage(tiny_model, spoil):
    with safetensors.safe_open(checkpoint.save(tiny_model, "m.safetensors"), "pt") as file:
        description = json.loads(file.metadata()["yolo_edge"])
    spoil(description["structure"])
    metadata = {"yolo_edge": json.dumps(description)}
    safetensors.torch.save_file(tiny_model.state_dict(), "bad.safetensors", metadata)
    with pytest.raises(YoloEdgeError, match="damaged"):
        yolo_edge.load("bad.safetensors")


def test_an_upstream_checkpoint_that_was_pruned_elsewhere():
    theirs = upstream_checkpoint.network()
    Conv = upstream_checkpoint.Conv
    theirs.model[1] = Conv(8, 5, 3, 2)
    theirs.model[2] = upstream_checkpoint.C3(5, 8, 1, True)
    theirs.model[2].m[0].cv1, theirs.model[2].m[0].cv2 = Conv(4, 3), Conv(3, 4, 3)
    theirs.model[1].f = theirs.model[2].f = -1
    ours = yolo_edge.load(upstream_checkpoint.save({"model": theirs.eval()}))
    for level, raw in zip(ours.logits(IMAGES), theirs(IMAGES), strict=True):
        torch.testing.assert_close(
            level.permute(0, 1, 4, 2, 3).flatten(1, 2), raw, atol=1e-4, rtol=0
        )
    assert torch.equal(yolo_edge.load(checkpoint.save(ours, "m.safetensors"))(IMAGES), ours(IMAGES))
    theirs.model[1] = Conv(8, 6, 3, 2)
    theirs.model[1].f = -1
    with pytest.raises(YoloEdgeError, match="takes 5 channels, but is given 6"):
        yolo_edge.load(upstream_checkpoint.save({"model": theirs}))


def test_an_export_keeps_only_some_classes(tiny_model, frames, shapes_data, caplog):
    report = export_with_report(tiny_model, "onnx", classes=["triangle", 0], data=shapes_data)
    assert report.comparison.map_before is not None and "not used" not in caplog.text
    options = {"every_class": True, "imgsz": (128, 128), "max_detections": 20}
    found = Detector(report.path, **options)(frames[0])
    wanted = Detector(tiny_model, classes=["circle", "triangle"], **options)(frames[0])
    assert found.names == ("circle", "triangle") and found.labels == wanted.labels
    assert_same(replace(found, class_id=wanted.class_id), wanted, atol=0.05)
    scored = yolo_edge.evaluate(report.path, shapes_data).classes
    assert [score.name for score in scored] == ["circle", "triangle"]
    with pytest.raises(YoloEdgeError, match="no class 'cat'"):
        yolo_edge.export(tiny_model, "onnx", classes=["cat"])
