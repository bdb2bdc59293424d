"""Describe this device, name what is wrong with its set-up, and prove a model on it."""

from dataclasses import asdict
from json import dumps
from typing import Any

from yolo_edge.cli.arguments import Parser, add_runtime_options

EXAMPLES = """
yolo-edge doctor
yolo-edge doctor model.tflite
"""


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "model", nargs="?", default=None, help="an export to check against its recorded outputs"
    )
    parser.flag("json", "print JSON")
    add_runtime_options(parser)


def run(model: str | None, json: bool = False, **options: Any) -> int:
    """Exits non-zero only when the model fails: a trap may not matter for what the user does."""
    from yolo_edge.board import Board
    from yolo_edge.diagnostics import doctor
    from yolo_edge.diagnostics.packages import installed_packages

    packages = installed_packages()
    state = Board(), packages, doctor.has_gstreamer(packages)
    facts, traps, failure = doctor.facts(*state), doctor.traps(*state), None
    try:
        if model:
            facts["Model"], failure = doctor.prove(model, **options)
            traps += filter(None, [failure])
    finally:  # a model that cannot even be opened is when the rest helps most
        if json:
            print(dumps({"facts": facts, "traps": [asdict(trap) for trap in traps]}))
        else:
            print("\n".join(f"{name + ':':17}{fact}" for name, fact in facts.items()))
            problems = [f"\nProblem: {trap.cause}\n    Fix: {trap.fix}" for trap in traps]
            print("\n".join(problems) or "\nNo known trap found.")
    return failure is not None
