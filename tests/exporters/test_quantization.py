import numpy as np
import torch

import yolo_edge
from yolo_edge import Detector, Frame, ops
from yolo_edge.exporters.quantization import quantizer
from yolo_edge.exporters.quantization.rounding import _round_with_feedback


def outputs(path, frame):
    return Detector(path).network.outputs(Frame(frame))


def test_rounding_with_feedback_beats_plain_rounding_on_correlated_inputs(rng):
    inputs = torch.from_numpy(rng.normal(size=(500, 150)).cumsum(1)).float()
    weight = torch.from_numpy(rng.uniform(-127, 127, (8, 150))).float()
    fed_back = _round_with_feedback(weight, inputs.T @ inputs / 500, 127)
    assert torch.equal(fed_back, fed_back.round().clip(-127, 127))
    ours, plain = ((inputs @ (weight - whole).T).std() for whole in (fed_back, weight.round()))
    assert ours < plain / 3


def test_nudged_scales_carry_the_padding_better(data, monkeypatch):
    """On trained weights, as random ones do not amplify its errors."""
    model, size = yolo_edge.load(data / "checkpoints/yolov5n.pt"), (384, 640)
    grey = np.full((*size, 3), ops.PAD_GREY, np.uint8)
    exact = outputs(yolo_edge.export(model, "tflite", imgsz=size), grey)
    few = {"data": data / "coco128/images", "calibration_images": 5, "check_images": 1}

    def error():
        path = yolo_edge.export(
            model, "tflite", imgsz=size, precision="int8", max_accuracy_loss=100, **few
        )
        return sum(np.abs(a - b).mean() for a, b in zip(outputs(path, grey), exact, strict=True))

    nudged = error()
    monkeypatch.setattr(quantizer, "nudge_scales", lambda graph, scales, weights: scales)
    assert nudged < error() / 1.5


def test_tensorrts_float_outputs_are_not_rounded_to_int8(tiny_model, shapes_data, frames):
    images = shapes_data.parent / "images" / "val"
    path = yolo_edge.export(tiny_model, "tensorrt", precision="int8", data=images)
    assert all(len(np.unique(level)) > 256 for level in outputs(path, frames[0]))
