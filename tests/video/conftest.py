import threading
import time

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

        def __init__(self, device=None, api=None):
            self._open = device is not None and Camera.plugged
            Camera.open_now += self._open
            Camera.opened_at += [time.monotonic()] * (device is not None)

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
        is_file = arguments and str(arguments[0]).endswith(".mp4")
        return real(*arguments) if is_file else Camera(*arguments)

    monkeypatch.setattr(cv2, "VideoCapture", capture)
    yield Camera
    assert Camera.open_now == 0
