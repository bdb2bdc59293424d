"""Reading files within a size limit, and writing them atomically."""

import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO, FileIO
from pathlib import Path
from typing import Any

from yolo_edge import limits, scratch
from yolo_edge.errors import YoloEdgeError, blame

# YAML pasted from a web page has no-break spaces here, which would join the keys and values.
_YAML_SPACING = re.compile(rb"(?m)(?:^|[:,])(?:[ -]|\xc2\xa0)+")
_CLAIM = ".lock"
_START_BYTES = 4096
MALFORMED_JSON = (KeyError, TypeError, ValueError, AttributeError, OverflowError)
"""What using parsed JSON raises, where it does not have the expected form."""
BACKSLASHES = "Backslashes need single quotes: inside double quotes, they start an escape"


def check_size(path: Path, limit: int) -> None:
    with blame(f"cannot read {path}", OSError):
        limits.check(path, path.stat().st_size, limit, "bytes")


def start_of(path: Path) -> bytes:
    """Enough of a file to tell its kind; nothing if it cannot be read."""
    with suppress(OSError), path.open("rb") as file:
        return file.read(_START_BYTES)
    return b""


def refuse_placeholder(path: Path) -> None:
    """Names the cause where a download or a clone has left something else in a file's place."""
    start = start_of(path).lstrip().lower()
    if start.startswith(b"version https://git-lfs"):
        raise YoloEdgeError(
            f"{path} is a Git LFS pointer, not the file itself; fetch it with `git lfs pull`"
        )
    if start.startswith((b"<!doctype html", b"<html")):
        raise YoloEdgeError(f"{path} is a web page, not the file itself; download the raw file")


def read_bytes(path: Path, limit: int) -> bytes:
    with blame(f"cannot read {path}", OSError), FileIO(path) as file:
        limits.check(path, os.fstat(file.fileno()).st_size, limit, "bytes")
        return file.readall()


def read_text(path: Path, limit: int) -> str:
    with blame(f"{path} is not UTF-8 text; save it as UTF-8", UnicodeError):
        return read_bytes(path, limit).decode("utf-8-sig")


def read_json(path: Path, limit: int, object_hook: Any = None) -> Any:
    content = read_bytes(path, limit)
    with (
        blame(f"{path} is not valid JSON", ValueError, RecursionError),
        blame(f"{path} is not UTF-8 text; save it as UTF-8", UnicodeError),
    ):
        return json.loads(content, object_hook=object_hook)


def read_yaml(path: Path) -> dict[str, Any]:
    """A YAML mapping whose scalars are all text, so that a class named `no` or `007` stays so."""
    import yaml

    content = _parse_yaml(path, yaml.load)
    if not isinstance(content, dict):
        raise YoloEdgeError(f"{path} must hold `key: value` lines")
    limits.check(f"{path}, written out,", _written_out(content, {}), limits.YAML_BYTES, "bytes")
    return content


def read_yaml_nodes(path: Path) -> Any:
    """The same mapping as PyYAML's nodes, which know their lines."""
    import yaml

    read_yaml(path)
    return _parse_yaml(path, yaml.compose)


def _parse_yaml(path: Path, parse: Callable[..., Any]) -> Any:
    import yaml

    written = read_bytes(path, limits.YAML_BYTES)
    spaced = _YAML_SPACING.sub(lambda run: run[0].replace(b"\xc2\xa0", b" "), written)
    with blame(f"{path} is not valid YAML", yaml.YAMLError, RecursionError):
        try:
            # Given a stream, PyYAML does not quote the faulty line, which may hold a password.
            return parse(BytesIO(spaced), yaml.BaseLoader)
        except yaml.YAMLError as error:
            read_text(path, limits.YAML_BYTES)  # names the encoding, where that is at fault
            if "escape" in str(getattr(error, "problem", "")):
                raise YoloEdgeError(f"{path} is not valid YAML. {BACKSLASHES}") from error
            raise


def _written_out(value: Any, known: dict[int, int]) -> int:
    """About its size without aliases, which can repeat a part without bound."""
    if isinstance(value, str):
        return len(value)
    if id(value) not in known:
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        known[id(value)] = 1 + sum(_written_out(part, known) for part in parts)
    return known[id(value)]


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """Yields a stand-in for `path` in a scratch folder beside it.

    When the block ends without an error, every file in that folder moves next to `path`, the
    stand-in last. Otherwise nothing changes.
    """
    with blame(f"cannot write {path}", OSError), scratch.folder_beside(path) as folder:
        yield folder / path.name
        for file in sorted(folder.iterdir(), key=lambda file: file.name == path.name):
            move(file, path.with_name(file.name))


def move(file: Path, path: Path) -> None:
    """Replaces `path` in one step, and only once all of `file` is on the disk."""
    with file.open("rb") as written:
        os.fsync(written.fileno())
    file.replace(path)


def claim(path: Path) -> bool:
    """Makes an empty file, unless the name is taken. Of several rivals, only one succeeds."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def check_writable(path: Path) -> None:
    """Fails now, not after the work whose result goes there."""
    with blame(f"cannot write {path}", OSError), scratch.folder_beside(path):
        scratch.remove_abandoned(path.parent)


def write(path: Path, content: bytes | str) -> None:
    with staged(path) as stand_in:
        stand_in.write_bytes(content.encode() if isinstance(content, str) else content)


def numbered(path: Path, number: int) -> Path:
    """`path` itself for 1, and then `path-2`, `path-3` and so on."""
    return path if number == 1 else path.resolve().with_name(f"{path.resolve().name}-{number}")


def new_folder(path: Path, claims: bool = False) -> Path:
    """Makes or takes the first of `path`'s numbered folders that is empty.

    With `claims`, a hidden file marks it at once, so that no rival process can take it too.
    """
    number = 1
    with blame(f"cannot make the folder {path}", OSError):
        while not _take(numbered(path, number), claims):
            number += 1
    return numbered(path, number)


def was_claimed(folder: Path) -> bool:
    """Whether `new_folder` has claimed it."""
    return os.path.isfile(folder / _CLAIM)  # noqa: PTH113 - never raises


def _take(folder: Path, claims: bool) -> bool:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        return False
    folder.mkdir(parents=True, exist_ok=True)
    return not claims or claim(folder / _CLAIM)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other processes from working in `folder`. The lock ends with this one, if it dies."""
    with blame(f"cannot write in {folder}", OSError):
        marker = (folder / _CLAIM).open("a")
    with marker:
        if scratch.try_lock(marker.fileno()) is False:
            raise YoloEdgeError(f"another process is still working in {folder}")
        # A forked worker would keep the lock for some seconds after this process is killed.
        os.register_at_fork(after_in_child=marker.close)
        yield


def cache_folder() -> Path:
    """YOLO_EDGE_CACHE, or yolo_edge in the user's cache."""
    user_cache = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(os.environ.get("YOLO_EDGE_CACHE") or Path(user_cache) / "yolo_edge")
