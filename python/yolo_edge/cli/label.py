"""Turn a video or a folder into a starter dataset, with a model's boxes for you to correct."""

from typing import Any

import yolo_edge
from yolo_edge.cli.arguments import MODEL_HELP, Parser, add_detector_options

EXAMPLES = """
yolo-edge label yolov5n yard.mp4 --classes person,dog --output yard
yolo-edge label model.tflite photos --format coco --frames 500
"""


def add_arguments(parser: Parser) -> None:
    parser.add_argument("model", help=MODEL_HELP)
    parser.add_argument("source", help="a video, or a folder of images")
    parser.group("the dataset")
    parser.option("output", str, "its folder (default runs/label)")
    parser.option("format", str, "default yolo", choices=("yolo", "coco"))
    parser.option("frames", int, "the most frames to save (default 200)")
    add_detector_options(parser, 0.25, 0.45)


def run(**options: Any) -> None:
    print(yolo_edge.label(**options))
