"""A whole set-up in one YAML file: the model, the sources, and the keywords of both."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from yolo_edge import checks
from yolo_edge.errors import YoloEdgeError
from yolo_edge.runtime.detector import KEYWORDS, Detector
from yolo_edge.setups.entries import Entry, as_keywords, read_entries
from yolo_edge.video import Stream
from yolo_edge.video.naming import name_sources

T = TypeVar("T")
# Other options are checked against these, so these come first.
_FOUNDATIONS = ("model", "source", "lines", "zones", "names")


def stream_from(config: checks.PathLike, **options: Any) -> Stream:
    """Opens the stream that a YAML file describes.

    Its keys are `model`, `source`, and the keywords of `Detector` and of `Detector.stream`.
    `options` replace the file's, and add what a file cannot hold, such as `steps` and `on_event`.
    """
    path = checks.path("config", config)
    entries = [entry for entry in read_entries(path) if entry.key not in options]
    entries += [Entry((key,), value, line=None) for key, value in options.items()]
    entries.sort(key=_rank)
    for key in ("model", "source"):
        if not any(entry.key == key for entry in entries):
            raise YoloEdgeError(f"{path} has no `{key}:` line")
    for_detector = [entry for entry in entries if entry.key in ("model", *KEYWORDS)]
    for_stream = [entry for entry in entries if entry.key not in ("model", *KEYWORDS)]
    _build(_check_stream, for_stream, path)
    detector = _build(Detector, for_detector, path)
    try:
        return detector.stream(**as_keywords(for_stream))
    except YoloEdgeError as error:
        quoted = [entry for entry in for_stream if _is_quoted(entry, str(error))]
        if not quoted:
            raise
        raise max(quoted, key=lambda entry: len(str(entry.value))).blamed(path, error) from error


def _rank(entry: Entry) -> int:
    return _FOUNDATIONS.index(entry.key) if entry.key in _FOUNDATIONS else len(_FOUNDATIONS)


def _check_stream(source: object, **options: Any) -> None:
    name_sources(source, options)


def _build(make: Callable[..., T], entries: Sequence[Entry], path: Path) -> T:
    """If the entries are refused, the error names the first one with which that happens."""

    def error_up_to(last: int) -> YoloEdgeError | None:
        try:
            make(**as_keywords(entries[: last + 1]))
        except YoloEdgeError as error:
            return error
        return None

    try:
        return make(**as_keywords(entries))
    except YoloEdgeError as error:
        earlier = range(len(entries) - 1)
        first = bisect_left(earlier, True, key=lambda last: error_up_to(last) is not None)
        raise entries[first].blamed(path, error_up_to(first) or error) from error


def _is_quoted(entry: Entry, message: str) -> bool:
    """With several sources, the name of each comes between an output's stem and its suffix."""
    if not isinstance(entry.value, str) and entry.key != "serve":
        return False
    text = str(entry.value).rstrip("/")
    stem = text.removesuffix(Path(text).suffix)
    return len(text) > 1 and (text in message or f" {stem}-" in message)
