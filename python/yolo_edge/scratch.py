"""The hidden folders in which files are written before they get their names.

Each is locked while it is in use. One that is not locked was left by a process that was killed,
and the next process that writes beside it removes it.
"""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from yolo_edge.errors import YoloEdgeError

_PREFIX = ".partial-"
_NAMES = _PREFIX + "[a-z0-9_]" * 8  # as `tempfile` makes them


@contextmanager
def folder_beside(path: Path) -> Iterator[Path]:
    """A new folder on the same file system as `path`. It is removed when the block ends."""
    if path.exists() and not path.is_file():
        raise YoloEdgeError(f"cannot write {path}: it is a folder or a device, not a file")
    path.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned_once(path.parent.absolute())
    folder, descriptor = _new_locked_folder(path.parent.absolute())
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        os.close(descriptor)


def remove_abandoned(parent: Path) -> None:
    for folder in parent.glob(_NAMES):
        with suppress(OSError):
            descriptor = _open(folder)
            try:
                if try_lock(descriptor):
                    shutil.rmtree(folder)
            finally:
                os.close(descriptor)


def try_lock(descriptor: int) -> bool | None:
    """False if another holds the lock. None on a network file system that has no locks."""
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    except OSError:
        return None
    return True


@lru_cache(maxsize=4096)
def _remove_abandoned_once(parent: Path) -> None:
    """Listing a folder for each file that is written into it would take quadratic time."""
    remove_abandoned(parent)


def _new_locked_folder(parent: Path) -> tuple[Path, int]:
    """Until it is locked, a rival may take the new folder for an abandoned one and remove it."""
    while True:
        folder = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent))
        with suppress(FileNotFoundError):
            descriptor = _open(folder)
            if try_lock(descriptor) is not False and folder.exists():
                return folder, descriptor
            os.close(descriptor)


def _open(folder: Path) -> int:
    return os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
