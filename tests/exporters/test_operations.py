"""Walks the table of operations through the simulator and each writer."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
import openvino
import pytest
import torch
from ai_edge_litert.interpreter import Interpreter
from torch import nn

import yolo_edge
from tests.support.models import lively_model
from yolo_edge import YoloEdgeError
from yolo_edge.exporters.deployment import Deployment
from yolo_edge.exporters.formats import FORMATS
from yolo_edge.exporters.graph import nodes, simulation
from yolo_edge.exporters.writers import onnx as onnx_writer
from yolo_edge.exporters.writers import openvino as openvino_writer
from yolo_edge.exporters.writers import tflite as tflite_writer
from yolo_edge.runtime.manifest import Manifest

WRITERS = {"tflite": tflite_writer, "onnx": onnx_writer, "openvino": openvino_writer}
IMAGE = nodes.Input((), (4, 6, 8))
ROWS = nodes.Rows((IMAGE,), (24, 8), 1, anchor_major=False)


def noise(*shape):
    return np.random.default_rng(sum(shape)).normal(0, 0.5, shape).astype(np.float32)


def conv(outputs=8, kernel=1, stride=1, groups=1):
    weight = noise(outputs, 8 // groups, kernel, kernel)
    return nodes.conv(IMAGE, weight, noise(outputs), stride, kernel // 2, groups)


EXAMPLES = [
    conv(kernel=3),
    conv(kernel=3, stride=2),
    conv(kernel=3, groups=2),
    conv(kernel=5, groups=8),
    conv(outputs=16, kernel=3, stride=2, groups=8),
    *(nodes.Activation((conv(),), IMAGE.shape, kind, 0.3) for kind in simulation.ACTIVATIONS),
    nodes.Add((IMAGE, conv()), IMAGE.shape),
    nodes.Multiply((ROWS, nodes.Constant((), (24, 1), noise(24, 1))), ROWS.shape),
    nodes.Attention((conv(4), conv(4, 3), IMAGE), IMAGE.shape, heads=2),
    nodes.Expectation((ROWS,), (24, 2), noise(4)),
    nodes.Concat((IMAGE, conv(4)), (4, 6, 12)),
    nodes.Concat((ROWS, ROWS), (48, 8), axis=0),
    nodes.MaxPool((IMAGE,), IMAGE.shape, 3),
    nodes.MaxPool((IMAGE,), (2, 3, 8), 2, stride=2),
    nodes.Upsample((IMAGE,), (8, 12, 8)),
    nodes.Slice((IMAGE,), (4, 6, 3), 2),
    nodes.Slice((ROWS,), (24, 3), 2),
    *(nodes.Rows((IMAGE,), (48, 4), 2, anchor_major) for anchor_major in (False, True)),
    nodes.Transpose((ROWS,), (8, 24)),
]


def write(node, format):
    manifest = Manifest(("a",), (32, 48), (8,), "channels_last", "columns")
    graph, path = nodes.Graph([IMAGE], [node]), Path(f"m{FORMATS[format].suffix}")
    WRITERS[format].write(Deployment(FORMATS[format], graph, manifest), path)
    return str(path)


def simulated(node, image):
    if node is IMAGE:
        return torch.from_numpy(image).permute(0, 3, 1, 2)
    return simulation.compute(node, [simulated(source, image) for source in node.inputs])


def test_the_table_and_the_examples_hold_every_operation():
    own = {kind for kind in nodes.Node.__subclasses__() if kind.__module__ == nodes.__name__}
    shown = {type(node) for node in nodes.Graph([], EXAMPLES).nodes}
    assert own == shown == {nodes.Input, *simulation.OPERATIONS}


@pytest.mark.parametrize("format", WRITERS)
@pytest.mark.parametrize("node", EXAMPLES, ids=lambda node: type(node).__name__)
def test_each_writer_computes_what_the_simulator_does(node, format):
    image, path = noise(1, *IMAGE.shape), write(node, format)
    if format == "tflite":
        found = Interpreter(path).get_signature_runner()(images=image)["output0"]
    elif format == "onnx":
        found = onnxruntime.InferenceSession(path).run(None, {"images": image})[0]
    else:
        found = openvino.compile_model(path, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(image)[0]
    wanted = simulated(node, image)
    wanted = wanted.permute(0, 2, 3, 1) if wanted.ndim == 4 else wanted
    assert found.shape == (1, *node.shape)
    np.testing.assert_allclose(found, wanted, atol=1e-4)


@dataclass(eq=False)
class Shuffle(nodes.Node):
    pass


@pytest.mark.parametrize(
    ("node", "name"),
    [
        (Shuffle((IMAGE,), IMAGE.shape), "Shuffle"),
        (nodes.Activation((IMAGE,), IMAGE.shape, "mish"), "mish"),
    ],
)
def test_an_unknown_operation_is_refused_by_name(node, name):
    for format in WRITERS:
        with pytest.raises(YoloEdgeError, match=f"does not know the operation {name}"):
            write(node, format)
    with pytest.raises(YoloEdgeError, match=f"does not know the operation {name}"):
        simulated(node, noise(1, *IMAGE.shape))


class Doubled(nn.Module):
    def forward(self, x):
        return x * x


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda model: setattr(model.neck.top_down[0].upsample, "mode", "bilinear"), "bilinear"),
        (lambda model: setattr(model.backbone.stages[0][0].conv, "dilation", (2, 2)), "dilated"),
        (lambda model: model.backbone.stages[0].append(Doubled()), "calls mul"),
    ],
)
def test_a_changed_torch_model_is_refused_by_name(change, cause):
    model = lively_model()
    change(model)
    with pytest.raises(YoloEdgeError, match=cause):
        yolo_edge.export(model, "onnx")
