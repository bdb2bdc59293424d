"""What the parsers share. Flags are the Python keywords, and only given ones are passed."""

import argparse
import re
from collections.abc import Callable
from typing import Any, NoReturn

from yolo_edge import urls
from yolo_edge.ops import NMS_METHODS
from yolo_edge.ops.sizes import ImageSize
from yolo_edge.runtime.backends import BACKENDS

DATA_HELP = "a data.yaml, a Darknet .data file, a COCO JSON file, or a folder with labels"
MODEL_HELP = "an export, a checkpoint or a published name"


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(
            argument_default=argparse.SUPPRESS,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            **settings,
        )
        self._words: list[str] = []
        self._section: Any = self
        self.flags: set[str] = set()

    def error(self, message: str) -> NoReturn:
        """The message may quote any word of the command, or what follows a flag's = sign."""
        quotable = {part for word in self._words for part in (word, word.partition("=")[2])}
        for text in sorted(quotable, key=len, reverse=True):
            shown = urls.shown(text)
            if shown != text:
                message = message.replace(repr(text), repr(shown)).replace(text, shown)
        self.exit(2, f"{self.prog}: {message} (see --help)\n")

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        """`--max_detections` is taken for `--max-detections`."""
        spelled = [
            re.sub(r"^--[\w-]+", lambda flag: flag[0].replace("_", "-"), word) for word in args
        ]
        self._words = spelled
        return super().parse_known_args(spelled, namespace)

    def group(self, title: str) -> None:
        """The flags that follow are listed under this title in the help."""
        self._section = self.add_argument_group(title)

    def add_flag(self, name: str, **settings: Any) -> None:
        self.flags.add(f"--{name}")
        self._section.add_argument(f"--{name}", **settings)

    def option(self, name: str, kind: Callable[[str], Any], help: str, **settings: Any) -> None:
        if kind in (int, float) and "choices" not in settings:
            settings.setdefault("metavar", "N")
        self.add_flag(name, type=kind, help=help, **settings)

    def flag(self, name: str, help: str) -> None:
        self.add_flag(name, action="store_true", help=help)

    def switch(self, name: str, help: str) -> None:
        """--name and --no-name."""
        self.add_flag(name, action=argparse.BooleanOptionalAction, help=help)


def size(text: str) -> ImageSize:
    sides = tuple(map(int, re.split(r"\s*[xX,]\s*", text)))
    return sides[0] if len(sides) == 1 else sides  # type: ignore[return-value]


def numbers(text: str) -> list[float]:
    """Any brackets, commas, semicolons and spaces only part them."""
    return [float(word) for word in re.findall(r"[^\s,;()\[\]]+", text)]


def tiles(text: str) -> str | tuple[int, ...]:
    return text if text == "auto" else tuple(map(int, re.split(r"\s*[xX,]\s*", text)))


def comma_list(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


def add_runtime_options(parser: Parser) -> None:
    parser.group("running the model")
    parser.option("imgsz", size, "for checkpoints: the long side, or HEIGHTxWIDTH")
    parser.option("backend", str, "where the file's name does not tell it", choices=BACKENDS)
    parser.option("device", str, "cpu; an OpenVINO device such as GPU; or a torch device")
    parser.option("providers", comma_list, "ONNX Runtime execution providers, comma-separated")


def add_detector_options(parser: Parser, confidence: float, iou: float) -> None:
    parser.group("choosing boxes")
    parser.option("confidence", float, f"the least score to report (default {confidence})")
    parser.option("iou", float, f"NMS suppresses overlaps above this (default {iou})")
    parser.option("nms", str, "default greedy", choices=NMS_METHODS)
    parser.option("beta", float, "the exponent of DIoU's distance term (default 1)")
    parser.option("max-detections", int, "for each image (default 300)")
    parser.option(
        "classes", comma_list, "only these, by name or index, comma-separated", action="extend"
    )
    parser.option("names", comma_list, "class names for a file that has none, comma-separated")
    parser.flag("class-agnostic", "let a box suppress those of other classes")
    parser.switch("every-class", "report a box under each class that passes, not only its best")
    parser.option("tiles", tiles, "for small objects, also look at tiles: auto, or ROWSxCOLUMNS")
    parser.option("region", numbers, "look only here", metavar="LEFT,TOP,RIGHT,BOTTOM")
    add_runtime_options(parser)
    parser.option("threads", int, "default: the cores, up to 4")


def add_run_options(parser: Parser, output: str) -> None:
    """Those that `train` and `shrink` share."""
    parser.group("the run")
    parser.option("output", str, f"the run's folder (default {output})")
    run_or_flag = {"nargs": "?", "const": True, "metavar": "RUN"}
    parser.option("resume", str, "go on with this run, or the one at --output", **run_or_flag)
    parser.option("device", str, "default: CUDA when present")
    parser.option("workers", int, "processes that build batches (default: up to 12 for a GPU)")
    parser.option("batch", int, "over all processes (default 16)")
    parser.option("seed", int, "default 0")
    parser.switch("amp", "mixed precision (default on CUDA and on CPUs with bf16)")
    parser.group("augmentation")
    parser.switch("mosaic", "join four images into each example (default)")
    parser.switch("flip", "mirror images at random (default)")
    parser.option("scale", float, "scale images by up to this share either way (default 0.5)")
    parser.option("color", float, "the strength of colour changes (default 1)")
