import threading
from dataclasses import replace

import numpy as np
import pytest

from tests.support import videos
from yolo_edge import YoloEdgeError


def keep_the_best(result):
    best = result.detections[:1]
    return replace(result, detections=replace(best, track_id=[result.index] * len(best)))


def paint_in_place(result):
    result.frame[-60:] = 255
    return result


def paint_a_copy(result):
    painted = result.frame.copy()
    painted[-60:] = 255
    return replace(result, frame=painted)


@pytest.mark.parametrize("paint", [paint_in_place, paint_a_copy])
@pytest.mark.parametrize("from_a_file", [False, True])
def test_the_caller_and_every_output_get_what_the_steps_return(
    detector, frames, paint, from_a_file
):
    before = np.array(frames)
    source = videos.write("in.mp4", frames) if from_a_file else frames
    stream = detector.stream(source, steps=[paint, keep_the_best], output="a.mp4", jsonl="a.jsonl")
    results = list(stream)
    outputs = zip(results, videos.records("a.jsonl"), videos.decoded("a.mp4"), strict=True)
    for index, (result, record, (_, picture)) in enumerate(outputs):
        assert result.detections.track_id.tolist() == [index] and result.frame[-60:].min() == 255
        assert [found["track_id"] for found in record["detections"]] == [index]
        assert np.abs(picture.astype(int) - result.detections.draw(result.frame)).mean() < 5
    assert (before == frames).all()


def test_steps_run_in_frame_order_in_the_callers_thread_and_convert_nothing(detector, frames):
    seen = []

    def note(result):
        seen.append((result.index, threading.current_thread()))
        return replace(result)

    results = list(detector.stream(videos.write("in.mp4", frames * 4), steps=[note]))
    assert seen == [(index, threading.current_thread()) for index in range(48)]
    assert {result.capture.frame.pixel_format for result in results} == {"i420"}


def test_a_steps_own_error_reaches_the_caller(detector, frames):
    with pytest.raises(ZeroDivisionError):
        list(detector.stream({"a": frames, "b": frames}, steps=[lambda result: 1 / 0]))


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ([print], "print must return the Result"),
        ([lambda result: replace(result, detections=[])], "must leave Detections"),
        (print, "list of functions"),
    ],
)
def test_a_wrong_step_is_named(detector, frames, steps, cause):
    with pytest.raises(YoloEdgeError, match=cause):
        list(detector.stream(frames, steps=steps))
