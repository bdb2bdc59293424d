"""Reads a set-up file into typed values, each with the line that it stands on."""

import math
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from yolo_edge import checks, files, urls
from yolo_edge.errors import YoloEdgeError
from yolo_edge.runtime.detector import KEYWORDS
from yolo_edge.video.options import StreamOptions

_STREAM_KEYS = [field.name for field in fields(StreamOptions)]
_KEYS = [
    key for key in ("model", "source", *KEYWORDS, *_STREAM_KEYS) if key not in ("steps", "on_event")
]
# What is read is found beside the file if it is there. What is written always goes beside it.
_INPUTS = ("model", "source")
_OUTPUTS = ("output", "jsonl", "labels", "csv", "alerts")
# These stay text even where they look like something else, as a class called `no` or `007` does.
_TEXT = (*_INPUTS, *_OUTPUTS, "names", "classes", "alert_zones", "token", "host", "device")
_POINTS = ("lines", "zones", "ignore", "region")
_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NOTHING = ("", "~", "null")
_DEEPEST = 6


class Entry(NamedTuple):
    keys: tuple[str, ...]
    """The option, and then the name of a source or a shape where the option is a mapping."""
    value: Any
    line: int | None
    """None for a value that is not from the file."""

    @property
    def key(self) -> str:
        return self.keys[0]

    def blamed(self, path: Path, problem: object) -> YoloEdgeError:
        if self.line is None:
            return YoloEdgeError(str(problem))
        keys = ".".join(map(urls.shown, self.keys))
        return YoloEdgeError(f"{path}, line {self.line}, {keys}: {problem}")


def read_entries(path: Path) -> list[Entry]:
    """A key without a value is left out, and so gets its default."""
    return list(_entries(path, files.read_yaml_nodes(path), ()))


def as_keywords(entries: Iterable[Entry]) -> dict[str, Any]:
    keywords: dict[str, Any] = {}
    for entry in entries:
        mapping = keywords
        for key in entry.keys[:-1]:
            mapping = mapping.setdefault(key, {})
        mapping[entry.keys[-1]] = entry.value
    return keywords


def _entries(path: Path, mapping: yaml.Node, parents: tuple[str, ...]) -> Iterator[Entry]:
    first_lines: dict[str, int] = {}
    for key_node, node in mapping.value:
        key = checks.class_name(key_node.value)
        key = key if parents else key.replace("-", "_")
        entry = Entry((*parents, key), None, key_node.start_mark.line + 1)
        is_mapping = isinstance(node, yaml.MappingNode) and entry.key != "names"
        try:
            if not parents:
                checks.known_option(key, _KEYS)
            if key in first_lines:
                raise YoloEdgeError(f"it is given twice; the first is on line {first_lines[key]}")
            if not is_mapping and not _is_nothing(node):
                yield entry._replace(value=_value(node, entry.key, path.parent))
            elif parents and not is_mapping and entry.key in ("source", *_POINTS):
                raise YoloEdgeError("it has no value")
        except YoloEdgeError as error:
            raise entry.blamed(path, error) from None
        first_lines[key] = key_node.start_mark.line + 1
        if is_mapping:
            yield from _entries(path, node, entry.keys)


def _is_nothing(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value.lower() in _NOTHING


def _value(node: yaml.Node, key: str, folder: Path, depth: int = 0) -> Any:
    if depth > _DEEPEST:
        raise YoloEdgeError("its lists are nested too deeply")
    if isinstance(node, yaml.SequenceNode):
        return [_value(item, key, folder, depth + 1) for item in node.value]
    if isinstance(node, yaml.MappingNode):
        return {name.value: _value(item, key, folder, depth + 1) for name, item in node.value}
    text: str = node.value
    if key in _POINTS:
        return _coordinates(text)
    if key in (*_INPUTS, *_OUTPUTS):
        return _beside(folder, text, key in _OUTPUTS)
    if key == "alert_zones":
        return checks.class_name(text) if depth else [checks.class_name(text)]
    return text if key in _TEXT else _literal(text)


def _coordinates(text: str) -> Any:
    """YAML has no tuples: `[(1, 2), (3, 4)]` is four words with stray brackets, in their order."""
    words = [word.strip(" ()[]") for word in text.split(",")]
    numbers = [_literal(word) for word in words]
    return numbers if len(numbers) > 1 else numbers[0]


def _literal(text: str) -> Any:
    word = text.strip().lower()
    if word in _WORDS:
        return _WORDS[word]
    if word in ("inf", ".inf"):
        return math.inf
    if re.fullmatch(r"[+-]?\d{1,18}", word):
        return int(word)
    with suppress(ValueError):
        return float(word)
    return text


def _beside(folder: Path, text: str, is_output: bool) -> str:
    if text in ("", "-") or text.isdecimal() or text.startswith("~") or urls.parse(text):
        return text
    beside = os.path.join(folder, text) if folder != Path() else text  # noqa: PTH118 - keeps a last /
    return beside if is_output or os.path.exists(beside) else text  # noqa: PTH110
