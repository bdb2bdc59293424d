"""Writes the deploy graph as OpenVINO IR, by way of ONNX."""

from pathlib import Path

from yolo_edge.exporters.deployment import Deployment
from yolo_edge.exporters.writers import onnx
from yolo_edge.extras import needs
from yolo_edge.runtime import manifest

with needs("openvino"):
    import openvino


def write(deployment: Deployment, path: Path) -> None:
    """Also writes the .bin file beside `path`."""
    # OpenVINO fuses hardswish into a convolution only where it is a single operator.
    source = onnx.build(deployment, half=False, opset=onnx.HARDSWISH_OPSET)
    model = openvino.Core().read_model(source.SerializeToString())
    model.set_rt_info(deployment.manifest.to_json(), manifest.KEY)
    try:
        openvino.save_model(model, path, compress_to_fp16=deployment.manifest.precision == "fp16")
    except RuntimeError as error:
        raise OSError("OpenVINO could not save it; has the disk run out of space?") from error
