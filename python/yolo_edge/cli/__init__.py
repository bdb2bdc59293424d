"""The `yolo-edge` command: argument parsing and printing only."""

import io
import os
import re
import sys
import textwrap
from collections.abc import Sequence
from typing import Any

import yolo_edge
from yolo_edge import termination
from yolo_edge.cli import (
    bench,
    check,
    demo,
    detect,
    doctor,
    evaluate,
    export,
    info,
    label,
    shrink,
    train,
)
from yolo_edge.cli.arguments import Parser
from yolo_edge.cli.upstream_words import instead_of_arguments, instead_of_command
from yolo_edge.errors import YoloEdgeError

# Each has a docstring and `EXAMPLES` for its help, `add_arguments` and `run`. Only `run` imports
# anything heavy.
COMMANDS = (detect, export, train, shrink, evaluate, check, label, info, bench, doctor, demo)
_FIRST_STEPS = """
yolo-edge demo
yolo-edge detect --help
"""


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    words = sys.argv[1:] if argv is None else argv
    try:
        if not words:
            _parsers()[0].print_help()
            return 0
        arguments = parse(words)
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


def parse(words: Sequence[str]) -> dict[str, Any]:
    """The command's keywords, and its function as "run". A mistake exits with a message."""
    parser, commands = _parsers()
    name, *arguments = words
    if name in commands:
        if complaint := instead_of_arguments(name, arguments, commands[name].flags):
            commands[name].error(complaint)
    elif complaint := instead_of_command(name):
        parser.error(complaint)
    return vars(parser.parse_args(_join_sizes(words)))


def _parsers() -> tuple[Parser, dict[str, Parser]]:
    """The whole command's, and each subcommand's by name."""
    parser = Parser(prog="yolo-edge", description=yolo_edge.__doc__, epilog=_epilog(_FIRST_STEPS))
    parser.add_argument("--version", action="version", version=yolo_edge.__version__)
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND", title="commands")
    commands = {}
    for module in COMMANDS:
        name = module.__name__.rpartition(".")[2]
        commands[name] = command = subparsers.add_parser(
            name, help=module.__doc__, description=module.__doc__, epilog=_epilog(module.EXAMPLES)
        )
        module.add_arguments(command)
        command.usage = _short_usage(command)
        command.set_defaults(run=module.run)
    return parser, commands


def _short_usage(command: Parser) -> str:
    """argparse would list every flag again, which for `detect` fills a screen."""
    positionals = [action for action in command._actions if not action.option_strings]
    names = [action.dest.upper() + "..." * (action.nargs == "+") for action in positionals]
    return " ".join(["%(prog)s", *names, "[options]"])


def _epilog(examples: str) -> str:
    return "examples:" + textwrap.indent(examples, "  ")


def _join_sizes(argv: Sequence[str]) -> list[str]:
    """`--imgsz 384 640` becomes one value, so that `--imgsz 640 MODEL` works too."""
    words = list(argv)
    for at in reversed(range(len(words) - 2)):
        if words[at] == "--imgsz" and re.fullmatch(r"\d+ \d{2,}", " ".join(words[at + 1 : at + 3])):
            words[at + 1 : at + 3] = ["x".join(words[at + 1 : at + 3])]
    return words
