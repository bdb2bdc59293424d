import threading
import time
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import cv2
import pytest


@pytest.fixture(autouse=True)
def no_thread_is_left():
    yield
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("yolo_edge")]


@pytest.fixture
def camera(monkeypatch, frames):
    """A USB camera in place of `cv2.VideoCapture(0)`, which a test can unplug, stall and change."""
    real = cv2.VideoCapture

    class Camera:
        plugged, stall, frame, open_now, opened_at, settings = True, 0, frames[0], 0, [], {}

        def __init__(self, device, api):
            self._open = Camera.plugged
            Camera.open_now += self._open
            Camera.opened_at += [time.monotonic()]

        def isOpened(self):
            return self._open

        def set(self, key, value):
            Camera.settings[key] = value

        def get(self, key):
            return Camera.settings.get(key, 0)

        def read(self):
            stall, Camera.stall = Camera.stall, 0
            time.sleep(0.01 + stall)
            return (True, Camera.frame.copy()) if self._open and Camera.plugged else (False, None)

        def release(self):
            Camera.open_now -= self._open
            self._open = False

    def capture(*arguments):
        is_camera = arguments[1:] == (cv2.CAP_V4L2,)
        return Camera(*arguments) if is_camera else real(*arguments)

    monkeypatch.setattr(cv2, "VideoCapture", capture)
    yield Camera
    assert Camera.open_now == 0


@pytest.fixture
def web(monkeypatch):
    """`web(answer)` serves HTTP on loopback and gives its URL. `answer(request)` handles a GET.

    It handles a POST too.
    """
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    servers = []

    def serve(answer=SimpleHTTPRequestHandler.do_GET):
        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                with suppress(ConnectionError):
                    answer(self)

            do_POST = do_GET

            def log_message(self, *arguments):
                pass

        servers.append(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=servers[-1].serve_forever, args=(0.01,), daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}"

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()
