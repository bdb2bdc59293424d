"""Cameras that misbehave, over HTTP on loopback."""

import time
from itertools import chain, islice, pairwise, repeat
from pathlib import Path

import av
import cv2
import numpy as np
import pytest

from tests.support import videos
from yolo_edge import YoloEdgeError

JPEG = cv2.imencode(".jpg", np.full((48, 64, 3), 90, np.uint8))[1].tobytes()


def mjpeg(request, count=8):
    request.send_response(200)
    request.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
    request.end_headers()
    head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(JPEG)}\r\n\r\n"
    for _ in range(count):
        request.wfile.write(head.encode() + JPEG + b"\r\n")
        time.sleep(0.02)


def still(request):
    request.send_response(200)
    request.send_header("Content-Type", "image/jpeg")
    request.send_header("Content-Length", len(JPEG))
    request.end_headers()
    request.wfile.write(JPEG)


def unauthorised(request):
    request.send_error(401)


def in_turn(*answers):
    """Each request gets the next answer, and the last one repeats."""
    remaining = chain(answers, repeat(answers[-1]))
    return lambda request: next(remaining)(request)


@pytest.mark.parametrize("live", [None, False])
@pytest.mark.parametrize(("answer", "reason"), [(still, "still picture"), (unauthorised, "401")])
def test_a_camera_stays_one_and_a_new_reason_is_told_once(detector, web, answer, reason, live):
    events, results = [], []
    url = web(in_turn(mjpeg, answer, answer, mjpeg))
    for result in detector.stream(f"{url}/video", on_event=events.append, live=live):
        results.append(result)
        if len(events) >= 3:
            break
    assert [event.kind for event in events] == ["outage", "outage", "recovered"]
    assert reason in events[1].message
    assert max(b.position - a.position for a, b in pairwise(results)) > 1


def test_giving_up_names_the_last_reason(detector, web):
    with pytest.raises(YoloEdgeError, match=r"401.*gave up"):
        list(detector.stream(web(in_turn(mjpeg, unauthorised)), reconnect=1.5))


def test_a_still_is_one_frame_unless_reconnect_says_that_it_is_a_camera(detector, web):
    assert len(list(detector.stream(f"{web(still)}/a.jpg"))) == 1
    with detector.stream(web(in_turn(still, mjpeg)), reconnect=30) as stream:
        assert len(list(islice(stream, 3))) == 3


def test_a_stream_that_goes_on_with_sound_alone_is_reopened(detector, web):
    content = videos.write("a.ts", videos.numbered(30), sound=600).read_bytes()
    with av.open("a.ts") as file:
        pictures_end = max(packet.pos or 0 for packet in file.demux(video=0)) + 4000

    def answer(request):
        request.send_response(200)
        request.end_headers()
        request.wfile.write(content[:pictures_end])
        for start in range(pictures_end, len(content), 188):
            request.wfile.write(content[start : start + 188])
            time.sleep(0.005)

    events = []
    for _ in detector.stream(web(answer), timeout=0.5, reconnect=3, on_event=events.append):
        if events and events[-1].kind == "recovered":
            break
    assert events[0].kind == "outage"


def test_a_password_in_the_query_reaches_the_camera_and_nothing_else(detector, web, caplog):
    asked = []

    def answer(request):
        asked.append(request.path)
        mjpeg(request) if len(asked) == 1 else unauthorised(request)

    url = web(answer)
    with pytest.raises(YoloEdgeError, match=url) as raised:
        list(detector.stream(f"{url}/k3y?user=me&pwd=P@ssw0rd", reconnect=1, jsonl="log.jsonl"))
    told = str([raised.value, caplog.text, Path("log.jsonl").read_text()])
    assert asked[0] == "/k3y?user=me&pwd=P@ssw0rd" and "ssw0rd" not in told and "k3y" not in told
