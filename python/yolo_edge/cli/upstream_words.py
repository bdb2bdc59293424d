"""The words of upstream YOLOv5's and Ultralytics' commands, each with what to write here instead.

None is an alias, so that each thing has one name.
"""

import os
from collections.abc import Collection, Sequence

_COMMANDS = {
    "val": "yolo-edge evaluate MODEL DATA",
    "eval": "yolo-edge evaluate MODEL DATA",
    "predict": "yolo-edge detect MODEL SOURCE",
    "track": "yolo-edge detect MODEL SOURCE --track",
    "benchmark": "yolo-edge bench MODEL",
    "checks": "yolo-edge doctor",
}
_USAGE = {
    "detect": "MODEL SOURCE",
    "label": "MODEL SOURCE",
    "evaluate": "MODEL DATA",
    "shrink": "MODEL DATA",
    "export": "MODEL FORMAT",
    "train": "DATA --model MODEL",
    "check": "DATA",
}
# Options that are arguments without a flag here, by the name that `_USAGE` gives them.
_ARGUMENTS = {
    "model": "MODEL",
    "weights": "MODEL",
    "source": "SOURCE",
    "data": "DATA",
    "format": "FORMAT",
    "include": "FORMAT",
}
_FLAGS = {
    "weights": "--model",
    "cfg": "--model",
    "conf": "--confidence",
    "conf-thres": "--confidence",
    "iou-thres": "--iou",
    "max-det": "--max-detections",
    "agnostic-nms": "--class-agnostic",
    "img": "--imgsz",
    "img-size": "--imgsz",
    "batch-size": "--batch",
    "lr0": "--learning-rate",
    "int8": "--precision int8",
    "half": "--precision fp16",
    "save": "--output FILE_OR_FOLDER",
    "save-txt": "--labels FOLDER",
    "save-json": "--json",
    "view-img": "--show",
    "project": "--output",
    "name": "--output",
    "task": "--split",
}
# Written as KEY=VALUE there, and as a flag of the same name here.
_SAME = ("imgsz", "epochs", "batch", "device", "iou", "classes", "workers", "split", "show")


def instead_of_command(word: str) -> str | None:
    """A complaint, if `word` is one of their commands."""
    if word in _COMMANDS:
        return f"there is no command {word}; write `{_COMMANDS[word]}`"
    if word.partition("=")[0] in ("task", "mode", "model"):
        return "begin with a command, as in `yolo-edge detect MODEL SOURCE`, and not with KEY=VALUE"
    return None


def instead_of_arguments(command: str, words: Sequence[str], flags: Collection[str]) -> str | None:
    """A complaint about all of their words among `words`. `flags` are this command's own."""
    if command in ("detect", "train") and words[:1] and words[0] in ("train", *_COMMANDS):
        other = _COMMANDS.get(words[0], f"yolo-edge train {_USAGE['train']}")
        if not os.path.exists(words[0]):  # noqa: PTH110 - never raises
            return f"a task is not named here; write `{other}`"
    complaints = []
    for before, word in zip(["", *words], words, strict=False):
        key = _foreign_key(word, before, flags)
        advice = key and _advice(command, key, flags)
        if advice:
            written = word.partition("=")[0] + ("" if word.startswith("--") else "=...")
            complaints.append(f"{written} ({advice})")
    return f"unrecognized arguments: {', '.join(complaints)}" if complaints else None


def _foreign_key(word: str, before: str, flags: Collection[str]) -> str | None:
    """The name in an unknown `--name`, or in a `name=value` that is no file and no flag's value."""
    name, equals, _ = word.partition("=")
    name = name.replace("_", "-")
    if name.startswith("--"):
        return None if name in flags else name.removeprefix("--")
    is_value = before.startswith("--") and "=" not in before
    return name if equals and not is_value and not os.path.exists(word) else None  # noqa: PTH110


def _advice(command: str, key: str, flags: Collection[str]) -> str | None:
    if key not in (*_FLAGS, *_ARGUMENTS, *_SAME):
        return None
    for ours in (f"--{key}", _FLAGS.get(key, "-")):
        if ours.split()[0] in flags:
            return f"write {ours}"
    usage = _USAGE.get(command, "MODEL")
    if _ARGUMENTS.get(key) in usage.split():
        return f"write `yolo-edge {command} {usage}`"
    if key in ("int8", "half"):
        return f"choose it when you export, with {_FLAGS[key]}"
    return None
