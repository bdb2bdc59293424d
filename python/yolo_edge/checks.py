"""Checks of the options that users pass."""

import math
import numbers
import os
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

from yolo_edge import limits, urls
from yolo_edge.errors import YoloEdgeError

T = TypeVar("T")
PathLike = str | os.PathLike[str]


def one_of(name: str, value: object, choices: Collection[T]) -> T:
    for choice in choices:
        if isinstance(value, type(choice)) and value == choice:
            return choice
    raise YoloEdgeError(f"{name} is {value!r}; choose from {', '.join(map(str, choices))}")


def number(name: str, value: Any, low: float = 0, high: float = math.inf) -> float:
    if not _is_within(value, (float, numbers.Real), low, high):
        raise YoloEdgeError(f"{name} is {value!r:.80}; it must be a number {_range(low, high)}")
    return float(value)


def integer(name: str, value: Any, low: int = 1, high: float = math.inf) -> int:
    if not _is_within(value, (int, numbers.Integral), low, high):
        raise YoloEdgeError(
            f"{name} is {value!r:.80}; it must be a whole number {_range(low, high)}"
        )
    return int(value)


def path(name: str, value: object) -> Path:
    if isinstance(value, str | os.PathLike) and (url := urls.parse(str(value))):
        raise YoloEdgeError(f"{name} must be a path, but {url.shown} is a URL")
    if not isinstance(value, str | os.PathLike) or not os.fspath(value) or "\0" in os.fspath(value):
        raise YoloEdgeError(f"{name} must be a path, not {value!r:.80}")
    return Path(os.path.expanduser(value))  # noqa: PTH111 - Path's own raises on "~name"


def class_names(names: object) -> tuple[str, ...]:
    """Names from a list, or from a map of the indices 0, 1, ... to names."""
    if isinstance(names, Mapping):
        by_index = {str(index): name for index, name in names.items()}
        missing = [index for index in range(len(names)) if str(index) not in by_index]
        if missing:
            raise YoloEdgeError(f"class names must be numbered from 0, but {missing[0]} is missing")
        names = [by_index[str(index)] for index in range(len(names))]
    if isinstance(names, str | bytes | set) or not isinstance(names, Collection) or not len(names):
        raise YoloEdgeError(f"class names must be a list of one or more, not {names!r:.80}")
    limits.check("the list of names", len(names), limits.CLASSES, "classes")
    if not all(isinstance(name, str | numbers.Real) for name in names):
        raise YoloEdgeError("each class name must be text")
    return tuple(map(class_name, names))


def class_name(name: object) -> str:
    """Names that look the same are the same, whichever space or accent they were typed with."""
    return unicodedata.normalize("NFC", str(name)).replace("\u00a0", " ")


def numbered_names(count: int) -> tuple[str, ...]:
    """What stands in for the names of classes that have none."""
    limits.check("the list of names", count, limits.CLASSES, "classes")
    return tuple(map(str, range(count)))


def build(options: type[T], values: Mapping[str, Any]) -> T:
    """An options dataclass from keywords. An unknown keyword is an error."""
    known = [field.name for field in fields(options)]  # type: ignore[arg-type]
    for key in values:
        known_option(key, known)
    return options(**values)


def known_option(key: str, known: Sequence[str]) -> None:
    if key not in known:
        from difflib import get_close_matches

        close = get_close_matches(str(key), known, 1)
        hint = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(known)}"
        raise YoloEdgeError(f"unknown option {urls.shown(str(key))!r}; {hint}")


def _is_within(value: Any, kinds: tuple[type, type], low: float, high: float) -> bool:
    """The built-in type comes first, as an abstract one is slow to test for."""
    is_number = isinstance(value, kinds) and not isinstance(value, bool)
    return bool(is_number and low <= value <= min(high, 1e30))


def _range(low: float, high: float) -> str:
    return f"of at least {low}" if high == math.inf else f"from {low} to {high}"
