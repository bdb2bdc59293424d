from dataclasses import replace
from pathlib import Path

import pytest
import torch

import yolo_edge
from yolo_edge import YoloEdgeError, ops
from yolo_edge.models import DESIGNS
from yolo_edge.models.blocks import FocusSlice, PyramidPooling

PARAMETERS = {
    "yolov5n": 1_872_157,
    "yolov5s": 7_235_389,
    "yolov5m": 21_190_557,
    "yolov5l": 46_563_709,
    "yolov5x": 86_749_405,
    "yolov5s-focus": 7_468_157,
    "yolov5m-focus": 21_805_053,
    "yolov5l-focus": 47_818_749,
    "yolov5x-focus": 88_965_245,
    replace(DESIGNS["yolov5s-focus"], block="c3"): 7_276_605,
}


@pytest.mark.parametrize("design", PARAMETERS)
def test_parameter_counts(design):
    with torch.device("meta"):
        assert sum(p.numel() for p in yolo_edge.create(design).parameters()) == PARAMETERS[design]


def test_shapes_of_the_original_design():
    model, image = yolo_edge.create("yolov5s-focus", ["cat", "dog"]), torch.rand(1, 3, 608, 608)
    with torch.no_grad():
        assert model.backbone.stem(image).shape == (1, 32, 304, 304)
        assert [level.shape for level in model(image)] == [(1, 3, n, n, 7) for n in (76, 38, 19)]
        assert model.eval()(image[..., :64, :64]).shape == (1, 252, 7)


def test_focus_slices_as_the_kernel_does():
    image = torch.rand(1, 3, 6, 8)
    sliced = ops.focus(image[0].permute(1, 2, 0).numpy())
    assert (FocusSlice()(image)[0].permute(1, 2, 0).numpy() == sliced).all()


def test_sppf_equals_spp():
    spp, sppf = (PyramidPooling(8, (5, 9, 13), chained, "silu").eval() for chained in (False, True))
    sppf.load_state_dict(spp.state_dict())
    x = torch.randn(1, 8, 20, 20)
    assert torch.equal(spp(x), sppf(x))


def test_a_spec_from_yaml():
    Path("mine.yaml").write_bytes(
        b"\xef\xbb\xbfbase: yolov5n\r\nblock: csp-dense\r\np6: True\r\nwidth: 1e-1\r\n"
    )
    model = yolo_edge.create("mine.yaml", 2)
    assert model.spec == replace(DESIGNS["yolov5n6"], block="csp-dense", width=0.1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("widht: 1", "did you mean"),
        ("block: c2f", "csp-dense"),
        ("depth: 99", "depth"),
        ("pool_sizes: [4]", "odd"),
        ("[", "YAML"),
        ("head: []", "base:"),
    ],
)
def test_a_bad_spec(text, cause):
    Path("mine.yaml").write_text(text)
    with pytest.raises(YoloEdgeError, match=cause):
        yolo_edge.create("mine.yaml")
