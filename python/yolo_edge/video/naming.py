"""Named sources: the options of each, and outputs that carry its name."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import quote

from yolo_edge import checks, limits, urls
from yolo_edge.errors import YoloEdgeError
from yolo_edge.video.options import SHARED, StreamOptions
from yolo_edge.video.sinks.base import is_folder

# What a file system or a shell would not take as a plain part of a name.
_UNSAFE = re.compile(r'[\x00-\x1f\x7f/\\:*?"<>|%]|^\.|[. ]\Z')
_SHAPES = ("lines", "zones", "ignore")


class Named(NamedTuple):
    name: str | None
    source: object
    options: StreamOptions


def name_sources(source: object, keywords: Mapping[str, Any]) -> list[Named]:
    """With a dict of sources, an option may be a dict by name. Those left out get the default."""
    by_source = {key: value for key, value in keywords.items() if _is_by_source(key, value)}
    common = {key: value for key, value in keywords.items() if key not in by_source}
    if not isinstance(source, Mapping):
        for key in by_source:
            raise YoloEdgeError(f"{key} is a dict by source, which needs a dict of sources")
        return [Named(None, source, checks.build(StreamOptions, common))]
    _check_names(list(source))
    for key, values in by_source.items():
        if key in SHARED:
            raise YoloEdgeError(f"{key} is for the whole stream, and cannot differ by source")
        for name in values.keys() - source.keys():
            raise YoloEdgeError(f"{key} names {name!r}, which is not among the sources")
    named = []
    for name in source:
        own = {key: values[name] for key, values in by_source.items() if name in values}
        options = checks.build(StreamOptions, _without_idle_table({**common, **own}, keywords))
        named.append(Named(name, source[name], _with_own_outputs(options, name, common)))
    return named


def _is_by_source(key: str, value: object) -> bool:
    """Lines and zones are dicts already, so those that differ by source are dicts of dicts."""
    if not isinstance(value, Mapping):
        return False
    if key not in _SHAPES:
        return True
    return bool(value) and all(isinstance(inner, Mapping) for inner in value.values())


def _without_idle_table(own: dict[str, Any], keywords: Mapping[str, Any]) -> dict[str, Any]:
    """Where only some sources count, one `csv` for the stream means a table for each of those."""
    counts = own.get("lines") or own.get("zones")
    others_count = keywords.get("lines") or keywords.get("zones")
    return {**own, "csv": None} if others_count and not counts else own


def _check_names(names: list[object]) -> None:
    if not names:
        raise YoloEdgeError("the dict of sources is empty")
    limits.check("the stream", len(names), limits.SOURCES, "sources")
    seen: dict[str, str] = {}
    for name in names:
        if not isinstance(name, str) or not name.strip():
            raise YoloEdgeError(f"a source's name must be text, and not empty; one is {name!r:.80}")
        if url := urls.parse(name):
            raise YoloEdgeError(f"{url.shown} cannot be a source's name, since names are shown")
        # Some file systems would give both the same files.
        twin = seen.setdefault(checks.class_name(name).casefold(), name)
        if twin != name:
            raise YoloEdgeError(f"the sources {twin!r} and {name!r} need names that differ more")


def _with_own_outputs(
    options: StreamOptions, name: str, common: Mapping[str, Any]
) -> StreamOptions:
    """`out.mp4` becomes `out-door.mp4`, and the folder `out` becomes `out/door`."""
    part = _UNSAFE.sub(lambda unsafe: _escaped(unsafe[0]), name)
    changes: dict[str, Any] = {}
    for key in ("output", "jsonl", "labels", "csv", "alerts"):
        is_shared = common.get(key) is not None and getattr(options, key) is not None
        if not is_shared or (key == "jsonl" and options.prints_json):
            continue
        path = checks.path(key, common[key])
        if key in ("labels", "alerts") or (key == "output" and is_folder(common[key])):
            changes[key] = f"{path / part}/"
        else:
            changes[key] = path.parent / f"{path.stem}-{part}{path.suffix}"
    return replace(options, **changes)


def _escaped(character: str) -> str:
    return "%2E" if character == "." else quote(character, safe="")
