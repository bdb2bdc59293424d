"""Export a model for a device, and check the file against it."""

from typing import Any

from yolo_edge.cli.arguments import Parser, comma_list, size
from yolo_edge.runtime.manifest import PRECISIONS

EXAMPLES = """
yolo-edge export best.pt tflite --precision int8 --data data.yaml --camera 1920x1080
yolo-edge export yolo11n.onnx openvino --precision int8 --data photos
yolo-edge export best.pt onnx --layout standard
"""


def add_arguments(parser: Parser) -> None:
    parser.add_argument("model", help="a checkpoint, a published name or a float ONNX file")
    parser.add_argument("format", help="tflite, openvino, onnx or tensorrt")
    parser.group("the file")
    parser.option("precision", str, "default fp32", choices=PRECISIONS)
    parser.option("layout", str, "fast (default); for other programs, standard or columns")
    parser.option("imgsz", size, "the long side, or HEIGHTxWIDTH (default: as trained)")
    parser.option("camera", str, "fit the input to frames of this size", metavar="WIDTHxHEIGHT")
    parser.option("output", str, "a file or a folder (default: the working folder)")
    parser.option("classes", comma_list, "keep only these, comma-separated", action="extend")
    parser.group("calibration and the accuracy check")
    parser.option("data", str, "a dataset, a folder of images or a video; INT8 needs it")
    parser.option("calibration-images", int, "default 100")
    parser.option("check-images", int, "default 500")
    parser.option("confidence", float, "the working threshold, for the check (default 0.25)")
    parser.option("max-accuracy-loss", float, "in mAP points, with labels (default 2)")
    parser.option("max-recall-loss", float, "as a share, at the working threshold (default 0.1)")
    parser.option(
        "min-agreement", float, "with the float detections, without labels (default 0.85)"
    )


def run(**options: Any) -> None:
    from yolo_edge.exporters import export_with_report

    print(export_with_report(**options))
