import gc
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import yolo_edge
from tests.support import assert_same, fake_tensorrt
from yolo_edge import Detector, YoloEdgeError
from yolo_edge.board import Board

BACKEND = "yolo_edge.runtime.backends.tensorrt"


@pytest.fixture
def jetson(monkeypatch):
    cuda = fake_tensorrt.Cuda()
    tensorrt = fake_tensorrt.tensorrt_module(cuda, "10.3.0")
    monkeypatch.setitem(sys.modules, "tensorrt", tensorrt)
    monkeypatch.setitem(sys.modules, "cuda.bindings", SimpleNamespace(runtime=cuda))
    yield tensorrt, cuda
    sys.modules.pop(BACKEND, None)


@pytest.mark.parametrize("precision", ["fp32", "fp16", "int8"])
@pytest.mark.parametrize("layout", ["fast", "standard"])
def test_the_backend_gives_what_onnx_runtime_does(
    jetson, tiny_model, shapes_data, frames, precision, layout
):
    images = shapes_data.parent / "images" / "val"
    path = yolo_edge.export(
        tiny_model, "tensorrt", precision=precision, layout=layout, data=images, output="m.onnx"
    )
    detector, reference = Detector(path), Detector(path, backend="onnx")
    assert detector.backend == "tensorrt"
    for frame in frames[:2]:
        assert len(reference(frame))
        assert_same(detector(frame), reference(frame), atol=0.01)
    del detector
    gc.collect()
    assert not jetson[1].pinned and not jetson[1].device


def test_engines_are_cached_by_model_gpu_and_version(jetson, tiny_model):
    tensorrt, cuda = jetson
    path = yolo_edge.export(tiny_model, "tensorrt")
    Detector(path)
    Detector(path)
    (plan,) = Path("cache/tensorrt").iterdir()
    assert tensorrt.builds == 1 and plan.read_bytes().startswith(b"plan for")
    plan.write_bytes(b"damaged")
    Detector(path)
    cuda.gpu = b"Thor"
    Detector(path)
    tensorrt.__version__ = "11.0.0"
    Detector(path)
    Detector(yolo_edge.export(tiny_model, "tensorrt", imgsz=64))
    assert tensorrt.builds == 5 and len(list(plan.parent.iterdir())) == 4


def test_a_file_that_tensorrt_rejects(jetson, tiny_model, shapes_data):
    path = yolo_edge.export(tiny_model, "onnx", precision="int8", data=shapes_data)
    with pytest.raises(YoloEdgeError, match="not symmetric"):
        Detector(path, backend="tensorrt")


def test_without_tensorrt_only_a_workstation_falls_back(tiny_model, monkeypatch, caplog):
    path = yolo_edge.export(tiny_model, "tensorrt")
    monkeypatch.setitem(sys.modules, "tensorrt", None)
    assert Detector(path).backend == "onnx" and "not installed" in caplog.text
    monkeypatch.setattr(Board, "is_jetson", True)
    with pytest.raises(YoloEdgeError, match="system-site-packages"):
        Detector(path)
