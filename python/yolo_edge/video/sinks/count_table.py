"""`csv`: what the lines and zones counted in each interval, for a spreadsheet."""

import codecs
import csv
import errno
import io
import math
import os
import re
import time
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from yolo_edge import checks, files
from yolo_edge.video.results import Result
from yolo_edge.video.sinks.base import Target
from yolo_edge.video.sinks.recording import Recording

_SUMS = ("in", "out", "entered", "left")
_COLUMNS = ("start", "end", "source", "name", "class", *_SUMS, "most_inside", "mean_dwell")
# A spreadsheet runs a cell that starts with one of these. Where semicolons or tabs part the cells,
# as in much of Europe, a cell can also start in the middle of a name.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+@-])")
_MOST_UNWRITTEN = 10_000  # intervals
_Key = tuple[str, str]  # a line or a zone, and a class


class CountTable(Recording):
    """A live source's intervals follow the local clock. A file's are seconds from its start.

    Rows are differences of the running totals, so they add up to those even after a failed write.
    """

    kind = "a table of counts"
    is_continued = True

    def __init__(self, target: Target) -> None:
        super().__init__(checks.path("csv", target.options.csv), target)
        self._length = target.options.interval
        self._interval: int | None = None
        self._latest: Result | None = None
        self._before: dict[_Key, dict[str, float]] = {}
        self._most_inside: dict[_Key, float] = {}
        self._unwritten: deque[bytes] = deque(maxlen=_MOST_UNWRITTEN)

    def is_own_kind(self, path: Path) -> bool:
        header = ",".join(_COLUMNS[:5]).encode()
        return files.start_of(path).removeprefix(codecs.BOM_UTF8).startswith(header)

    def write(self, result: Result) -> None:
        interval = math.floor(round(self._clock(result) / self._length, 9))
        if interval != self._interval:
            self._end_interval()
        is_first = self._interval is None
        self._interval, self._latest = interval, result
        for key, totals in _by_class(result):
            self._most_inside[key] = max(self._most_inside.get(key, 0), totals.get("inside", 0))
        if self._unwritten or is_first:
            super().write(result)

    def close(self, is_complete: bool) -> None:
        try:
            self._end_interval()
            if self._latest:
                super().write(self._latest)
        finally:
            super().close(is_complete)

    def append(self, path: Path, result: Result) -> None:
        with path.open("a+b", buffering=0) as file:
            size = file.tell()
            if not size:
                lead = codecs.BOM_UTF8 + _as_csv([_COLUMNS])  # the mark tells Excel the encoding
            else:
                is_torn = os.pread(file.fileno(), 1, size - 1) != b"\n"  # by a power cut
                lead = b"\r\n" if is_torn else b""
            content = lead + b"".join(self._unwritten)
            if file.write(content) < len(content):
                file.truncate(size)
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            os.fsync(file.fileno())
        self._unwritten.clear()

    def end_file(self) -> None:
        """The file is open only during a write."""

    def _clock(self, result: Result) -> float:
        if not self._target.live:
            return result.position
        return result.captured + time.localtime(result.captured).tm_gmtoff

    def _time(self, interval: int) -> str:
        seconds = interval * self._length
        if not self._target.live:
            return f"{seconds:.10g}"
        return time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(seconds))

    def _end_interval(self) -> None:
        if self._interval is None or self._latest is None:
            return
        lead = self._time(self._interval), self._time(self._interval + 1)
        rows = []
        for key, totals in _by_class(self._latest):
            before = self._before.get(key, {})
            gained = {name: totals[name] - before.get(name, 0) for name in totals}
            names = map(_as_text, (self._target.name or "", *key))
            sums = (gained.get(name, "") for name in _SUMS)
            most_inside = self._most_inside[key] if "inside" in totals else ""
            mean_dwell = round(gained["dwell"] / gained["left"], 2) if gained.get("left") else ""
            rows.append((*lead, *names, *sums, most_inside, mean_dwell))
            self._before[key] = totals
        self._most_inside = {}
        self._unwritten.append(_as_csv(rows))


def _by_class(result: Result) -> Iterator[tuple[_Key, dict[str, float]]]:
    """Until a line or a zone has counted anything, it has one row of zeros, without a class."""
    for name, totals in result.counts.items():
        zeros = {key: 0.0 if key == "dwell" else 0 for key in totals if key != "classes"}
        for label, own in (totals["classes"] or {"": zeros}).items():
            yield (name, label), own


def _as_text(name: str) -> str:
    return _FORMULA.sub(r"\1'", name)


def _as_csv(rows: Sequence[Sequence[Any]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode(errors="replace")


create = CountTable
