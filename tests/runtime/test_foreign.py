"""Files from other exporters."""

from pathlib import Path

import flatbuffers
import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema

from tests.support import assert_same
from yolo_edge import Detector, YoloEdgeError, demo
from yolo_edge.ops.overlap import pairwise_iou

onnx = pytest.importorskip("onnx")
openvino = pytest.importorskip("openvino")
torch = pytest.importorskip("torch")


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("yolov5n_384x640.onnx", True),
        ("yolov5n_384x640_fp16.tflite", False),
        ("yolov5n_384x640_int8_openvino_model", True),
        ("yolov5n_640_int8.tflite", False),
    ],
)
def test_upstream_exports_find_what_the_checkpoint_finds(data, name, named):
    image = data / "checkpoints" / "probe.png"
    wanted = Detector(data / "checkpoints" / "yolov5n.pt")(image)[0]
    detector = Detector(data / "upstream-exports" / name)
    found = detector(image)[0]
    assert found.class_id == wanted.class_id and pairwise_iou(found.xyxy, wanted.xyxy) > 0.85
    assert detector.names[:2] == (("person", "bicycle") if named else ("0", "1"))


def grid_rows(strides=(8, 16, 32), anchors=3, by_cell=False):
    """For a 64x64 input: an empty box in each cell, and one of class 1 at 20, 16, 44, 48."""
    levels = []
    for stride in strides:
        y, x = (np.indices((64 // stride,) * 2).reshape(2, -1) + 0.5) * stride
        cells = np.column_stack([x, y, np.full((len(x), 2), stride), np.zeros((len(x), 3))])
        levels.append(np.repeat(cells, anchors, 0) if by_cell else np.tile(cells, (anchors, 1)))
    rows = np.concatenate(levels)
    rows[-1] = [32, 32, 24, 32, 0.9, 0, 1]
    return rows


def write_model(*outputs, dtype=np.float32, shape=(1, 3, 64, 64), **metadata):
    """A network that gives these outputs, whatever its input."""
    helper, kind = onnx.helper, onnx.helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
    nodes = [helper.make_node("ReduceMean", ["images"], ["mean"], keepdims=0)]
    nodes.append(helper.make_node("Sub", ["mean", "mean"], ["zero"]))
    constants, results = [], []
    for index, output in enumerate(outputs or [grid_rows()]):
        constants.append(onnx.numpy_helper.from_array(output[None].astype(dtype), f"c{index}"))
        nodes.append(helper.make_node("Add", ["zero", f"c{index}"], [f"output{index}"]))
        results.append(helper.make_tensor_value_info(f"output{index}", kind, (1, *output.shape)))
    image = helper.make_tensor_value_info("images", kind, shape)
    graph = helper.make_graph(nodes, "stand-in", [image], results, constants)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=7)
    helper.set_model_props(model, metadata)
    onnx.save(model, "m.onnx")
    return "m.onnx"


def with_more_numbers(more):
    """As YOLOv8's output, with further rows made from the boxes' centres."""
    rows = grid_rows(anchors=1)
    return np.hstack([rows[:, :4], 0 * rows[:, 5:], *more(rows[:, :2])]).T


def changed(change):
    rows = grid_rows()
    return np.column_stack(change(rows[:, :2], rows[:, 2:4], rows[:, 4:5], rows[:, 5:]))


@pytest.mark.parametrize("backend", ["onnx", "openvino"])
@pytest.mark.parametrize("dtype", [np.float32, np.float16])
@pytest.mark.parametrize(
    "rows",
    [
        grid_rows(),
        grid_rows(by_cell=True) / [64, 64, 64, 64, 1, 1, 1],
        grid_rows((16, 32)),
        grid_rows((32, 16, 8), anchors=4),
    ],
    ids=["pixels", "unit", "two-levels", "coarse-first"],
)
def test_units_levels_and_half_inputs_are_worked_out(backend, dtype, rows):
    found = Detector(write_model(rows, dtype=dtype), backend=backend)(np.zeros((128, 128, 3), "u1"))
    assert (found.xyxy.tolist(), found.labels) == ([[40, 32, 88, 96]], ["1"])
    assert Detector("m.onnx", names=["a", "b"]).names == ("a", "b")


class AnySize(torch.nn.Module):
    """The model, with its head's outputs reshaped in a way that a trace keeps dynamic."""

    def __init__(self, model):
        super().__init__()
        self.model = model

    def forward(self, image):
        model = self.model
        features = model.neck(model.backbone(image))
        outputs = [conv(x) for conv, x in zip(model.head.convs, features, strict=True)]
        levels = [
            x.reshape(1, 3, 8, x.shape[2], x.shape[3]).permute(0, 1, 3, 4, 2) for x in outputs
        ]
        return model.head.decode(levels)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("backend", ["onnx", "openvino"])
def test_a_dynamic_export_follows_each_frames_shape(tiny_model, frames, backend):
    sides = {"images": {0: "batch", 2: "height", 3: "width"}}
    example = (torch.zeros(1, 3, 64, 64),)
    settings = {"input_names": ["images"], "dynamic_axes": sides, "dynamo": False}
    torch.onnx.export(AnySize(tiny_model.fused()), example, "m.onnx", **settings)
    exported = Detector("m.onnx", backend=backend, imgsz=128, max_detections=5)
    for frame in (frames[0], frames[0].transpose(1, 0, 2)):
        assert_same(exported(frame), Detector(tiny_model, max_detections=5)(frame), atol=0.02)


@pytest.mark.parametrize(
    ("outputs", "cause"),
    [
        ([changed(lambda xy, wh, o, c: (0 * xy + 0.5, 0 * wh + 0.5, o, c))], "undecoded"),
        ([changed(lambda xy, wh, o, c: (xy, wh, o - 5, c))], "objectness leaves 0..1"),
        ([changed(lambda xy, wh, o, c: (xy, wh, o, xy, xy, c))], "class columns leave 0..1"),
        ([changed(lambda xy, wh, o, c: (xy / 64, wh / 64, o, xy / 64, c))], "landmarks"),
        ([changed(lambda xy, wh, o, c: (xy - wh / 2, xy + wh / 2, o, c))], "corners"),
        ([changed(lambda xy, wh, o, c: (xy - 2 * wh, xy + 2 * wh, o, c))], "corners"),
        ([changed(lambda xy, wh, o, c: (xy[:, ::-1], wh, o, c))], "do not follow"),
        ([changed(lambda xy, wh, o, c: (xy, wh * np.nan, o, c))], "NaN"),
        ([np.zeros((3, side, side, 7)) for side in (8, 4, 2)], "heads are undecoded.*export"),
        ([np.zeros((21, side, side)) for side in (8, 4, 2)], "heads are undecoded"),
        ([grid_rows(anchors=1)], "anchor-free"),
        ([np.ones((7, 84))], "do not follow its grid"),
        ([with_more_numbers(lambda xy: [xy, 0 * xy])], "pose"),
        ([with_more_numbers(lambda xy: [0 * xy[:, :1] + 0.7])], "oriented-box"),
        ([with_more_numbers(lambda xy: [xy]), np.zeros((32, 16, 16))], "segmentation"),
        ([np.tile([0, 0, 9, 9, 0.5, 3], (20, 1))], "ends in top-k or NMS.*metadata"),
        ([np.ones((101, 6))], "may end in NMS"),
    ],
    ids=range(17),
)
def test_what_fails_its_trial_run_is_refused_with_the_likely_cause(outputs, cause):
    with pytest.raises(YoloEdgeError, match=cause):
        Detector(write_model(*outputs))


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"task": "segment"}, "a segmentation model"),
        ({"task": "pose"}, "a pose model"),
        ({"task": "obb"}, "an oriented-box model"),
        ({"names": "__import__('os').mkdir('ran')"}, "metadata"),
        ({"names": "['one']"}, "names 1 classes"),
        ({"shape": (4, 3, 64, 64)}, "batch"),
    ],
)
def test_other_tasks_and_odd_files_are_refused(settings, cause):
    with pytest.raises(YoloEdgeError, match=cause):
        Detector(write_model(**settings))
    assert not Path("ran").exists()


def test_a_file_for_an_edge_tpu_is_named_as_one():
    model = schema.ModelT.InitFromPackedBuf(demo.MODEL.read_bytes(), 0)
    model.operatorCodes[0].customCode = "edgetpu-custom-op"
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    Path("m.tflite").write_bytes(builder.Output())
    with pytest.raises(YoloEdgeError, match="Coral Edge TPU"):
        Detector("m.tflite")


def test_devices_and_providers_can_be_chosen():
    path = write_model()
    assert Detector(path, providers=["CPUExecutionProvider"]).backend == "onnx"
    assert Detector(path, backend="openvino", device="cpu").backend == "openvino"
    with pytest.raises(YoloEdgeError, match="CPUExecutionProvider"):
        Detector(path, providers=["Abacus"])
    with pytest.raises(YoloEdgeError, match="ABACUS"):
        Detector(path, backend="openvino", device="Abacus")
