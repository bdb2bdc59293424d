"""The NAME=VALUE words of `detect`: sources, lines and zones."""

import os
from collections import Counter
from pathlib import Path
from typing import Any

from yolo_edge import checks, urls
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


def parse_sources(words: list[str]) -> object:
    """Several images are one source. Among other sources, a file is named after itself."""
    if len(words) == 1 and not _has_name(words[0]):
        return words[0]
    from yolo_edge.images import SUFFIXES
    from yolo_edge.video.sources.stored import ImageFiles

    if all(word.lower().endswith(SUFFIXES) and _is_path(word) for word in words):
        return ImageFiles("images", [checks.path("an image", word) for word in words])
    stems = Counter(_stem(word) for word in words if _is_path(word))
    sources: dict[str, str] = {}
    for word in words:
        if _has_name(word):
            name, _, source = word.partition("=")
        elif _is_path(word):
            name, source = (_stem(word) if stems[_stem(word)] == 1 else word), word
        else:
            raise YoloEdgeError(
                f"among several sources, a camera needs a name: write NAME={urls.shown(word)}"
            )
        if name in sources:
            raise YoloEdgeError(f"two sources are called {name!r}")
        sources[name] = source
    return sources


def _is_path(word: str) -> bool:
    """Also one that does not exist, so that it gets the error for a missing file."""
    if _has_name(word) or urls.parse(word) or word.startswith("/dev/video") or word.isdecimal():
        return False
    return os.path.exists(word) or ("!" not in word and "." in word)  # noqa: PTH110


def _stem(word: str) -> str:
    return Path(word).stem or word


def _has_name(word: str) -> bool:
    """A file's name, a URL and a GStreamer pipeline may have an = of their own."""
    name, equals, source = word.partition("=")
    is_url = any(sign in name for sign in ":?@")
    is_pipeline = "!" in name or (" " in name and " !" in source)
    return bool(name and equals) and not (is_url or is_pipeline or os.path.exists(word))  # noqa: PTH110
