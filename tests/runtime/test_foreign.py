"""Files from other exporters."""

from pathlib import Path

import numpy as np
import pytest

from yolo_edge import Detector, YoloEdgeError
from yolo_edge.ops.overlap import pairwise_iou

onnx = pytest.importorskip("onnx")
openvino = pytest.importorskip("openvino")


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


def write_model(
    path, boxes_first=True, dtype=np.float32, shape=(1, 3, 64, 64), columns=7, **metadata
):
    """A network whose rows all are one box, scored by the mean of the red channel."""
    helper, kind = onnx.helper, onnx.helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
    row = np.array([32, 32, 20, 10, 1, 0, 1, *[0] * columns][:columns], dtype)
    constants = {"row": row, "flat": np.array([1, -1, 1]), "red": np.array([0, 0, 0])}
    nodes = [helper.make_node("Gather", ["images", "red"], ["reds"], axis=1)]
    for stride in (8, 16, 32):
        sides = {"kernel_shape": [stride] * 2, "strides": [stride] * 2}
        nodes.append(helper.make_node("MaxPool", ["reds"], [f"pool{stride}"], **sides))
        nodes.append(helper.make_node("Reshape", [f"pool{stride}", "flat"], [f"level{stride}"]))
    nodes.append(helper.make_node("Concat", ["level8", "level16", "level32"], ["cells"], axis=1))
    nodes.append(helper.make_node("Mul", ["cells", "row"], ["rows"]))
    nodes.append(
        helper.make_node(
            "Transpose", ["rows"], ["output0"], perm=[0, 1, 2] if boxes_first else [0, 2, 1]
        )
    )
    graph = helper.make_graph(
        nodes,
        "stand-in",
        [helper.make_tensor_value_info("images", kind, shape)],
        [helper.make_tensor_value_info("output0", kind, [None] * 3)],
        [onnx.numpy_helper.from_array(value, name) for name, value in constants.items()],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=7)
    helper.set_model_props(model, metadata)
    onnx.save(model, path)
    return path


@pytest.mark.parametrize("backend", ["onnx", "openvino"])
@pytest.mark.parametrize("dtype", [np.float32, np.float16])
@pytest.mark.parametrize("shape", [(1, 3, 64, 64), ("batch", 3, "height", "width")])
def test_half_inputs_dynamic_shapes_and_unnamed_classes(backend, dtype, shape):
    detector = Detector(write_model("m.onnx", dtype=dtype, shape=shape), backend=backend, imgsz=64)
    found = detector(np.full((128, 128, 3), (0, 0, 255), np.uint8))
    assert (found.xyxy.tolist(), found.labels) == ([[44, 54, 84, 74]], ["1"])
    assert len(detector(np.full((128, 128, 3), (255, 255, 0), np.uint8))) == 0
    assert len(detector(np.full((64, 128, 3), (0, 0, 255), np.uint8))) == 1
    assert Detector("m.onnx", names=["a", "b"]).names == ("a", "b")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"boxes_first": False, "columns": 84, "shape": (1, 3, 640, 640)}, "YOLOv8"),
        ({"task": "detect", "description": "Ultralytics YOLO11n model trained on coco"}, "YOLO11n"),
        ({"names": "__import__('os').mkdir('ran')"}, "metadata"),
        ({"names": "['one']"}, "names 1 classes"),
        ({"shape": (4, 3, 64, 64)}, "batch"),
    ],
)
def test_other_families_and_odd_files_are_refused(settings, cause):
    with pytest.raises(YoloEdgeError, match=cause):
        Detector(write_model("m.onnx", **settings))
    assert not Path("ran").exists()


def test_devices_and_providers_can_be_chosen():
    path = write_model("m.onnx")
    assert Detector(path, providers=["CPUExecutionProvider"]).backend == "onnx"
    assert Detector(path, backend="openvino", device="cpu").backend == "openvino"
    with pytest.raises(YoloEdgeError, match="CPUExecutionProvider"):
        Detector(path, providers=["Abacus"])
    with pytest.raises(YoloEdgeError, match="ABACUS"):
        Detector(path, backend="openvino", device="Abacus")
