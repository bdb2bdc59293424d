"""Make a trained model smaller and faster, within an accuracy budget."""

from typing import Any

import yolo_edge
from yolo_edge.cli.arguments import DATA_HELP, Parser, add_run_options, comma_list

EXAMPLES = """
yolo-edge shrink runs/pets/best.safetensors data.yaml --output runs/small
yolo-edge shrink yolov5n yard.mp4 --classes person,car
"""


def add_arguments(parser: Parser) -> None:
    parser.add_argument("model", nargs="?", default=None, help="a checkpoint or a published name")
    parser.add_argument(
        "data", nargs="?", default=None, help=f"{DATA_HELP}; or a video or a folder without labels"
    )
    parser.group("the goal")
    parser.option("max-accuracy-loss", float, "in points of mAP50-95, with labels (default 1)")
    parser.option(
        "min-agreement", float, "F1 against the model's boxes, without labels (default 0.9)"
    )
    parser.option("speedup", float, "stop at this gain in speed, whatever the accuracy")
    parser.option("classes", comma_list, "keep only these, comma-separated", action="extend")
    parser.group("the stages")
    parser.option("imgsz", int, "the input size to start from (default: as trained)")
    parser.option("min-imgsz", int, "the input gets no smaller than this")
    parser.option("stages", int, "at most so many (default 3)")
    parser.option("epochs", int, "in each stage (default 60)")
    parser.option("learning-rate", float, "AdamW's peak rate (default 0.002)")
    add_run_options(parser, "runs/shrink")


def run(**options: Any) -> None:
    print(yolo_edge.shrink(**options).best)
