"""Posts each event as JSON. Redirects are not followed, so events go to this address alone."""

import json
import socket
from base64 import b64encode
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from string import punctuation
from urllib.parse import quote

from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.video.addresses import parse_address
from yolo_edge.video.results import Event
from yolo_edge.video.senders.outbox import TIMEOUT, BaseReceiver, Rejected

_WORTH_A_RETRY = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


class Receiver(BaseReceiver):
    def __init__(self, url: str) -> None:
        address = parse_address("webhook", url)
        self.label = f"the webhook {address.shown}"
        kind = HTTPSConnection if address.is_encrypted else HTTPConnection
        self._connection = kind(address.host, address.port, timeout=TIMEOUT)
        path = quote(address.rest.partition("#")[0], punctuation, errors="surrogateescape")
        self._path = path if path.startswith("/") else f"/{path}"
        self._headers = {"Content-Type": "application/json", "User-Agent": "yolo-edge"}
        if address.login:
            login = ":".join(address.login).encode(errors="surrogateescape")
            self._headers["Authorization"] = f"Basic {b64encode(login).decode()}"

    def send(self, event: Event) -> None:
        body = json.dumps(event.to_dict()).encode()
        with blame("no answer", OSError, HTTPException, UnicodeError), closing(self._connection):
            self._connection.request("POST", self._path, body, self._headers)
            with self._connection.getresponse() as response:
                status = response.status
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status in _WORTH_A_RETRY:
            raise YoloEdgeError(f"it answers with status {status}")
        if status >= HTTPStatus.MULTIPLE_CHOICES:
            raise Rejected(f"it answers with status {status}")

    def interrupt(self) -> None:
        if connected := self._connection.sock:
            with suppress(OSError):
                connected.shutdown(socket.SHUT_RDWR)
