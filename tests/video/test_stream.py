import gc
import os
import shutil
import socket
import threading
import time
import tracemalloc
from itertools import islice, pairwise, repeat
from pathlib import Path

import cv2
import numpy as np
import pytest

from tests.support import assert_same
from yolo_edge import Detector, YoloEdgeError, demo


def test_every_frame_in_order_though_the_buffer_is_reused(detector, frames):
    def recycling():
        buffer = np.empty_like(frames[0])
        for frame in frames:
            buffer[:] = frame
            yield buffer

    results = list(detector.stream(recycling()))
    assert [(r.index, r.dropped) for r in results] == [(index, 0) for index in range(len(frames))]
    for result, frame in zip(results, frames, strict=True):
        assert (result.frame == frame).all() and min(result.timings) > 0
        assert_same(result.detections, detector(frame))


def test_drawing_on_a_result_leaves_the_list_that_it_came_from(detector, frames):
    given = [frames[0].copy()] * 6
    for result in detector.stream(given, output="images"):
        assert_same(result.detections, detector(frames[0]))
        result.frame[:] = 0
    assert (given[0] == frames[0]).all()
    assert all(cv2.imread(str(path)).mean() > 20 for path in Path("images").iterdir())


def test_a_folder_gives_its_images_in_name_order(detector, frames):
    list(detector.stream(frames, output="images"))
    results = list(detector.stream("images", fps=4))
    assert [result.path for result in results] == sorted(Path("images").iterdir())
    assert [result.position for result in results] == [index / 4 for index in range(len(frames))]


def test_a_stream_runs_the_model_that_was_opened(frames):
    detector = Detector(shutil.copy(demo.MODEL, "m.tflite"), threads=2)
    Path("m.tflite").write_text("replaced since")
    assert_same(next(iter(detector.stream(frames))).detections, detector(frames[0]))


def test_yuv_frames_become_bgr_only_when_read(detector, frames):
    (result,) = detector.stream(
        [cv2.cvtColor(frames[0], cv2.COLOR_BGR2YUV_I420)], pixel_format="i420"
    )
    assert len(result.detections) and result.capture.frame.pixel_format == "i420"
    assert np.abs(result.frame.astype(int) - frames[0]).mean() < 3


def test_an_error_in_the_source_comes_after_the_frames_before_it(detector, frames):
    seen = []
    with pytest.raises(YoloEdgeError, match="uint8"):
        seen.extend(detector.stream([*frames[:3], frames[0] / 255]))
    assert len(seen) == 3


def test_reading_stays_a_bounded_way_ahead_and_break_ends_it(detector, frames):
    read = []
    for _ in detector.stream(read.append(1) or frame for frame in repeat(frames[0])):
        time.sleep(0.3)
        break
    assert len(read) < 10


def test_a_stream_that_is_dropped_closes(detector, camera):
    next(detector.stream(0))
    gc.collect()
    assert camera.open_now == 0


def test_a_slow_loop_gets_the_newest_frame(detector, camera):
    asleep = 0
    with detector.stream(0, camera="640x480", fps=15, mjpg=True) as stream:
        for count, result in enumerate(islice(stream, 4)):
            assert result.dropped == result.index - count
            assert result.captured > asleep + 0.15
            asleep = time.time()
            time.sleep(0.4)
    assert list(camera.settings.values()) == [cv2.VideoWriter_fourcc(*"MJPG"), 640, 480, 15]


@pytest.mark.parametrize("live", [False, True])
def test_max_fps(detector, camera, frames, live):
    started = time.monotonic()
    with detector.stream(0 if live else frames, max_fps=20) as stream:
        assert len(list(islice(stream, 9))) == 9
    assert time.monotonic() - started >= 0.4


def test_an_outage_is_an_event_is_retried_with_backoff_and_may_change_the_size(
    detector, camera, frames
):
    events, sizes, small = [], set(), np.ascontiguousarray(frames[0][:200, :300])

    def plug_in():
        camera.frame, camera.plugged = small, True

    def on_event(event):
        events.append(event.kind)
        if event.kind == "outage":
            threading.Timer(1, plug_in).start()

    for result in detector.stream(
        "/dev/video0", on_event=on_event, output="film.mp4", jsonl="log.jsonl"
    ):
        camera.plugged &= bool(sizes)
        sizes.add(result.frame.shape)
        assert_same(result.detections, detector(result.frame))
        if len(sizes) == 2 and len(events) == 2:
            break
    gaps = [later - earlier for earlier, later in pairwise(camera.opened_at[1:])]
    assert events == ["outage", "recovered"] and gaps[0] >= 0.5 and gaps[1] >= 1
    assert Path("log.jsonl").read_text().count('"event"') == 2


def test_a_stall_is_noticed_while_the_driver_still_hangs(detector, camera):
    events = []
    for result in detector.stream(0, timeout=0.5, on_event=events.append):
        if len(events) == 2:
            break
        if not result.index - result.dropped:
            camera.stall = 1.5
    assert [event.kind for event in events] == ["outage", "recovered"]
    assert events[1].time - events[0].time > 0.3


def test_retrying_ends_when_the_user_says(detector, camera):
    with pytest.raises(YoloEdgeError, match="gave up"):
        for _ in detector.stream(0, reconnect=0.3):
            camera.plugged = False


def test_memory_does_not_grow(detector, frames):
    tracemalloc.start()
    with detector.stream(repeat(frames[0][:64, :64]), jsonl="log.jsonl") as stream:
        held = []
        for result in islice(stream, 1500):
            if result.index % 500 == 499:
                gc.collect()  # also empties Python's free lists, which take long to fill
                held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[-1] - held[0] < 200_000


@pytest.mark.parametrize(
    "source", [0, "gone.mp4", ".", "notes.txt", None, 1.5, -1, "picamera", "ftp://a/b"]
)
def test_a_wrong_source_fails_at_once(detector, camera, source):
    camera.plugged = False
    Path("notes.txt").write_text("words " * 2000)
    with pytest.raises(YoloEdgeError):
        detector.stream(source)


def test_with_reconnect_a_camera_that_is_down_at_the_start_is_an_outage(detector, camera):
    camera.plugged, events = False, []

    def on_event(event):
        events.append(event.kind)
        camera.plugged = True

    with detector.stream(0, reconnect=30, on_event=on_event, output="film.mp4") as stream:
        result = next(stream)
    assert events == ["outage", "recovered"] and (result.index, result.position) == (0, 0)


@pytest.mark.parametrize("source", ["gone.mp4", "picamera", "nosuchsrc ! videoconvert"])
def test_reconnect_does_not_excuse_what_no_retry_can_mend(detector, source):
    with pytest.raises(YoloEdgeError):
        detector.stream(source, reconnect=30)


def test_a_camera_whose_every_frame_is_taken_waits_for_a_slow_caller(detector, camera):
    events, results = [], []
    for result in islice(detector.stream(0, live=False, timeout=0.3, on_event=events.append), 12):
        results.append(result)
        time.sleep(0.6 * (result.index == 0))
    assert [result.index for result in results] == list(range(12)) and not events
    assert all(early.position < late.position for early, late in pairwise(results))


def test_opening_a_camera_hides_nothing_that_others_print(detector, camera, monkeypatch, capfd):
    opening = camera.__init__
    monkeypatch.setattr(camera, "__init__", lambda *a: os.write(2, b"hello") and opening(*a))
    level = getattr(cv2.utils, "logging", cv2).getLogLevel
    before = level()
    detector.stream(0).close()
    assert "hello" in capfd.readouterr().err and level() == before


def test_a_stream_takes_no_attributes(detector, frames):
    with detector.stream(frames) as stream, pytest.raises(AttributeError):
        stream.max_fps = 5


def test_the_loop_feeds_systemds_watchdog(detector, frames, monkeypatch):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0yolo-edge-test-{os.getpid()}")
        systemd.settimeout(1)
        monkeypatch.setenv("NOTIFY_SOCKET", f"@yolo-edge-test-{os.getpid()}")
        list(detector.stream(frames))
        assert systemd.recv(99).split() == [b"READY=1", b"WATCHDOG=1"]
