"""Each limit in docs/limits.md is refused by name. Large files are sparse, so reading one shows."""

import json
import os
from pathlib import Path

import cv2
import numpy as np
import pytest

import yolo_edge
from yolo_edge import Detector, YoloEdgeError, demo, limits


def sparse(path, size, start=b""):
    Path(path).write_bytes(start)
    os.truncate(path, size)
    return path


def one_image(label, names="[cat]"):
    cv2.imwrite("a.png", np.zeros((8, 8, 3), np.uint8))
    Path("a.txt").write_text(label)
    Path("data.yaml").write_text(f"val: .\nnames: {names}")
    return "data.yaml"


@pytest.mark.parametrize("name", ["m.tflite", "m.onnx", "m.xml", "m.pt", "m.safetensors"])
def test_a_model_file(name):
    with pytest.raises(YoloEdgeError, match="the limit is 4,294,967,296"):
        Detector(sparse(name, limits.MODEL_BYTES + 1, b"PK\x03\x04"))


def test_an_image_file(detector):
    with pytest.raises(YoloEdgeError, match="the limit is 1,073,741,824"):
        detector(sparse("a.jpg", limits.IMAGE_BYTES + 1))


def test_a_coco_file():
    with pytest.raises(YoloEdgeError, match="the limit is 2,147,483,648"):
        yolo_edge.open_dataset(sparse("val.json", limits.ANNOTATION_BYTES + 1))


def test_a_label_file():
    data = one_image("")
    sparse("a.txt", limits.LABEL_BYTES + 1)
    with pytest.raises(YoloEdgeError, match="the limit is 67,108,864"):
        yolo_edge.open_dataset(data).split("val")


def test_labels_in_an_image():
    data = one_image("0 .5 .5 .1 .1\n" * (limits.BOXES_PER_IMAGE + 1))
    with pytest.raises(YoloEdgeError, match="the limit is 100,000"):
        yolo_edge.open_dataset(data).split("val")


def test_classes():
    names = [f"c{index}" for index in range(limits.CLASSES + 1)]
    assert len(yolo_edge.open_dataset(one_image("", json.dumps(names[1:]))).names) == limits.CLASSES
    with pytest.raises(YoloEdgeError, match="the limit is 10,000"):
        yolo_edge.open_dataset(one_image("", json.dumps(names)))


def test_yaml_aliases_work_but_count_at_their_full_size():
    one_image("0 .5 .5 .1 .1")
    Path("data.yaml").write_text("train: &all [.]\nval: *all\nnames: [cat]")
    assert len(yolo_edge.open_dataset("data.yaml").split("val")) == 1
    doubling = "".join(f"k{n + 1}: &k{n + 1} [*k{n}, *k{n}]\n" for n in range(21))
    Path("data.yaml").write_text(f"k0: &k0 [a]\n{doubling}val: *k21\nnames: [cat]")
    with pytest.raises(YoloEdgeError, match="the limit is 1,048,576"):
        yolo_edge.open_dataset("data.yaml")


@pytest.mark.parametrize(
    ("option", "most"), [("threads", 256), ("max_detections", 1_000_000), ("imgsz", 8192)]
)
def test_options(option, most):
    with pytest.raises(YoloEdgeError, match=f"{option}.* to {most}"):
        Detector(demo.MODEL, **{option: most + 32})
