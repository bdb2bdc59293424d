import json
import queue
import shutil
import socket
import subprocess
import threading
import time
from base64 import b64decode
from contextlib import contextmanager
from dataclasses import replace
from itertools import repeat
from pathlib import Path

import pytest

from tests.support import run_python, without
from tests.support.crossings import replay
from yolo_edge import YoloEdgeError
from yolo_edge.video import Event
from yolo_edge.video.senders import outbox

MOSQUITTO = shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")
needs_mosquitto = pytest.mark.skipif(not MOSQUITTO, reason="needs mosquitto")


def tick(result):
    return replace(result, events=[Event("tick", str(result.index), 0)])


def send(count, **options):
    """The stream after `count` ticks, and its events."""
    events = []
    stream = replay([[]] * count, (8, 8), steps=[tick], on_event=events.append, **options)
    list(stream)
    return stream, events


def body_of(request):
    return json.loads(request.rfile.read(int(request.headers["Content-Length"])))


def reply(request, status):
    request.send_response(status)
    request.send_header("Location", "/elsewhere")
    request.end_headers()


@contextmanager
def closed_port():
    """A port on loopback that is held, and refuses connections until it is told to listen."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held


def until_an_event(detector, frames, kind, **options):
    events, deadline = [], time.monotonic() + 20
    for _ in detector.stream(
        repeat(frames[0]), steps=[tick], on_event=events.append, max_fps=50, **options
    ):
        if any(event.kind == kind for event in events) or time.monotonic() > deadline:
            break
    return [event for event in events if event.kind != "tick"]


def test_a_webhook_gets_every_event_in_order_with_its_login(web):
    got = []

    def answer(request):
        login = b64decode(request.headers["Authorization"].split()[1]).decode()
        got.append((request.path, login, body_of(request)))
        reply(request, 204)

    stream, events = send(50, webhook=web(answer).replace("//", "//me:p#s@") + "/hook?key=a b")
    assert got == [("/hook?key=a%20b", "me:p#s", event.to_dict()) for event in events]
    assert len(got) == 50 and stream.dropped_events == 0


def test_events_wait_for_a_receiver_that_fails_for_a_while(web, detector, frames):
    got, statuses = [], [503, 429]

    def answer(request):
        got.append(body_of(request)["message"])
        reply(request, statuses.pop(0) if statuses else 200)

    events = until_an_event(detector, frames, "output_recovered", webhook=web(answer) + "/SECRET")
    assert [event.kind for event in events] == ["output_failed"] * 2 + ["output_recovered"]
    assert "503" in events[0].message and "SECRET" not in str(events)
    assert got == ["0", "0", *map(str, range(len(got) - 2))]


@pytest.mark.parametrize("status", [302, 404])
def test_a_refused_event_is_dropped_and_a_redirect_is_not_followed(web, status, caplog):
    paths = []

    def answer(request):
        paths.append((request.path, body_of(request)["event"]))
        reply(request, status)

    stream, _ = send(3, webhook=web(answer))
    assert paths == [("/", "tick")] * 3 and stream.dropped_events == 3
    assert f"did not get 3 of the events: it answers with status {status}" in caplog.text


def test_a_receiver_that_hangs_holds_up_nothing_and_the_newest_events_are_kept(web, monkeypatch):
    monkeypatch.setattr(outbox, "_MOST_WAITING", 10)
    got, is_released = [], threading.Event()

    def answer(request):
        got.append(int(body_of(request)["message"]))
        is_released.wait(30)
        reply(request, 200)

    stream = replay([[]] * 200, (8, 8), steps=[tick], webhook=web(answer))
    for result in stream:
        if result.index == 199:
            assert stream.dropped_events == 190
            is_released.set()
    assert got == [0, *range(191, 200)]


@pytest.mark.parametrize("option", ["webhook", "mqtt"])
@pytest.mark.parametrize("listens", [False, True])
def test_the_stream_ends_though_a_receiver_is_dead_or_silent(option, listens, caplog, monkeypatch):
    monkeypatch.setattr(outbox, "_LAST_EVENT_SECONDS", 0.3)
    with closed_port() as held:
        if listens:
            held.listen()
        scheme = "http" if option == "webhook" else "mqtt"
        stream, _ = send(20, **{option: f"{scheme}://me:SECRET@127.0.0.1:{held.getsockname()[1]}"})
    assert stream.dropped_events == 20 and "did not get 20" in caplog.text
    assert "SECRET" not in caplog.text


@pytest.fixture
def broker():
    """mosquitto on loopback, which lets in only `me`. Gives its port and what it has published."""
    from paho.mqtt.client import CallbackAPIVersion, Client

    with closed_port() as held:
        port = held.getsockname()[1]
    Path("users").write_text("me:p@ss\n")
    subprocess.run(["mosquitto_passwd", "-U", "users"], check=True, capture_output=True)
    Path("broker.conf").write_text(f"listener {port} 127.0.0.1\npassword_file users\nuser root\n")
    published, is_ready = queue.SimpleQueue(), threading.Event()
    client = Client(CallbackAPIVersion.VERSION2)
    client.username_pw_set("me", "p@ss")
    client.on_connect = lambda *_: client.subscribe("#", qos=1)
    client.on_subscribe = lambda *_: is_ready.set()
    client.on_message = lambda _, __, message: published.put(message)
    client.reconnect_delay_set(0.05, 0.05)
    with subprocess.Popen([MOSQUITTO, "-c", "broker.conf"], stderr=subprocess.DEVNULL) as process:
        try:
            client.connect_async("127.0.0.1", port)
            client.loop_start()
            assert is_ready.wait(20)
            yield port, published
        finally:
            client.disconnect()
            client.loop_stop()
            process.terminate()


@needs_mosquitto
def test_mqtt_publishes_under_the_source_and_the_kind(broker, detector, frames):
    port, published = broker
    events, url = [], f"mqtt://me:p@ss@127.0.0.1:{port}/home/yard"
    list(detector.stream({"a/#+ü": frames}, steps=[tick], on_event=events.append, mqtt=url))
    messages = [published.get(timeout=10) for _ in frames]
    assert {message.topic for message in messages} == {"home/yard/a%2F%23%2Bü/tick"}
    assert [json.loads(message.payload) for message in messages] == [e.to_dict() for e in events]


@needs_mosquitto
def test_a_wrong_password_is_reported(broker, detector, frames):
    url = f"mqtt://me:wrong@127.0.0.1:{broker[0]}"
    (event,) = until_an_event(detector, frames, "output_failed", mqtt=url)
    assert "Not authorized" in event.message and event.name == "mqtt"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"webhook": "file:///SECRET"}, "begins with http://HOST or https://HOST"),
        ({"webhook": "http://127.0.0.1:99999/SECRET"}, "port that is not valid"),
        ({"mqtt": "me:SECRET@127.0.0.1"}, "begins with mqtt://HOST"),
        ({"mqtt": "mqtt://127.0.0.1/a/+/SECRET"}, "cannot hold"),
    ],
)
def test_a_bad_address_is_refused_without_showing_it(options, cause):
    with pytest.raises(YoloEdgeError, match=cause) as refusal:
        send(1, **options)
    assert "SECRET" not in str(refusal.value)


def test_mqtt_names_its_extra():
    script = "from yolo_edge.video.senders import mqtt"
    assert '".[mqtt]"' in run_python("-c", without("paho") + script, check=False).stderr
