"""Video files and folders as cameras, phones and recorders leave them."""

import os
import time
from itertools import pairwise
from pathlib import Path

import av
import cv2
import numpy as np
import pytest

from tests.support import assert_same, videos
from tests.support.videos import number_of, numbered
from yolo_edge import YoloEdgeError, cli, demo
from yolo_edge.video.sources import video_file


@pytest.fixture(params=["one thread", "four threads", "over HTTP"])
def place(request, monkeypatch, web):
    """Turns a file's name into a source. Every way of decoding must give the same."""
    cores = 4 if request.param == "four threads" else 1
    monkeypatch.setattr(video_file, "usable_cores", lambda: cores)
    return f"{web()}/{{}}".format if request.param == "over HTTP" else str


def detect(*words):
    return cli.main(["detect", str(demo.MODEL), *map(str, words)])


def test_frames_stay_in_yuv_and_detect_as_one_call_does(detector, frames, place):
    videos.write("a.mp4", frames)
    stream = detector.stream(place("a.mp4"))
    assert (stream.fps, stream.total) == (30, len(frames))
    for result, frame in zip(stream, frames, strict=True):
        assert result.capture.frame.pixel_format == "i420"
        assert_same(result.detections, detector(result.capture.frame))
        assert np.abs(result.frame.astype(int) - frame).mean() < 4
        assert result.position == pytest.approx(result.index / 30) and result.source is None


@pytest.mark.parametrize(
    ("matrix", "shown"),
    [
        ((0, 1, -1, 0), lambda frame: np.rot90(frame, -1)),
        ((-1, 0, 0, -1), lambda frame: np.rot90(frame, 2)),
        ((0, -1, 1, 0), np.rot90),
        ((-1, 0, 0, 1), np.fliplr),
        ((1, 0, 0, -1), np.flipud),
        ((0, 1, 1, 0), lambda frame: frame.swapaxes(0, 1)),
    ],
)
def test_a_phones_video_is_turned_as_a_player_turns_it(detector, place, matrix, shown):
    frames = numbered(3)
    videos.set_display_matrix(videos.write("a.mov", frames), *matrix)
    for result, frame in zip(detector.stream(place("a.mov")), frames, strict=True):
        assert np.abs(result.frame.astype(int) - shown(frame)).max() < 30


@pytest.mark.parametrize(("aspect", "width"), [("2/1", 256), ("8/9", 114)])
def test_pixels_that_are_not_square_are_made_so(detector, place, aspect, width):
    videos.write("a.mp4", numbered(3), **{"x264-params": f"sar={aspect}"})
    assert {result.frame.shape for result in detector.stream(place("a.mp4"))} == {(64, width, 3)}


@pytest.mark.parametrize(
    ("name", "codec", "layout", "size"),
    [
        ("a.mp4", "libsvtav1", "yuv420p", (64, 128)),
        ("a.webm", "libvpx-vp9", "yuv420p", (65, 127)),
        ("a.mkv", "libx264", "yuv444p", (64, 128)),
        ("a.mkv", "ffv1", "yuv420p10le", (64, 128)),
        ("a.avi", "mjpeg", "yuvj420p", (64, 128)),
        ("a.avi", "mjpeg", "yuvj422p", (64, 128)),
        ("a.avi", "libx264", "yuv420p", (64, 128)),
        ("a.ts", "libx264", "yuv420p", (64, 128)),
        ("a.flv", "libx264", "yuv420p", (64, 128)),
    ],
)
def test_codecs_and_containers_keep_colours_and_times(detector, name, codec, layout, size):
    if codec not in av.codecs_available:
        codec = "libaom-av1"
    colour = np.full((*size, 3), (30, 120, 220), np.uint8)
    stream = detector.stream(videos.write(name, [colour] * 20, codec, layout=layout))
    results = list(stream)
    np.testing.assert_allclose([r.position for r in results], np.arange(20) / 30, atol=0.002)
    error = np.abs(results[-1].frame.astype(int) - colour)
    # Older releases of FFmpeg spoil the right edge when they write a picture of odd width.
    assert error[:, :100].max() <= 6 and not stream.skipped


@pytest.mark.parametrize(("fps", "rate"), [(None, 30), (12, 12)])
def test_a_bare_h264_stream_is_timed_by_its_rate(detector, place, fps, rate):
    videos.write("pi.h264", numbered(20))
    stream = detector.stream(place("pi.h264"), fps=fps, output="out.mp4")
    wanted = np.arange(20) / rate
    np.testing.assert_allclose([result.position for result in stream], wanted)
    np.testing.assert_allclose([time for time, _ in videos.decoded("out.mp4")], wanted, atol=1e-3)
    assert stream.fps == rate


def test_time_goes_on_where_two_recordings_were_joined(detector):
    Path("both.ts").write_bytes(videos.write("a.ts", numbered(20)).read_bytes() * 2)
    positions = [result.position for result in detector.stream("both.ts")]
    np.testing.assert_allclose(positions, np.arange(40) / 30, atol=0.002)


@pytest.mark.parametrize("b_frames", ["0", "2"])
@pytest.mark.parametrize("packets", [[7], [20, 21], [37], [38], [39]])
def test_damaged_packets_cost_only_their_frames(detector, place, packets, b_frames):
    videos.damage(videos.write("a.mp4", numbered(40), bf=b_frames), *packets)
    events = []
    stream = detector.stream(place("a.mp4"), on_event=events.append)
    positions = [result.position for result in stream]
    assert len(positions) == 40 - len(packets) and all(a < b for a, b in pairwise(positions))
    assert events and list(stream.skipped) == events
    assert all(event.kind == "skipped" and "damaged" in event.message for event in events)


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.avi", "a.flv"])
def test_a_file_that_is_cut_off_says_so(detector, rng, name, caplog):
    noise = list(rng.integers(0, 256, (60, 64, 64, 3), np.uint8))
    whole = videos.write(name, noise).read_bytes()
    Path(name).write_bytes(whole[: len(whole) * 2 // 3])
    assert detect(name, "--jsonl=log.jsonl") == 1
    assert "is cut off" in caplog.text and 30 < len(videos.records("log.jsonl")) < 50


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.ts"])
@pytest.mark.parametrize("sound", [0, 9])
def test_an_intact_file_of_varying_rate_raises_no_alarm(detector, rng, name, sound, caplog):
    times = np.cumsum([0, *rng.choice([20, 33, 500], 19)]).tolist()
    stream = detector.stream(videos.write(name, numbered(20), times=times, sound=sound))
    np.testing.assert_allclose([1000 * result.position for result in stream], times, atol=1)
    assert not stream.skipped and not caplog.text


def test_odd_names_and_titles_do_not_matter(detector):
    name = os.fsdecode(b"http: caf\xe9 100%d.mp4")
    content = videos.write("a.mp4", numbered(3)).read_bytes()
    Path(name).write_bytes(content.replace(b"VideoHandler", b"Vid\xe9oHandler"))
    assert len(list(detector.stream(name))) == 3


def test_a_live_file_plays_at_its_own_speed_and_drops_for_a_slow_caller(detector):
    videos.write("a.mp4", numbered(30))
    started, results = time.monotonic(), []
    for result in detector.stream("a.mp4", live=True):
        assert result.position <= time.monotonic() - started
        assert abs(number_of(result.frame) - result.index) <= 1
        results.append(result)
        time.sleep(0.1)
    assert results[-1].index == 29 and results[-1].dropped == 30 - len(results) > 0


def test_a_bad_image_is_passed_over_in_a_folder_but_not_in_a_list(detector, frames, capsys):
    list(detector.stream(frames[:4], output="photos"))
    paths = sorted(Path("photos").iterdir())
    paths[1].write_bytes(paths[1].read_bytes()[:900])
    stream = detector.stream("photos")
    assert [(r.index, r.path) for r in stream] == [(i, paths[i]) for i in (0, 2, 3)]
    assert len(stream.skipped) == 1 and paths[1].name in stream.skipped[0].message
    assert detect("photos", "--output=out") == 1 and len(list(Path("out").iterdir())) == 3
    assert paths[1].name in capsys.readouterr().err
    with pytest.raises(YoloEdgeError, match="cut off"):  # its results may be matched by order
        list(detector.stream(paths))


def test_a_folder_that_cannot_be_read_is_counted(detector, frames, monkeypatch):
    for folder in ("photos/a", "photos/locked"):
        list(detector.stream(frames[:2], output=folder))
    scan = os.scandir

    def scan_unless_locked(path):
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied", path)
        return scan(path)

    monkeypatch.setattr(os, "scandir", scan_unless_locked)
    stream = detector.stream("photos")
    assert len(list(stream)) == 2
    assert [event.message for event in stream.skipped] == [
        "cannot read the folder photos/locked: Permission denied"
    ]


def test_other_kinds_of_picture_are_counted_and_named(detector, frames, caplog):
    Path("photos").mkdir()
    for name, brand in (("a.HEIC", b"heic"), ("b.heic", b"heic"), ("c.avif", b"avif")):
        Path("photos", name).write_bytes(b"\0\0\0\x18ftyp" + brand + bytes(40))
    with pytest.raises(YoloEdgeError, match=r"only 2 \.heic, 1 \.avif"):
        detector.stream("photos")
    cv2.imwrite("photos/d.jpg", frames[0])
    assert len(list(detector.stream("photos"))) == 1 and "2 .heic, 1 .avif" in caplog.text
    Path("photos/a.HEIC").rename("renamed.jpg")
    for path, name in (("photos/c.avif", "AVIF"), ("renamed.jpg", "HEIC")):
        for read in (detector, lambda path: list(detector.stream(path))):
            with pytest.raises(YoloEdgeError, match=f"{name} is not read"):
                read(path)
