"""One JSON object for each frame and each event."""

import errno
import json
import os
import re
import sys
import threading
from pathlib import Path
from typing import IO, Any

from yolo_edge import checks, files
from yolo_edge.errors import YoloEdgeError
from yolo_edge.video.results import Event, Result
from yolo_edge.video.sinks.base import Sink, Target
from yolo_edge.video.sinks.recording import Recording

_OUR_FIRST_KEY = re.compile(rb'\{("source": "([^"\\]|\\.)*", )?"(index|event)": ')
_SUFFIXES = (".jsonl", ".ndjson")
_printing = threading.Lock()  # each source has its own thread, but there is one standard output


def create(target: Target) -> Sink:
    if target.options.prints_json:
        return Printed()
    return JsonLinesFile(checks.path("jsonl", target.options.jsonl), target)


class Printed(Sink):
    def write(self, result: Result) -> None:
        self._print(result.to_dict())

    def note(self, event: Event) -> None:
        self._print(event.to_dict())

    def _print(self, record: dict[str, Any]) -> None:
        try:
            with _printing:
                sys.stdout.write(_line(record))
                sys.stdout.flush()
        except BrokenPipeError:  # the reader has all that it wants
            raise
        except OSError as error:
            raise YoloEdgeError(f"cannot write to standard output: {error.strerror}") from error


class JsonLinesFile(Recording):
    kind = "JSON Lines"
    _file: IO[bytes] | None = None

    def is_own_kind(self, path: Path) -> bool:
        """A COCO file starts with a brace too, so the name or the first key must also fit."""
        start = files.start_of(path)
        is_named_so = path.suffix.lower() in _SUFFIXES and start.startswith(b"{")
        return is_named_so or bool(_OUR_FIRST_KEY.match(start))

    def append(self, path: Path, result: Result) -> None:
        self._put(path, result.to_dict())

    def note(self, event: Event) -> None:
        with self.writing() as path:
            self._put(path, event.to_dict())

    def end_file(self) -> None:
        file, self._file = self._file, None
        if file:
            file.close()

    def _put(self, path: Path, record: dict[str, Any]) -> None:
        line = _line(record).encode()
        self._file = self._file or path.open("wb", buffering=0)
        written = self._file.write(line)
        if written < len(line):
            self._file.truncate(self._file.tell() - written)
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def _line(record: dict[str, Any]) -> str:
    return json.dumps(record) + "\n"
