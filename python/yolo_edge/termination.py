"""What SIGTERM does while there are files to finish. It is set up once for the whole process.

Where the main thread has such work, SIGTERM unwinds its stack, as Ctrl-C does. Where only other
threads have, their work is finished and the process ends. A program's own handler is left alone.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from yolo_edge import _native
from yolo_edge.errors import YoloEdgeError
from yolo_edge.terminal import log

EXIT_STATUS = 128 + signal.SIGTERM
_SIGNALLED, _DISMISSED = b"\1", b"\0"


class _Work(NamedTuple):
    in_main_thread: bool
    finish: Callable[[], object]


_lock = threading.RLock()
_work: dict[object, _Work] = {}
_relay: int | None = None
"""The end of the pipe that wakes the thread which waits for SIGTERM, while there is one."""


@contextmanager
def guarded(finish: Callable[[], object] = lambda: None) -> Iterator[None]:
    """If the block is in another thread than the main one, SIGTERM calls `finish` from a third."""
    key = object()
    with _lock:
        _work[key] = _Work(_in_main_thread(), finish)
        _update_handlers()
    try:
        yield
    finally:
        with _lock:
            _work.pop(key, None)
            _update_handlers()


def _in_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


def _update_handlers() -> None:
    global _relay
    if _in_main_thread():
        unwinds = any(work.in_main_thread for work in _work.values())
        old, new = (signal.SIG_DFL, _unwind) if unwinds else (_unwind, signal.SIG_DFL)
        if signal.getsignal(signal.SIGTERM) == old:
            signal.signal(signal.SIGTERM, new)
    if _work_of_other_threads():
        _relay = _relay or _start_waiting()
        _native.relay_sigterm(_relay)
    elif _relay:
        _native.stop_relaying_sigterm()
        os.write(_relay, _DISMISSED)
        _relay = None


def _work_of_other_threads() -> list[_Work]:
    return [work for work in list(_work.values()) if not work.in_main_thread]


def _unwind(number: int, frame: object) -> None:
    if not any(work.in_main_thread for work in list(_work.values())):
        # Another thread closed the main thread's last stream, and could not remove this handler.
        _finish_and_exit()
    threading.Thread(target=_finish, args=(_work_of_other_threads(),)).start()
    raise SystemExit(EXIT_STATUS)


def _start_waiting() -> int:
    reading, writing = os.pipe()

    def wait() -> None:
        if os.read(reading, 1) == _SIGNALLED:
            _finish_and_exit()
        os.close(reading)
        os.close(writing)

    threading.Thread(target=wait, name="sigterm-relay", daemon=True).start()
    return writing


def _finish_and_exit() -> None:
    # The lock stays taken, so no thread leaves its block and goes on as if its work were done.
    with _lock:
        try:
            _finish(_work_of_other_threads())
            with suppress(OSError, ValueError, AttributeError):
                sys.stdout.flush()
        finally:
            os._exit(EXIT_STATUS)


def _finish(unfinished: list[_Work]) -> None:
    for work in unfinished:
        try:
            work.finish()
        except YoloEdgeError as error:
            log.error("%s", error)


def _forget_in_child() -> None:
    """A forked child, such as a `multiprocessing` worker, does not own its parent's work."""
    global _lock, _relay
    _lock, _relay = threading.RLock(), None
    _work.clear()
    _update_handlers()


os.register_at_fork(after_in_child=_forget_in_child)
