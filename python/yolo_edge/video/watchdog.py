"""systemd's watchdog."""

import os
import socket
import time
from contextlib import suppress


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
