"""Every design stays on each runtime's fast kernels. One stray operator can cost ten times more."""

from collections import Counter
from dataclasses import replace

import numpy as np
import onnx
import onnxruntime
import openvino
import pytest
import torch
from ai_edge_litert.interpreter import Interpreter

import yolo_edge
from tests.support import run_python
from tests.support.models import TINY, lively_model
from yolo_edge.exporters.deployment import Deployment
from yolo_edge.exporters.formats import FORMATS
from yolo_edge.exporters.graph import nodes as ir
from yolo_edge.exporters.graph import simulation
from yolo_edge.exporters.writers import onnx as onnx_writer
from yolo_edge.exporters.writers import tflite as tflite_writer
from yolo_edge.models.blocks import ACTIVATIONS, BLOCKS
from yolo_edge.ops import Quantization
from yolo_edge.runtime import probe
from yolo_edge.runtime.manifest import PRECISIONS, Manifest


@pytest.fixture
def export(shapes_data):
    def write(spec, format, precision, layout="fast"):
        few = {"data": shapes_data.parent / "images", "calibration_images": 2, "check_images": 1}
        settings = {**few, "max_accuracy_loss": 100} if precision == "int8" else {}
        model = lively_model(spec, imgsz=64)
        return yolo_edge.export(model, format, precision=precision, layout=layout, **settings)

    return write


def assert_xnnpack_takes_it_whole(path):
    interpreter = Interpreter(str(path))
    interpreter.allocate_tensors()
    partitions = [op for op in interpreter._get_ops_details() if op["op_name"] == "DELEGATE"]
    assert len(partitions) == 1
    (image,) = interpreter.get_input_details()
    # The standard INT8 layout takes uint8, which the first operator shifts to int8 in one pass.
    first = interpreter._get_ops_details()[0]
    start = first["outputs"][0] if image["dtype"] == np.uint8 else image["index"]
    assert start in partitions[0]["inputs"]
    outputs = {output["index"] for output in interpreter.get_output_details()}
    assert set(partitions[0]["outputs"]) == outputs


@pytest.mark.parametrize("precision", PRECISIONS)
@pytest.mark.parametrize("activation", ACTIVATIONS)
@pytest.mark.parametrize("block", BLOCKS)
@pytest.mark.parametrize("stem", ["conv", "focus"])
def test_xnnpack_takes_every_design_whole(export, stem, block, activation, precision):
    spec = replace(TINY, stem=stem, block=block, activation=activation)
    assert_xnnpack_takes_it_whole(export(spec, "tflite", precision))


@pytest.mark.parametrize("precision", PRECISIONS)
def test_xnnpack_takes_the_standard_layout_and_the_other_choices_whole(export, precision):
    spec = replace(TINY, p6=True, pooling="spp", backbone="original", activation="hardswish")
    assert_xnnpack_takes_it_whole(export(spec, "tflite", precision, "standard"))


@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_onnx_runtime_computes_int8_in_integers(export, activation):
    path = export(replace(TINY, activation=activation), "onnx", "int8")
    settings = onnxruntime.SessionOptions()
    settings.optimized_model_filepath, settings.log_severity_level = "optimised.onnx", 3
    onnxruntime.InferenceSession(path, settings)
    operators = Counter(node.op_type for node in onnx.load("optimised.onnx").graph.node)
    assert operators["QLinearConv"] == 57
    assert not operators.keys() & {"Conv", "Mul", "Add", "Relu", "LeakyRelu", "HardSigmoid"}


@pytest.mark.parametrize("precision", ["fp32", "int8"])
@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_openvino_fuses_each_activation_into_its_convolution(export, activation, precision):
    path = export(replace(TINY, activation=activation), "openvino", precision)
    request = yolo_edge.Detector(path).network.backend._request
    operators = request.get_compiled_model().get_runtime_model().get_ordered_ops()
    kinds = Counter(operator.get_rt_info()["layerType"].value for operator in operators)
    # What remains is a few residual additions, and the input's conversion.
    assert kinds["Convolution"] == 57
    assert kinds["Eltwise"] + kinds["Subgraph"] + kinds["Math"] < 20


@pytest.mark.parametrize("format", ["tflite", "onnx"])
def test_int8_hardswish_is_within_a_step_for_every_input(tmp_path, format):
    before, after = Quantization(0.05, -20), Quantization(0.03, -112)
    offset = FORMATS[format].byte_offset
    image = ir.Input((), (8, 8, 4))
    activated = ir.Activation((image,), image.shape, "hardswish")
    manifest = Manifest(
        names=("a",),
        size=(16, 16),
        strides=(8,),
        input_layout="focus",
        output_kind="boxes",
        precision="int8",
        anchors=np.ones((1, 1, 2), np.float32),
        input_quantization=Quantization(before.scale, before.zero_point + offset),
        output_quantization=(Quantization(after.scale, after.zero_point + offset),),
    )
    graph = ir.Graph([activated], [activated])
    deployment = Deployment(FORMATS[format], graph, manifest, {image: before, activated: after})
    stored = np.arange(-128, 128).reshape(1, *image.shape)
    path = tmp_path / f"layer.{format}"
    if format == "tflite":
        tflite_writer.write(deployment, path)
        run = Interpreter(str(path)).get_signature_runner()
        found = run(images=stored.astype(np.int8))["output0"]
    else:
        onnx_writer.write(deployment, path)
        feed = {"images": (stored + offset).astype(np.uint8)}
        found = onnxruntime.InferenceSession(path).run(None, feed)[0].astype(int) - offset
    real = torch.from_numpy((stored - before.zero_point) * before.scale)
    wanted = simulation.activate(activated, real).numpy() / after.scale + after.zero_point
    assert np.abs(found - wanted.clip(-128, 127)).max() < 1


def test_an_npu_is_not_asked_for_f32(export, monkeypatch):
    """Its plugin answers "Supported values: f16, i8". The CPU stands in for the computing."""
    path, compile_model, asked = export(TINY, "openvino", "fp32"), openvino.Core.compile_model, {}

    def on_any_device(core, model, device, settings):
        if settings.get("INFERENCE_PRECISION_HINT", "f16") not in ("f16", "i8"):
            raise RuntimeError("Wrong value f32. Supported values: f16, i8")
        asked[device] = settings["EXECUTION_MODE_HINT"]
        return compile_model(core, model, "CPU", settings)

    monkeypatch.setattr(openvino.Core, "compile_model", on_any_device)
    npu, gpu = (yolo_edge.Detector(path, device=device).network for device in ("NPU", "GPU"))
    assert asked == {"NPU": "ACCURACY", "GPU": "ACCURACY"}
    assert probe.probe_error(gpu) < probe.tolerance(gpu) == probe.TOLERANCES["fp32"]
    assert probe.tolerance(npu) == probe.TOLERANCES["fp16"]


def test_ctrl_c_works_after_openvino_detectors_are_freed(export):
    script = (
        "import gc, signal, sys, yolo_edge\n"
        "signal.signal(signal.SIGINT, lambda *_: print('handled'))\n"
        "detectors = [yolo_edge.Detector(sys.argv[1]) for _ in range(2)]\n"
        "while detectors:\n"
        "    del detectors[0]\n"
        "    gc.collect()\n"
        "signal.raise_signal(signal.SIGINT)\n"
    )
    assert run_python("-c", script, export(TINY, "openvino", "fp32")).stdout == "handled\n"
