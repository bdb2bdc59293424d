"""Running under systemd: its watchdog, and its way of asking to stop."""

import os
import signal
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class Watchdog:
    """Tells systemd that the loop is alive, at most once a second. Without systemd it is idle."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._due = 0.0

    def feed(self) -> None:
        if self._address and time.monotonic() >= self._due:
            self._due = time.monotonic() + 1
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel, suppress(OSError):
                channel.setblocking(False)
                channel.sendto(b"READY=1\nWATCHDOG=1", self._address)


@contextmanager
def sigterm_exits() -> Iterator[None]:
    """Makes SIGTERM unwind the stack, as Ctrl-C does, unless the program has its own handler."""

    def leave(number: int, frame: object) -> None:
        raise SystemExit(128 + number)

    def in_charge(expected: object) -> bool:
        is_main = threading.current_thread() is threading.main_thread()
        return is_main and signal.getsignal(signal.SIGTERM) == expected

    if in_charge(signal.SIG_DFL):
        signal.signal(signal.SIGTERM, leave)
    try:
        yield
    finally:
        if in_charge(leave):
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
