import json
import re
import shutil
import socket
import subprocess
import threading
import time
from html import unescape
from http.client import HTTPConnection
from itertools import repeat
from urllib.parse import urlsplit

import cv2
import numpy as np
import pytest

from yolo_edge import Detector, YoloEdgeError, demo
from yolo_edge.video.sinks import page_server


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


@pytest.fixture
def off_loopback(monkeypatch):
    """The page takes its address for a public one, without listening on one."""
    monkeypatch.setattr(page_server, "_is_loopback", lambda host: False)


@pytest.mark.parametrize("given", [None, "keyword", "variable"])
def test_off_loopback_every_request_needs_the_token(
    detector, frames, off_loopback, monkeypatch, given
):
    if given == "variable":
        monkeypatch.setenv("YOLO_EDGE_TOKEN", "é &x")
    options = {"token": "é &x"} if given == "keyword" else {}
    with detector.stream(repeat(frames[0]), serve=0, **options) as stream:
        query = urlsplit(stream.url).query
        assert query == "token=%C3%A9+%26x" if given else len(query) > 25
        for _ in range(10):
            next(stream)
        for path in ("/", "/sources", "/status", "/frame.jpg"):
            tries = (query, "", "token=", query[:-1], f"{query}0")
            assert [get(stream.url, f"{path}?{text}")[0] for text in tries] == [200, *[403] * 4]


def test_only_loopback_addresses_count_as_local():
    assert all(map(page_server._is_loopback, ("127.0.0.1", "::1", "localhost:80", "[::1]:80")))
    assert not any(map(page_server._is_loopback, ("0.0.0.0", "::", "192.0.2.1", "localhost.x")))


def in_a_browser(url, profile):
    """The document, as Chromium has it after a while."""
    flags = [
        "--headless",
        "--no-sandbox",
        "--virtual-time-budget=1500",
        "--dump-dom",
        f"--user-data-dir={profile}",
        "--disable-background-networking",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    done = subprocess.run(["chromium", *flags, url], capture_output=True, text=True, timeout=120)
    return done.stdout


CLICK = """<script>
  document.head.insertAdjacentHTML("beforeend", "<style>img { height: 90px }</style>");
  setTimeout(() => {
    const image = document.querySelector("main img");
    const { left, top, width, height } = image.getBoundingClientRect();
    const place = { clientX: left + width / 2 + 40, clientY: top + height / 2 - 30 };
    image.dispatchEvent(new MouseEvent("click", place));
  }, 1200);
</script>"""


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
def test_a_browser_shows_totals_and_the_point_of_a_click(detector, frames, tmp_path, monkeypatch):
    """The picture is shown at a third of its size, in the middle of a wider element."""
    page = (page_server.files(page_server.__package__) / "page.html").read_text()
    (tmp_path / "page.html").write_text(page + CLICK)
    monkeypatch.setattr(page_server, "files", lambda package: tmp_path)
    lines = {"<i>gate": demo.LINE}
    with detector.stream(repeat(frames[0]), serve=0, lines=lines, max_fps=5) as stream:
        reader = threading.Thread(target=list, args=(stream,))
        reader.start()
        time.sleep(0.5)
        document = in_a_browser(stream.url, tmp_path / "profile")
    reader.join()
    assert "<td>&lt;i&gt;gate</td><td>0 in, 0 out</td>" in document
    point = re.search(r"<td>(\d+), (\d+)</td><td>([\d.]+), ([\d.]+)</td>", document).groups()
    assert list(map(float, point[:2])) == pytest.approx([360, 45], abs=3)
    assert list(map(float, point[2:])) == pytest.approx([0.75, 0.167], abs=0.012)


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
def test_a_browser_shows_every_camera_and_names_stay_text(camera, frames, off_loopback, tmp_path):
    detector = Detector(demo.MODEL, names=[f"<i id=injected>{name}</i>" for name in "abc"])
    names = ["<img src=x onerror=document.write(1)>", '"></h2><i id=injected>', "Hof & Tür"]
    sources = dict(zip(names, [repeat(frames[0]), repeat(frames[1]), 0], strict=True))
    camera.plugged = False
    with detector.stream(sources, serve=0, reconnect=300, max_fps=5) as stream:
        reader = threading.Thread(target=list, args=(stream,))
        reader.start()
        time.sleep(0.5)
        document = in_a_browser(stream.url, tmp_path)
    reader.join()
    sections = document.partition("<main>")[2].partition("</main>")[0].split("<section")[1:]
    assert [unescape(re.search("<h2>(.*?)</h2>", text)[1]) for text in sections] == names
    for text in sections[:2]:
        has_picture = "hidden" not in re.search("<img.*?>", text)[0]
        assert has_picture and ">Live<" in text and "&lt;i id=injected&gt;" in text
    assert "Outage: cannot open camera 0" in sections[2] and "<i " not in document
