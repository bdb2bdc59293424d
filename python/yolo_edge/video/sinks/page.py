"""A live page for boards without a screen. Viewers pull frames, so none holds up the loop."""

import ipaddress
import json
import socket
import threading
import time
from collections import Counter, deque
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import urlsplit

from yolo_edge import ops
from yolo_edge.detections import Detections
from yolo_edge.errors import blame
from yolo_edge.images import encode_image
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Event, Result
from yolo_edge.video.sinks.base import Sink
from yolo_edge.video.sources.base import Source

_LONG_SIDE = 960
_PICTURE_INTERVAL = 1 / 15
_MOST_CONNECTIONS = 32


class Page(Sink):
    draws = True

    def __init__(self, source: Source, options: StreamOptions) -> None:
        self._result: Result | None = None
        self._outage: str | None = None
        self._arrivals: deque[float] = deque(maxlen=30)
        self._encoding = threading.Lock()
        self._picture, self._pictured, self._picture_due = b"", -1, 0.0
        with blame(f"cannot serve on {options.host}, port {options.serve}", OSError, UnicodeError):
            self._server = _Server(options.host, options.serve or 0, self)
        host = f"[{options.host}]" if ":" in options.host else options.host
        self.url = f"http://{host}:{self._server.server_address[1]}/"
        self._thread = threading.Thread(
            target=self._server.serve_forever, args=(0.05,), name="yolo_edge-page", daemon=True
        )
        self._thread.start()

    def write(self, result: Result) -> None:
        self._result = result
        self._arrivals.append(time.perf_counter())

    def note(self, event: Event) -> None:
        self._outage = event.message if event.kind == "outage" else None
        self._arrivals.clear()

    def close(self) -> None:
        self._server.shutdown()
        self._thread.join()
        self._server.server_close()

    def status(self) -> dict[str, Any]:
        result, arrivals = None if self._outage else self._result, tuple(self._arrivals.copy())
        span = arrivals[-1] - arrivals[0] if arrivals else 0
        return {
            "outage": self._outage,
            "index": result and result.index,
            "fps": (len(arrivals) - 1) / span if span else None,
            "latency": result and result.latency,
            "dropped": result and result.dropped,
            "counts": Counter(result.detections.labels).most_common() if result else [],
        }

    def picture(self) -> bytes:
        """The newest frame as JPEG, encoded once for all viewers and at most 15 times a second."""
        with self._encoding:
            result = self._result
            if result and result.index != self._pictured and time.monotonic() >= self._picture_due:
                self._pictured = result.index
                self._picture_due = time.monotonic() + _PICTURE_INTERVAL
                frame, found = result.capture.frame, result.detections
                small, fitted = ops.letterbox(frame, min(max(frame.size), _LONG_SIDE), stride=1)
                boxes = found.xyxy * (fitted.width / frame.width)
                scaled = Detections(boxes, found.confidence, found.class_id, found.names)
                self._picture = encode_image(scaled.draw(small), ".jpg")
            return self._picture


class _Server(ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True

    def __init__(self, host: str, port: int, page: Page) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.page = page
        self._room = threading.Semaphore(_MOST_CONNECTIONS)
        super().__init__((host, port), _Handler)
        self.is_local = _is_loopback(str(self.server_address[0]))

    def verify_request(self, request: Any, client_address: Any) -> bool:
        return self._room.acquire(blocking=False)

    def finish_request(self, request: Any, client_address: Any) -> None:
        try:
            with suppress(OSError):  # the viewer went away
                super().finish_request(request, client_address)
        finally:
            self._room.release()


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 5

    def do_GET(self) -> None:
        path, page = self.path.partition("?")[0], self.server.page
        # Another site could otherwise point its own name at this machine and read the camera.
        if self.server.is_local and not _is_loopback(self.headers.get("Host", "localhost")):
            self.send_error(HTTPStatus.FORBIDDEN, "Open this page as localhost")
        elif path == "/":
            self._send("text/html; charset=utf-8", (files(__package__) / "page.html").read_bytes())
        elif path == "/status":
            self._send("application/json", json.dumps(page.status()).encode())
        elif path == "/frame.jpg" and (picture := page.picture()):
            self._send("image/jpeg", picture)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""

    def _send(self, kind: str, body: bytes) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.end_headers()
        self.wfile.write(body)


def _is_loopback(host: str) -> bool:
    try:
        name = host if host == "::1" else urlsplit(f"//{host}").hostname or ""
        return name == "localhost" or ipaddress.ip_address(name).is_loopback
    except ValueError:
        return False


create = Page
