"""RTSP against a real server, and HTTP and HTTPS, all on loopback."""

import shutil
import signal
import ssl
import subprocess
import threading
import time
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from tests.support import run_python
from tests.support.rtsp import Server
from yolo_edge import YoloEdgeError, demo
from yolo_edge.video.sources import gstreamer


@pytest.fixture
def server():
    started = Server()
    started.start("320x240")
    yield started
    started.kill()


def test_the_server_dies_and_comes_back_with_another_size(detector, server, capfd, caplog):
    events, killed = [], None

    def on_event(event):
        events.append(event)
        if len(events) == 1:
            server.start("650x362")

    for result in detector.stream(server.url, on_event=on_event, jsonl="log.jsonl", reconnect=60):
        assert np.abs(result.frame.astype(int) - (0x10, 0x20, 0xE0)).max() <= 8  # never black
        if killed is None:
            server.kill()
            killed = time.time()
        if result.frame.shape == (362, 650, 3):
            break
    *outages, recovery = events  # until the camera publishes, the server gives 404 as a new reason
    assert {event.kind for event in outages} == {"outage"} and recovery.kind == "recovered"
    assert outages[0].time - killed < 7
    assert "hunter" not in str(
        [events, caplog.text, capfd.readouterr(), Path("log.jsonl").read_text()]
    )


def test_taking_every_frame_reconnects_too(detector, server):
    events, positions = [], []
    for result in detector.stream(server.url, live=False, on_event=events.append):
        positions.append(result.position)
        if result.index == 3:
            server.kill()
            server.start("320x240")
        if events and events[-1].kind == "recovered":
            break
    assert result.index == len(positions) - 1 and positions == sorted(set(positions))


def test_a_frozen_server_is_an_outage(detector, server):
    with pytest.raises(YoloEdgeError, match="gave up"):
        for _ in detector.stream(server.url, timeout=2, reconnect=0):
            server.processes[0].send_signal(signal.SIGSTOP)


def test_a_wrong_password_fails_at_once_and_is_not_shown(server):
    url = server.url.replace("#2", "#3")
    done = run_python("-m", "yolo_edge", "detect", demo.MODEL, url, check=False)
    assert done.returncode == 1 and "401" in done.stderr and done.stderr.count("\n") == 1
    script = "import sys, yolo_edge; yolo_edge.Detector(sys.argv[1]).stream(sys.argv[2])"
    assert (
        "hunter" not in done.stderr + run_python("-c", script, demo.MODEL, url, check=False).stderr
    )


@pytest.mark.parametrize("fails_at", ["open", "read"])
def test_a_jetson_decodes_on_the_cpu_what_its_hardware_cannot(
    detector, server, monkeypatch, caplog, fails_at
):
    hardware = SimpleNamespace(
        isOpened=lambda: fails_at == "read",
        get=lambda key: 0,
        read=lambda: (False, None),
        release=lambda: None,
    )
    monkeypatch.setattr(cv2, "VideoCapture", lambda *arguments: hardware)
    monkeypatch.setattr(gstreamer, "is_available", lambda: True)
    monkeypatch.setattr(gstreamer, "has_element", lambda name: True)
    with detector.stream(server.url) as stream:
        assert next(stream).frame.shape == (240, 320, 3)
    assert "decoding it on the CPU" in caplog.text and "hunter" not in caplog.text
    with pytest.raises(YoloEdgeError, match="401"):
        next(detector.stream(server.url.replace("#2", "#3")))


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_https_trusts_the_systems_root_certificates_and_no_others(
    detector, frames, tmp_path, monkeypatch
):
    list(detector.stream(frames, output="a.mp4"))
    make_certificate = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out root.pem -days 1 "
        "-subj /CN=localhost -addext subjectAltName=DNS:localhost"
    )
    subprocess.run(make_certificate.split(), check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("root.pem", "key.pem")
    monkeypatch.setenv("no_proxy", "localhost")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as web:
        web.socket = tls.wrap_socket(web.socket, server_side=True)
        threading.Thread(target=web.serve_forever, args=(0.01,), daemon=True).start()
        url = f"https://localhost:{web.server_port}/a.mp4"
        with pytest.raises(YoloEdgeError, match="cannot open"):
            detector.stream(url)
        # Only Python is told, so FFmpeg knows this root only if it is passed on.
        system = ssl.get_default_verify_paths()._replace(cafile=str(tmp_path / "root.pem"))
        monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: system)
        assert len(list(detector.stream(url))) == len(frames)
        web.shutdown()


def test_a_file_over_http_that_is_not_there(detector, web):
    with pytest.raises(YoloEdgeError, match="404"):
        detector.stream(f"{web()}/gone.mp4")
