"""The Pi and Jetson sources and the examples, on stand-ins built from their documentation."""

import runpy
import shlex
import shutil
import sys
import time
from concurrent.futures import Future
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

import yolo_edge
from tests.support import ROOT
from yolo_edge import demo
from yolo_edge.video import StreamOptions
from yolo_edge.video.sources import choose_source, gstreamer, jetson


@pytest.fixture
def picamera2(monkeypatch, frames):
    class Picamera2:
        """YUV420 rows are padded to 64 bytes; video is Rec709 from 720p up, else SMPTE 170M."""

        open_now, captures, interrupt_at = 0, 0, None

        def __init__(self, camera_num=0):
            Picamera2.open_now += 1

        def create_video_configuration(self, main, *, controls):
            assert main["format"] == "YUV420" and controls.keys() == {"FrameRate"}
            return {
                "main": main,
                "colour_space": "Rec709" if main["size"][1] >= 720 else "SMPTE170M",
            }

        def configure(self, config):
            self._config = config

        def camera_configuration(self):
            return self._config

        def start(self):
            width, height = self._config["main"]["size"]
            stride = -(-width // 64) * 64
            padded = np.pad(
                cv2.resize(frames[0], (width, height)), ((0, 0), (0, stride - width), (0, 0))
            )
            self._array = cv2.cvtColor(padded, cv2.COLOR_BGR2YUV_I420)

        def capture_array(self, name, wait):
            assert (name, wait) == ("main", False)
            return Future()

        def wait(self, job, timeout):
            time.sleep(0.01)
            Picamera2.captures += 1
            if Picamera2.captures == Picamera2.interrupt_at:
                raise KeyboardInterrupt
            return self._array.copy()

        def cancel_all_and_flush(self):
            pass

        def close(self):
            Picamera2.open_now -= 1

    monkeypatch.setitem(sys.modules, "picamera2", SimpleNamespace(Picamera2=Picamera2))
    yield Picamera2
    del sys.modules["yolo_edge.video.sources.picamera"]
    assert Picamera2.open_now == 0


@pytest.fixture
def argus(monkeypatch, frames):
    """`cv2.VideoCapture` on a Jetson: NVMM memory must pass through nvvidconv before appsink."""
    pipelines, reads = [], iter(range(30))

    def read():
        time.sleep(0.01)
        if next(reads, None) is None:
            raise KeyboardInterrupt
        return True, cv2.cvtColor(frames[0], cv2.COLOR_BGR2BGRA)

    def capture(pipeline=None, api=None, settings=None):
        if pipeline:
            pipelines.append([shlex.split(element) for element in pipeline.split(" ! ")])
            assert [words[0] for words in pipelines[-1][-3:]] == [
                "nvvidconv",
                "video/x-raw,format=BGRx",
                "appsink",
            ]
            assert api == cv2.CAP_GSTREAMER
        return SimpleNamespace(
            isOpened=lambda: True, get=lambda key: 30, read=read, release=lambda: None
        )

    monkeypatch.setattr(cv2, "VideoCapture", capture)
    monkeypatch.setattr(gstreamer, "is_available", lambda: True)
    monkeypatch.setattr(gstreamer, "has_element", lambda name: True)
    return pipelines


def test_the_pi_camera_with_padded_rows(detector, picamera2, frames):
    with detector.stream("picamera", camera="480x270") as stream:
        result = next(stream)
    assert np.abs(result.frame.astype(int) - frames[0]).mean() < 3
    assert sorted(result.detections.labels) == sorted(detector(frames[0]).labels)
    with detector.stream("picamera:1") as stream:
        assert next(stream).capture.frame.color_space == "bt709"


def test_the_csi_camera(detector, argus, frames):
    with detector.stream("csi:1", camera="1920x1080", fps=29.97) as stream:
        assert (next(stream).frame == frames[0]).all()
    assert argus[0][:2] == [
        ["nvarguscamerasrc", "sensor-id=1"],
        ["video/x-raw(memory:NVMM),format=NV12,width=1920,height=1080,framerate=2997/100"],
    ]


def test_rtsp_uses_the_hardware_decoder_and_the_url_stays_text(monkeypatch):
    monkeypatch.setattr(jetson, "has_hardware_decoder", lambda: True)
    source = choose_source('rtsp://me:hunter2@cam/a" ! filesink location=x', StreamOptions())
    elements = [element.split()[0] for element in source.pipeline.split("!")]
    assert (
        "nvv4l2decoder" in elements
        and "filesink" not in elements
        and source.pipeline.count('"') == 2
    )
    assert "hunter2" not in source.label


def run_example(name, monkeypatch, capsys):
    shutil.copy(demo.MODEL, "model.tflite")
    real = yolo_edge.Detector.stream
    on_a_free_port = lambda self, source, **options: real(self, source, **{**options, "serve": 0})  # noqa: E731
    monkeypatch.setattr(yolo_edge.Detector, "stream", on_a_free_port)
    monkeypatch.setattr(sys, "argv", [name, "model.tflite"])
    with pytest.raises(KeyboardInterrupt):
        runpy.run_path(str(ROOT / "examples" / name))
    return capsys.readouterr().out


def test_the_pi_example(picamera2, monkeypatch, capsys):
    picamera2.interrupt_at = 30
    assert "square" in run_example("raspberry_pi.py", monkeypatch, capsys)


def test_the_jetson_example(argus, monkeypatch, capsys):
    assert "circle at" in run_example("jetson.py", monkeypatch, capsys)
