"""Publishes each event as JSON, at least once, under TOPIC/KIND or TOPIC/SOURCE/KIND."""

import json
import re
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import quote, unquote

from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.extras import needs
from yolo_edge.video.addresses import parse_address
from yolo_edge.video.results import Event
from yolo_edge.video.senders.outbox import TIMEOUT, BaseReceiver

with needs("paho"):
    from paho.mqtt.client import Client
    from paho.mqtt.enums import CallbackAPIVersion

_DEFAULT_TOPIC = "yolo_edge"
_NOT_IN_A_LEVEL = re.compile(r"[/+#%\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_POLL_SECONDS = 0.05


class Receiver(BaseReceiver):
    """It is connected only while events are waiting, so an idle connection cannot go stale."""

    def __init__(self, url: str) -> None:
        self._address = address = parse_address("mqtt", url)
        self.label = f"the MQTT broker {address.shown}"
        self._topic = unquote(address.rest).strip("/") or _DEFAULT_TOPIC
        if any(_NOT_IN_A_LEVEL.search(level) for level in self._topic.split("/")):
            raise YoloEdgeError("the topic in mqtt cannot hold +, #, % or control characters")
        self._client: Client | None = None
        self._refusal: str | None = None
        self._is_interrupted = False

    def send(self, event: Event) -> None:
        levels = [_escaped(level) for level in (event.source, event.kind) if level is not None]
        topic, payload = "/".join([self._topic, *levels]), json.dumps(event.to_dict())
        try:
            with blame("no answer", OSError, ValueError, RuntimeError):
                client = self._client or self._connect()
                self._wait_until(client, client.publish(topic, payload, qos=1).is_published)
        except YoloEdgeError:
            self.rest()
            raise

    def interrupt(self) -> None:
        self._is_interrupted = True

    def rest(self) -> None:
        client, self._client = self._client, None
        if client:
            with suppress(OSError):
                client.disconnect()

    def _connect(self) -> Client:
        self._client = client = Client(CallbackAPIVersion.VERSION2, reconnect_on_failure=False)
        self._refusal = None
        client.on_connect = self._note_answer
        if self._address.login:
            client.username_pw_set(*self._address.login)
        if self._address.is_encrypted:
            client.tls_set()
        client.connect(self._address.host, self._address.port)
        self._wait_until(client, client.is_connected)
        return client

    def _note_answer(self, client: Client, data: Any, flags: Any, reason: Any, more: Any) -> None:
        self._refusal = f"it refuses the connection: {reason}" if reason.is_failure else None

    def _wait_until(self, client: Client, is_done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + TIMEOUT
        while not is_done():
            if client.loop(_POLL_SECONDS):
                raise YoloEdgeError(self._refusal or "the connection was lost")
            if self._is_interrupted or time.monotonic() > deadline:
                raise YoloEdgeError("no answer: timed out")


def _escaped(level: str) -> str:
    return _NOT_IN_A_LEVEL.sub(lambda sign: quote(sign[0], "", errors="surrogatepass"), level)
