"""What video and JSON Lines share: one file after another, and no finished file lost."""

import math
import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from yolo_edge import files, scratch
from yolo_edge.errors import blame
from yolo_edge.terminal import log
from yolo_edge.video.results import Result
from yolo_edge.video.sinks.base import STAMP, Conflict, Sink, Target, stamp

_LIVE_ROTATION = 3600


class Recording(Sink):
    """An output that is one growing file, or a row of them.

    From a file or a folder, it appears whole, and replaces an older one only if the run is
    complete. A live recording is written in place, so that it survives a power cut, and never
    replaces anything: where the name is taken, the time is added to it.
    """

    kind: str
    """For messages."""
    is_continued = False
    """If so, it is always one file, which `keep` leaves alone and a later live run adds to."""
    faults: tuple[type[Exception], ...] = (OSError,)

    def __init__(self, path: Path, target: Target) -> None:
        self.file = self._path = path.absolute()
        self._shown, self._target, self._retention = path, target, target.retention
        self._period = target.options.rotate or (_LIVE_ROTATION if target.live else math.inf)
        if self.is_continued:
            self._period, self._retention = math.inf, None
        self._current: Path | None = None
        self._start: float | None = None
        self._is_first = True
        self._replacement: Path | None = None
        self._scratch = ExitStack()
        self._folder: Path | None = None
        target.check_writable(path)
        if files.start_of(path) and not self.is_own_kind(path):
            raise Conflict(f"{path} exists and is not {self.kind}, so it is never replaced")
        if self._retention:
            names = rf"{re.escape(path.stem)}-{STAMP}(_\d{{3,}})?{re.escape(path.suffix)}"
            self._retention.enrol(self, self._path.parent, names)

    @abstractmethod
    def is_own_kind(self, path: Path) -> bool: ...

    @abstractmethod
    def append(self, path: Path, result: Result) -> None:
        """Writes to `path`, which is the same from one `end_file` to the next."""

    @abstractmethod
    def end_file(self) -> None:
        """Lets go of the file, even if finishing it fails."""

    def write(self, result: Result) -> None:
        if self._is_due(result):
            with blame(f"cannot write {self._shown}", *self.faults):
                self._finish_file(is_last=False)
        if self._start is None:
            self._start = result.position
        with self.writing() as path:
            self.append(path, result)

    def close(self, is_complete: bool) -> None:
        with blame(f"cannot write {self._shown}", *self.faults), self._scratch:
            self._finish_file(is_last=True)
            if self._replacement and is_complete:
                files.move(self._replacement, self._path)
            elif self._replacement:
                self._keep_as_partial(self._replacement)

    @contextmanager
    def writing(self) -> Iterator[Path]:
        """Yields the file to write to. After a fault, the next write begins another."""
        with blame(f"cannot write {self._shown}", *self.faults):
            self._current = current = self._current or self._begin_file()
            try:
                yield current
            except self.faults:
                with suppress(*self.faults):
                    self._finish_file(is_last=False, has_failed=True)
                raise
        if self._retention:
            self._retention.note_growth(self, current)

    def _is_due(self, result: Result) -> bool:
        """Whether this result starts a new file."""
        if self._start is None:
            return False
        seconds = result.position - self._start
        if self._retention and self._period < math.inf:
            return seconds >= self._period or self._retention.is_piece_full(self, seconds)
        return seconds >= self._period

    def _begin_file(self) -> Path:
        if not self._target.live:
            if self._folder is None:
                self._folder = self._scratch.enter_context(scratch.folder_beside(self._path))
            return self._folder / f"{'first' if self._is_first else 'later'}{self._path.suffix}"
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if self.is_continued:
            return self._path
        return _claim_first(chain([self._path] if self._is_first else [], self._dated_names()))

    def _finish_file(self, is_last: bool, has_failed: bool = False) -> None:
        current, self._current, self._start = self._current, None, None
        if current is None:
            return
        is_whole = False
        try:
            self.end_file()
            is_whole = not has_failed
        finally:
            if self._target.live:
                self._leave_in_place(current, is_last)
            elif is_whole:
                self._publish(current, is_last)

    def _leave_in_place(self, file: Path, is_last: bool) -> None:
        with suppress(FileNotFoundError):
            if not file.stat().st_size:  # on a full disk, each retry would leave one
                file.unlink()
                return
        self._note_finished(file, is_last)

    def _publish(self, file: Path, is_last: bool) -> None:
        if self._is_first and self._path.exists():
            # Whether it may replace the old file is known only at the end of the run.
            self._replacement, self._is_first = file, False
            return
        path = self._path if self._is_first else _claim_first(self._dated_names())
        files.move(file, path)
        self._note_finished(path, is_last)

    def _note_finished(self, file: Path, is_last: bool) -> None:
        self._is_first = False
        if self._retention and not is_last:
            self._retention.note_finished(self, file)

    def _keep_as_partial(self, file: Path) -> None:
        stem = f"{self._path.stem}.partial"
        numbered = (self._path.with_stem(f"{stem}-{number}") for number in count(2))
        path = _claim_first(chain([self._path.with_stem(stem)], numbered))
        files.move(file, path)
        log.warning(
            "the run is incomplete, so the earlier %s is kept; what was done is in %s",
            self._shown,
            self._shown.with_name(path.name),
        )

    def _dated_names(self) -> Iterator[Path]:
        stem = f"{self._path.stem}-{stamp()}"
        yield self._path.with_stem(stem)
        for number in count(1):
            yield self._path.with_stem(f"{stem}_{number:03}")


def _claim_first(paths: Iterable[Path]) -> Path:
    return next(filter(files.claim, paths))
