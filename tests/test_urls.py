import random
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

import yolo_edge
from yolo_edge import YoloEdgeError, cli, demo, urls


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("rtsp://cam.local", "rtsp://cam.local"),
        ("RTSP://admin:hunter2@10.0.0.5:554/1", "rtsp://10.0.0.5:554/***"),
        ("rtsp://admin:p@/# hunter2@[fe80::1]:554/", "rtsp://[fe80::1]:554"),
        ("http://cam/video?user=admin&pwd=P@ssw0rd", "http://cam/***"),
        ("http://me:hunter2@cam:81/video?pwd=P@ssw0rd", "http://cam:81/***"),
        ("rtsp://cam/user=admin_password=hunter@2_channel=1", "rtsp://cam/***"),
        ("rtmp://live.example/app/stream-key", "rtmp://live.example/***"),
        ("rtsp://admin:P@ss/word@cam/1", "rtsp://***"),
        ("rtsp://admin:1234/5678@cam/1", "rtsp://***"),
        ("rtsp://admin:hunter2", "rtsp://***"),
        ("admin:hunter2@cam/1", "cam/***"),
        ("cam/video?p=hunter2", "cam/video?***"),
        ('rtspsrc user-pw="a hunter2" location=rtsp://cam/1', "rtspsrc user-pw=***rtsp://cam/***"),
        ("photos/me@home/what?.jpg", "photos/me@home/what?.jpg"),
    ],
)
def test_the_shown_form(text, shown):
    assert urls.shown(text) == shown


def secret(chance):
    """Its letters are Greek, so that any piece of it can be recognised."""
    signs = chance.choices("λβξδ" * 4 + "@@:/?#&=;%!. _", k=chance.randint(0, 10))
    return "".join(["λ", *signs, "ω"][chance.randint(0, 1) :])


def test_no_part_of_a_secret_is_ever_shown():
    chance, with_host = random.Random(0), 0
    for _ in range(20_000):
        host = chance.choice(["cam", "10.0.0.5:554", "cam.example", "[::1]:80"])
        user = chance.choice(["", f"admin:{secret(chance)}@", f"me@example.org:{secret(chance)}@"])
        rest = chance.choice(["", "/1", "/live/{}", "/v?pwd={}", "?a=1&t={}", "/password={}_x=1"])
        url = f"rtsp://{user}{host}{rest.format(secret(chance))}"
        assert urls.shown(url).isascii(), url
        with_host += host in urls.shown(url)
    assert with_host > 17_000


def test_a_password_typed_as_it_is_reaches_the_right_host():
    chance = random.Random(1)
    for _ in range(5000):
        password = secret(chance).replace("%", "").replace("=", "")
        parts = urlsplit(urls.parse(f"rtsp://admin:{password}@cam:554/1?a=b").escaped)
        assert (unquote(parts.password), parts.hostname, parts.query) == (password, "cam", "a=b")


URL = "rtsp://admin:hunter2@cam:554/live?pwd=P@hunter2"


@pytest.mark.parametrize(
    "call",
    [
        lambda detector: detector(URL),
        lambda detector: yolo_edge.Detector(URL),
        lambda detector: yolo_edge.Detector(Path(URL)),
        lambda detector: yolo_edge.open_dataset(URL),
        lambda detector: detector.stream([URL]),
        lambda detector: list(detector.stream(iter([URL]))),
        lambda detector: detector.stream([], output=URL),
        lambda detector: detector.stream(URL.replace("rtsp", "rstp")),
        lambda detector: detector.stream(URL.replace("//", "/")),
    ],
)
def test_a_url_in_the_wrong_place_keeps_its_password(detector, call):
    with pytest.raises(YoloEdgeError, match="cam") as raised:
        list(call(detector))
    assert "hunter2" not in str(raised.value) and not list(Path().iterdir())


@pytest.mark.parametrize(
    "words",
    [
        [URL],
        ["detect", URL, str(demo.MODEL)],
        ["detect", str(demo.MODEL), "a=0", URL],
        ["detect", str(demo.MODEL), "0", "--serve", URL],
        ["detect", str(demo.MODEL), "0", "--camera", URL],
        ["detect", str(demo.MODEL), "0", f"--stream={URL}"],
        ["evaluate", str(demo.MODEL), URL],
        ["export", URL, "tflite"],
        ["check", URL],
        ["bench", URL],
    ],
)
def test_so_it_does_on_the_command_line(words, capsys):
    with pytest.raises(SystemExit):
        raise SystemExit(cli.main(words))
    printed = "".join(capsys.readouterr())
    assert "rtsp://cam" in printed and "hunter2" not in printed


@pytest.mark.parametrize("word", [f"--source={URL}", f"source={URL}"])
def test_advice_on_upstream_s_words_shows_no_value(word, capsys):
    with pytest.raises(SystemExit):
        cli.main(["detect", str(demo.MODEL), word])
    assert "hunter2" not in capsys.readouterr().err
