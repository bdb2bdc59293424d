import json
import shutil
import signal
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection
from itertools import islice
from pathlib import Path
from urllib.parse import urlsplit

import av
import cv2
import numpy as np
import pytest

from tests.support import run_python
from yolo_edge import Detector, YoloEdgeError, demo, open_dataset


def decoded(path):
    with av.open(str(path)) as video:
        codec = video.streams.video[0].codec_context
        assert (codec.name, codec.pix_fmt) == ("h264", "yuv420p")
        return [(frame.time, frame.to_ndarray(format="bgr24")) for frame in video.decode(video=0)]


def records(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def test_the_video_shows_the_boxes_at_the_right_rate_and_not_the_callers_drawing(detector, frames):
    odd = [frame[:269, :479] for frame in frames]
    for result in detector.stream(odd, output="a b: 한.mp4", fps=10):
        result.frame[:] = 0
    times, pictures = zip(*decoded(Path("a b: 한.mp4").absolute()), strict=True)
    np.testing.assert_allclose(times, np.arange(len(frames)) / 10, atol=1e-3)
    assert np.abs(pictures[0][:269, :479].astype(int) - detector(odd[0]).draw(odd[0])).mean() < 5


def test_json_lines_and_labels_hold_the_detections(detector, frames):
    Path("set/images/val").mkdir(parents=True)
    cv2.imwrite("set/images/val/a.png", frames[0])
    (result,) = detector.stream("set/images", labels="set/labels/val", jsonl="log.jsonl")
    assert records("log.jsonl")[0]["detections"] == result.detections.to_list()
    dataset = open_dataset("set")
    assert dataset.names == detector.names
    np.testing.assert_allclose(dataset.split("val")[0].xyxy, result.detections.xyxy, atol=0.01)


@pytest.mark.parametrize(
    ("source", "outputs"),
    [
        ("a.png", {"output": "a.png"}),
        (".", {"output": "."}),
        (".", {"labels": "."}),
        ("a.mp4", {"output": "./a.mp4"}),
        ("a.mp4", {"jsonl": "a.mp4"}),
    ],
)
def test_inputs_and_labels_are_never_replaced(detector, frames, source, outputs):
    cv2.imwrite("a.png", frames[0])
    Path("a.txt").write_text("mine")
    list(detector.stream(frames, output="a.mp4"))
    before = {path: path.read_bytes() for path in Path().iterdir()}
    with pytest.raises(YoloEdgeError, match=r"being read|never replaced"):
        list(detector.stream(source, **outputs))
    assert before == {path: path.read_bytes() for path in Path().iterdir()}


def test_recordings_rotate_and_lose_nothing(detector, frames):
    list(detector.stream(frames, fps=5, rotate=0.99, output="a.mp4", jsonl="a.jsonl"))
    assert sorted(len(decoded(path)) for path in Path().glob("*.mp4")) == [2, 5, 5]
    assert sorted(r["index"] for path in Path().glob("*.jsonl") for r in records(path)) == list(
        range(12)
    )


def test_a_live_recording_keeps_the_earlier_one(detector, camera):
    for count in (3, 5):
        with detector.stream(0, output="a.mp4") as stream:
            list(islice(stream, count))
    assert len(decoded("a.mp4")) == 3 and [
        len(decoded(path)) for path in Path().glob("a-*.mp4")
    ] == [5]


@pytest.mark.parametrize("live", [False, True])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_whole_files(number, live):
    script = (
        "import signal, yolo_edge.demo\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "detector, film = yolo_edge.Detector(yolo_edge.demo.MODEL), "
        "yolo_edge.demo.scenes.film(10**6)\n"
        f"for result in detector.stream(film, live={live}, output='a.mp4', jsonl='a.jsonl'):\n"
        "    print(flush=True)\n"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        process.stdout.read(10)
        process.send_signal(number)
        process.wait(30)
    assert len(decoded("a.mp4")) == len(records("a.jsonl")) >= 10
    assert len(list(Path().iterdir())) == 2


def get(url, path, **headers):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=10)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read()


def test_the_page_is_local_and_a_stuck_viewer_holds_nothing_up(detector, camera):
    with detector.stream(0, serve=0) as stream, socket.socket() as stuck:
        assert stream.url.startswith("http://127.0.0.1:")
        stuck.connect(("127.0.0.1", urlsplit(stream.url).port))
        stuck.sendall(b"GET /frame.jpg HTTP/1.0\r\n")
        result = [next(stream) for _ in range(10)][-1]
        status = json.loads(get(stream.url, "/status")[1])
        assert sum(count for _, count in status["counts"]) == len(result.detections)
        assert status["fps"] > 0 and status["latency"] > 0
        assert cv2.imdecode(np.frombuffer(get(stream.url, "/frame.jpg")[1], np.uint8), 1).shape == (
            270,
            480,
            3,
        )
        assert get(stream.url, "/status", Host="elsewhere.example")[0] == 403
        with pytest.raises(YoloEdgeError, match="cannot serve"):
            detector.stream(0, serve=urlsplit(stream.url).port)


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
def test_in_a_browser_class_names_stay_text(camera, tmp_path):
    detector = Detector(demo.MODEL, names=[f"<i id=injected>{name}</i>" for name in "abc"])
    flags = [
        "--headless",
        "--no-sandbox",
        "--virtual-time-budget=1500",
        "--dump-dom",
        f"--user-data-dir={tmp_path}",
    ]
    flags += [
        "--disable-background-networking",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    with detector.stream(0, serve=0) as stream:
        next(stream)
        time.sleep(0.2)
        page = subprocess.run(
            ["chromium", *flags, stream.url], capture_output=True, text=True, timeout=120
        ).stdout
    assert "&lt;i id=injected&gt;" in page and "<i " not in page and ">Live<" in page


def test_a_window_needs_a_display(detector, frames, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    with pytest.raises(YoloEdgeError, match="no display"):
        detector.stream(frames, show=True)


@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="needs xvfb")
def test_a_window_shows_every_frame():
    script = (
        "from yolo_edge import Detector, demo; "
        "print(len(list(Detector(demo.MODEL).stream(demo.scenes.film(9), show=True))))"
    )
    assert run_python("-c", script, prefix=["xvfb-run", "-a"]).stdout.strip() == "9"
