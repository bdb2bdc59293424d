"""Count a dataset's images and boxes, list its problems, and draw it."""

from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING

import yolo_edge
from yolo_edge import checks, files
from yolo_edge.cli.arguments import DATA_HELP, Parser
from yolo_edge.errors import YoloEdgeError
from yolo_edge.tables import counted, plain, print_table
from yolo_edge.terminal import say

if TYPE_CHECKING:
    from yolo_edge.data.survey import Survey

_DUPLICATES_SHOWN = 10

EXAMPLES = """
yolo-edge check data.yaml
yolo-edge check annotations/instances_val.json --json
"""


def add_arguments(parser: Parser) -> None:
    parser.add_argument("data", help=DATA_HELP)
    parser.option("output", str, "a folder for the pictures (default runs/check; none with --json)")
    parser.flag("json", "print JSON instead of tables")
    parser.switch("decode", "decode every image, which finds damaged ones (default without --json)")


def run(
    data: str, output: str | None = None, json: bool = False, decode: bool | None = None
) -> int:
    from yolo_edge.data.survey import survey

    found = survey(yolo_edge.open_dataset(data), not json if decode is None else decode)
    if json:
        print(dumps(found.to_dict()))
    else:
        _print(found)
    if found.samples and output:
        _draw(found, checks.path("output", output))
    elif found.samples and not json:
        _draw_by_default(found)
    return any(problem.is_error for problem in found.problems)


def _print(found: "Survey") -> None:
    counts = {split: found.counts(samples) for split, samples in found.splits.items()}
    counts["all"] = found.counts(found.samples)
    rows = [
        (key.replace("_", " "), *(c[key] for c in counts.values()))
        for key in ("images", "backgrounds", "crowd_boxes", "boxes")
    ]
    for index, name in enumerate(found.dataset.names):
        rows.append((f"  {name}", *(c["boxes_by_class"][index] for c in counts.values())))
    print_table((f"{found.dataset.format} dataset", *counts), rows)
    if "val" not in found.splits and "train" in found.splits:
        print("\nThere is no validation split: a seeded fifth of the training images will be used.")
    if found.duplicates:
        count = counted(len(found.duplicates), "image")
        print(f"\nFound {count} in more than one split (--json lists all):")
    for group in found.duplicates[:_DUPLICATES_SHOWN]:
        print("  " + plain(" = ".join(f"{path.name} ({split})" for split, path in group)))
    errors = sum(problem.is_error for problem in found.problems)
    print(f"\n{counted(errors, 'error')}, {counted(len(found.problems) - errors, 'warning')}")
    for problem in sorted(found.problems, key=lambda problem: problem.is_error):
        print(f"{'error' if problem.is_error else 'warning'}: {plain(problem)}")


def _draw_by_default(found: "Survey") -> None:
    """Pictures that were not asked for never fail the check, and never land in the dataset."""
    place, dataset = Path("runs/check"), found.dataset.path.resolve()
    try:
        if dataset.is_dir() and Path.cwd().is_relative_to(dataset):
            raise YoloEdgeError("the working folder is inside the dataset; pass --output")
        _draw(found, files.new_folder(place))
    except YoloEdgeError as error:
        say(f"Some pictures were not drawn: {error}")


def _draw(found: "Survey", folder: Path) -> None:
    from yolo_edge.data import pictures

    pictures.save_samples(found, folder / "samples.jpg")
    pictures.save_distributions(found, folder / "distributions.png")
    say(f"Pictures: {folder}")
