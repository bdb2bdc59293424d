"""Serves the live page, for boards without a screen."""

import ipaddress
import json
import os
import secrets
import socket
import threading
from collections.abc import Sequence
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from yolo_edge.errors import blame
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.sinks.page import View

_MOST_CONNECTIONS = 32


class PageServer(ThreadingTCPServer):
    """Anywhere but on loopback, every request must carry the token."""

    allow_reuse_address = daemon_threads = True
    request_queue_size = _MOST_CONNECTIONS

    def __init__(self, views: Sequence[View], options: StreamOptions) -> None:
        host, port = options.host, options.serve or 0
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.views = {str(number): view for number, view in enumerate(views)}
        self._room = threading.Semaphore(_MOST_CONNECTIONS)
        with blame(f"cannot serve on {host}, port {port}", OSError, UnicodeError):
            super().__init__((host, port), _Handler)
        self.token = options.token or os.environ.get("YOLO_EDGE_TOKEN")
        if not self.token and not _is_loopback(str(self.server_address[0])):
            self.token = secrets.token_urlsafe(16)
        place = f"[{host}]" if ":" in host else host
        query = "?" + urlencode({"token": self.token}) if self.token else ""
        self.url = f"http://{place}:{self.server_address[1]}/{query}"
        self._thread = threading.Thread(
            target=self.serve_forever, args=(0.05,), name="yolo_edge-page", daemon=True
        )
        self._thread.start()

    def stop(self) -> None:
        self.shutdown()
        self._thread.join()
        self.server_close()

    def verify_request(self, request: Any, client_address: Any) -> bool:
        return self._room.acquire(blocking=False)

    def finish_request(self, request: Any, client_address: Any) -> None:
        try:
            with suppress(OSError):  # the viewer went away
                super().finish_request(request, client_address)
        finally:
            self._room.release()


class _Handler(BaseHTTPRequestHandler):
    server: PageServer
    timeout = 5

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        parameters = dict(parse_qsl(query))
        view = self.server.views.get(parameters.get("source", "0"))
        if refusal := self._refusal(parameters.get("token", "")):
            self.send_error(HTTPStatus.FORBIDDEN, refusal)
        elif path == "/":
            self._send("text/html; charset=utf-8", (files(__package__) / "page.html").read_bytes())
        elif path == "/sources":
            self._send_json([view.name for view in self.server.views.values()])
        elif path == "/status" and view:
            self._send_json(view.status())
        elif path == "/frame.jpg" and view and (picture := view.picture()):
            self._send("image/jpeg", picture)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""

    def _refusal(self, token: str) -> str | None:
        if self.server.token:
            is_right = secrets.compare_digest(token.encode(), self.server.token.encode())
            return None if is_right else "Open the address that was printed, with its token"
        # Another site could otherwise point its own name at this machine and read the camera.
        is_local = _is_loopback(self.headers.get("Host", "localhost"))
        return None if is_local else "Open this page as localhost"

    def _send_json(self, content: object) -> None:
        self._send("application/json", json.dumps(content).encode())

    def _send(self, kind: str, body: bytes) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("Referrer-Policy", "no-referrer")
        self.end_headers()
        self.wfile.write(body)


def _is_loopback(host: str) -> bool:
    try:
        name = host if host == "::1" else urlsplit(f"//{host}").hostname or ""
        return name == "localhost" or ipaddress.ip_address(name).is_loopback
    except ValueError:
        return False
