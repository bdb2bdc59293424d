"""Fixtures for all tests. Nothing here imports torch until a test asks for a model."""

import numpy as np
import pytest

import yolo_edge
from tests.support import real_data
from yolo_edge import demo
from yolo_edge.demo import scenes


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("YOLO_EDGE_CACHE", str(tmp_path / "cache"))
    # No test may reach the publisher's server.
    monkeypatch.setenv("YOLO_EDGE_RELEASES", (tmp_path / "no-releases").as_uri())


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture(scope="session")
def data():
    return real_data() or pytest.skip("YOLO_EDGE_TEST_DATA is not set")


@pytest.fixture(scope="session")
def shapes_data(tmp_path_factory):
    """The data.yaml of a small generated dataset."""
    return scenes.write_dataset(tmp_path_factory.mktemp("shapes"), 16, 8)


@pytest.fixture(scope="session")
def frames():
    return [scenes.Scene((270, 480), 4, np.random.default_rng(seed)).at(0)[0] for seed in range(12)]


@pytest.fixture(scope="session")
def detector():
    """The demo's INT8 model, which really finds the shapes in `frames`."""
    return yolo_edge.Detector(demo.MODEL, threads=2)


@pytest.fixture(scope="session")
def tiny_model():
    from tests.support.models import lively_model

    return lively_model()


@pytest.fixture(scope="session")
def int8_yolov5n(data, tmp_path_factory):
    return yolo_edge.export(
        data / "checkpoints" / "yolov5n.pt",
        "tflite",
        precision="int8",
        data=data / "coco128" / "data.yaml",
        imgsz=(384, 640),
        output=tmp_path_factory.mktemp("int8"),
    )
