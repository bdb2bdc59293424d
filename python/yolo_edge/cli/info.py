"""Print a model's classes, input size, layout, precision, origin and licence."""

from dataclasses import asdict
from json import dumps

from yolo_edge.cli.arguments import MODEL_HELP, Parser
from yolo_edge.tables import plain

EXAMPLES = """
yolo-edge info model.tflite
yolo-edge info best.pt --json
"""


def add_arguments(parser: Parser) -> None:
    parser.add_argument("model", help=MODEL_HELP)
    parser.flag("json", "print JSON")


def run(model: str, json: bool = False) -> None:
    from yolo_edge.diagnostics.info import describe

    info = describe(model)
    if json:
        print(dumps(asdict(info)))
        return
    if isinstance(info.imgsz, int):
        size = f"any; by default {info.imgsz} on the long side"
    else:
        size = "{0}x{1}: height {0}, width {1}".format(*info.imgsz)
    facts = {
        "runs on": info.backend,
        "input size": size,
        "layout": info.layout,
        "precision": info.precision,
        "origin": info.origin,
        "licence": info.license,
        "classes": f"{len(info.names)}: {', '.join(info.names)}",
    }
    for name, fact in facts.items():
        print(f"{name:12}{plain(fact)}")
