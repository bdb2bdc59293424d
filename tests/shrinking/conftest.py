import pytest

import yolo_edge
from yolo_edge.demo import scenes
from yolo_edge.models import ModelSpec


@pytest.fixture(scope="session")
def small_data(tmp_path_factory):
    return scenes.write_dataset(tmp_path_factory.mktemp("small"), 64, 16, size=(96, 96))


@pytest.fixture(scope="session")
def trained(small_data, tmp_path_factory):
    """The checkpoint of a model that really finds the shapes, and has channels to spare."""
    options = {"imgsz": 96, "epochs": 40, "batch": 8, "device": "cpu"}
    output = tmp_path_factory.mktemp("trained")
    return yolo_edge.train(small_data, ModelSpec(width=0.125), output=output, **options).best
