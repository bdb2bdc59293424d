"""The `yolo-edge` command: argument parsing and printing only."""

import io
import os
import re
import sys
from collections.abc import Sequence

import yolo_edge
from yolo_edge import termination
from yolo_edge.cli import bench, check, demo, detect, doctor, evaluate, export, shrink, train
from yolo_edge.cli.arguments import Parser
from yolo_edge.errors import YoloEdgeError

# Each has a docstring for its help, `add_arguments` and `run`. Only `run` imports anything heavy.
_COMMANDS = (detect, export, train, shrink, evaluate, check, bench, doctor, demo)


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments = vars(_parser().parse_args(_join_sizes(sys.argv[1:] if argv is None else argv)))
        with termination.guarded():
            return arguments.pop("run")(**arguments) or 0
    except (YoloEdgeError, MemoryError) as error:
        print(f"yolo-edge: {str(error) or 'out of memory'}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `yolo-edge ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        print(f"yolo-edge: {error}", file=sys.stderr)
        return 1


def _parser() -> Parser:
    parser = Parser(prog="yolo-edge", description=yolo_edge.__doc__)
    parser.add_argument("--version", action="version", version=yolo_edge.__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in _COMMANDS:
        command = commands.add_parser(
            module.__name__.rpartition(".")[2], help=module.__doc__, description=module.__doc__
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def _join_sizes(argv: Sequence[str]) -> list[str]:
    """`--imgsz 384 640` becomes one value, so that `--imgsz 640 MODEL` works too."""
    words = list(argv)
    for at in reversed(range(len(words) - 2)):
        if words[at] == "--imgsz" and re.fullmatch(r"\d+ \d{2,}", " ".join(words[at + 1 : at + 3])):
            words[at + 1 : at + 3] = ["x".join(words[at + 1 : at + 3])]
    return words
