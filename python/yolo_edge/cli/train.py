"""Train a detector. Start it with `torchrun` to use several GPUs or machines."""

from typing import Any

import yolo_edge
from yolo_edge.cli.arguments import DATA_HELP, Parser, add_run_options

EXAMPLES = """
yolo-edge train data.yaml --model yolov5n --imgsz 320 --epochs 30 --output runs/pets
yolo-edge train data.yaml --backgrounds empty-yard.mp4
yolo-edge train --resume runs/pets
"""


def add_arguments(parser: Parser) -> None:
    parser.add_argument("data", nargs="?", default=None, help=DATA_HELP)
    parser.group("the model")
    parser.option("model", str, "a published name, a checkpoint or a spec YAML (default yolov5n)")
    parser.option("imgsz", int, "default 640")
    parser.switch("pretrained", "start from the model's weights (default), or only from its design")
    parser.switch("adaptive-anchors", "fit the anchors to the data where they fit badly (default)")
    parser.group("learning")
    parser.option("epochs", int, "default 100")
    parser.option("backgrounds", str, "a video or a folder without objects, against false alarms")
    parser.option("box-loss", str, "iou, giou, diou or ciou (default)")
    parser.option("learning-rate", float, "AdamW's peak rate (default: by the run)")
    parser.option("weight-decay", float, "default 0.05")
    parser.switch("ema", "keep a moving average of the weights (default)")
    parser.option("freeze", _number_or_word, "backbone, or a number of its parts")
    parser.option("patience", int, "stop after this many epochs without gain (default 50; 0 never)")
    add_run_options(parser, "runs/train")
    parser.option(
        "close-mosaic", int, "last epochs without Mosaic (default 15%% of the run, up to 15)"
    )


def _number_or_word(text: str) -> int | str:
    return int(text) if text.isdecimal() else text


def run(**options: Any) -> None:
    print(yolo_edge.train(**options).best)
