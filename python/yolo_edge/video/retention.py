"""`keep`: deletes a stream's oldest recordings, so that it can run for months."""

import heapq
import math
import os
import re
import threading
import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from yolo_edge.errors import YoloEdgeError
from yolo_edge.terminal import log

_BYTES = {
    "b": 1,
    **{f"{prefix}b": 1000**power for power, prefix in enumerate("kmgt", 1)},
    **{f"{prefix}ib": 1024**power for power, prefix in enumerate("kmgt", 1)},
    "k": 1000,
    "g": 1000**3,
    "t": 1000**4,
}
_SECONDS = {
    **dict.fromkeys(("s", "sec", "second", "seconds"), 1),
    **dict.fromkeys(("min", "minute", "minutes"), 60),
    **dict.fromkeys(("h", "hour", "hours"), 3600),
    **dict.fromkeys(("d", "day", "days"), 86_400),
    **dict.fromkeys(("w", "week", "weeks"), 7 * 86_400),
}
_PIECES = 4  # an output's share of the limit is cut into this many files


class Keep(NamedTuple):
    size: float = math.inf
    seconds: float = math.inf


def parse_keep(value: object) -> Keep:
    """A number without a unit, or with a bare "m", is refused: a wrong guess would delete files."""
    if isinstance(value, timedelta) and value > timedelta(0):
        return Keep(seconds=value.total_seconds())
    match = re.fullmatch(r"(\d+(?:\.\d+)?)\s*([a-z]+)", str(value).strip().lower())
    if isinstance(value, str) and match and (amount := float(match[1])):
        if match[2] in _BYTES:
            return Keep(size=amount * _BYTES[match[2]])
        if match[2] in _SECONDS:
            return Keep(seconds=amount * _SECONDS[match[2]])
    raise YoloEdgeError(
        f'keep is {value!r:.80}; it must be a size such as "500MB" or "2GB", or an age such as '
        '"30min", "12h" or "7d"'
    )


class _Finished(NamedTuple):
    modified: float
    path: Path
    size: int


class Retention:
    """One limit for all the recordings of a stream. Its outputs call this from their threads.

    Only files that were named to it are ever deleted, and never one that is being written.
    """

    def __init__(self, keep: Keep) -> None:
        self._keep = keep
        self._lock = threading.Lock()
        self._oldest_first: list[_Finished] = []
        self._finished_size = 0
        self._growing: dict[object, int] = {}

    def enrol(self, output: object, folder: Path, names: str) -> None:
        """Takes on an output, and its recordings from earlier runs: those that match `names`."""
        self._growing[output] = 0
        pattern = re.compile(names)
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if pattern.fullmatch(entry.name) and entry.is_file(follow_symlinks=False):
                    self._add(Path(entry.path))

    def is_piece_full(self, output: object, seconds: float) -> bool:
        """Whether a file should end, since only whole files can be deleted."""
        share = self._keep.size / (_PIECES * len(self._growing))
        return self._growing[output] >= share or seconds >= self._keep.seconds / _PIECES

    def note_growth(self, output: object, path: Path) -> None:
        with suppress(OSError), self._lock:
            self._growing[output] = path.stat().st_size
        self.prune()

    def note_finished(self, output: object, path: Path) -> None:
        with self._lock:
            self._growing[output] = 0
            self._add(path)

    def prune(self) -> None:
        with self._lock:
            while self._oldest_first and self._is_over_the_limit():
                oldest = heapq.heappop(self._oldest_first)
                self._finished_size -= oldest.size
                try:
                    oldest.path.unlink(missing_ok=True)
                except OSError as error:
                    log.warning("cannot delete %s: %s", oldest.path, error.strerror)

    def _is_over_the_limit(self) -> bool:
        size = self._finished_size + sum(self._growing.values())
        age = time.time() - self._oldest_first[0].modified
        return size > self._keep.size or age > self._keep.seconds

    def _add(self, path: Path) -> None:
        with suppress(OSError):  # someone else has deleted it
            status = path.stat()
            heapq.heappush(self._oldest_first, _Finished(status.st_mtime, path, status.st_size))
            self._finished_size += status.st_size
