"""The NAME=VALUE words of `detect`: sources, lines and zones."""

import os
from typing import Any

from yolo_edge import urls
from yolo_edge.cli.arguments import numbers
from yolo_edge.errors import YoloEdgeError


def parse_shapes(option: str, words: list[str], sources: object) -> dict[str, Any]:
    """Each word is NAME=POINTS for every source, or SOURCE:NAME=POINTS for one."""
    names = list(sources) if isinstance(sources, dict) else []
    by_source: dict[str | None, dict[str, list[float]]] = {name: {} for name in names or [None]}
    for number, word in enumerate(words, 1):
        name, _, points = word.rpartition("=")
        source, colon, rest = name.partition(":")
        is_for_one = bool(colon) and source in names
        if colon and names and not is_for_one:
            raise YoloEdgeError(f"--{option} names {source!r}, which is not among the sources")
        name = (rest if is_for_one else name) or f"{option.removesuffix('s')} {number}"
        try:
            coordinates = numbers(points)
        except ValueError:
            raise YoloEdgeError(f"--{option} is {word!r:.80}; write NAME=X,Y,X,Y") from None
        for shapes in [by_source[source]] if is_for_one else by_source.values():
            if name in shapes:
                raise YoloEdgeError(f"--{option} has two that are called {name!r}")
            shapes[name] = coordinates
    return {name: by_source[name] for name in names} or by_source[None]


def parse_sources(words: list[str]) -> str | dict[str, str]:
    if len(words) == 1 and not _has_name(words[0]):
        return words[0]
    sources: dict[str, str] = {}
    for word in words:
        if not _has_name(word):
            raise YoloEdgeError(
                f"with several sources, each needs a name: write NAME={urls.shown(word)}"
            )
        name, _, source = word.partition("=")
        if name in sources:
            raise YoloEdgeError(f"two sources are called {name!r}")
        sources[name] = source
    return sources


def _has_name(word: str) -> bool:
    """A file's name, a URL and a GStreamer pipeline may have an = of their own."""
    name, equals, source = word.partition("=")
    is_url = any(sign in name for sign in ":?@")
    is_pipeline = "!" in name or (" " in name and " !" in source)
    return bool(name and equals) and not (is_url or is_pipeline or os.path.exists(word))  # noqa: PTH110
