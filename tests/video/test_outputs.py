import shutil
from contextlib import nullcontext, suppress
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
import pytest

from tests.support import run_python, videos
from tests.support.videos import decoded, records
from yolo_edge import YoloEdgeError, demo, open_dataset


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
        ("day2/a.png", {"output": "a.png"}),
        ("day2", {"output": "."}),
        (".", {"output": "."}),
        (".", {"labels": "."}),
        ("a.mp4", {"output": "./a.mp4"}),
        ("a.mp4", {"output": "notes.mp4"}),
        ("a.mp4", {"jsonl": "a.mp4"}),
        ("a.mp4", {"jsonl": "model.tflite"}),
        ("a.mp4", {"jsonl": "coco.json"}),
        ("a.mp4", {"jsonl": "a.txt", "live": True}),
        ({"one": "a.png", "two": "a.mp4"}, {"output": {"one": "a.mp4"}}),
    ],
)
def test_inputs_images_labels_and_other_kinds_are_never_replaced(detector, frames, source, outputs):
    Path("day2").mkdir()
    cv2.imwrite("a.png", frames[0])
    cv2.imwrite("day2/a.png", frames[1])
    shutil.copy(demo.MODEL, "model.tflite")
    for name in ("a.txt", "notes.mp4", "coco.json"):
        Path(name).write_text('{"images": []}')
    videos.write("a.mp4", frames)
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    with pytest.raises(YoloEdgeError, match=r"being read|never replaced"):
        detector.stream(source, **outputs)
    assert before == {path: path.read_bytes() for path in Path().rglob("*.*")}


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


@pytest.mark.parametrize("ending", ["break", "fault", "damage"])
def test_an_incomplete_rerun_keeps_the_finished_files(detector, frames, ending, caplog):
    outputs = {"output": "a.mp4", "jsonl": "a.jsonl"}
    list(detector.stream(frames, **outputs))
    finished = {path: path.read_bytes() for path in Path().iterdir()}
    source = {
        "break": frames,
        "fault": [*frames[:5], None],
        "damage": videos.damage(videos.write("in.mp4", frames[:6], bf="0"), 3),
    }[ending]
    for name in ("a.partial", "a.partial-2"):
        with suppress(YoloEdgeError), detector.stream(source, **outputs) as stream:
            list(islice(stream, 5 if ending == "break" else None))
        assert len(decoded(f"{name}.mp4")) == 5 and f"{name}.mp4" in caplog.text
        assert sum("index" in record for record in records(f"{name}.jsonl")) == 5
    assert all(path.read_bytes() == content for path, content in finished.items())
    assert not list(Path().glob(".*"))


def test_a_complete_rerun_replaces_them_even_if_the_end_is_never_asked_for(detector, frames):
    for count in (5, 3):
        with detector.stream(frames[:count], output="a.mp4", jsonl="a.jsonl") as stream:
            list(islice(stream, count))
    assert len(decoded("a.mp4")) == len(records("a.jsonl")) == 3 and len([*Path().iterdir()]) == 2


def test_an_interrupted_rerun_that_rotates_keeps_the_finished_file_too(detector, frames):
    list(detector.stream(frames, jsonl="a.jsonl"))
    with detector.stream(frames, jsonl="a.jsonl", fps=3, rotate=0.99) as stream:
        list(islice(stream, 8))
    assert len(records("a.jsonl")) == 12
    assert sorted(len(records(path)) for path in Path().glob("a?*.jsonl")) == [2, 3, 3]


def test_two_live_streams_share_a_folder(detector, camera):
    outputs = {"output": "images", "labels": "labels", "jsonl": "a.jsonl"}
    with detector.stream(0, **outputs) as first, detector.stream(1, **outputs) as second:
        list(islice(zip(first, second, strict=False), 5))
    images = {path.stem for path in Path("images").iterdir()}
    assert len(images) == 10 and {path.stem for path in Path("labels").glob("2*")} == images
    assert [len(records(path)) for path in Path().glob("*.jsonl")] == [5, 5]


@pytest.mark.parametrize(
    ("listed", "fits"),
    [
        (lambda names: "\ufeff" + "\r\n".join([*names, "more"]), True),
        (lambda names: "\n".join(reversed(names)), False),
        (lambda names: names[0], False),
    ],
)
def test_labels_go_only_under_a_class_list_that_fits(detector, frames, listed, fits):
    Path("labels").mkdir()
    Path("labels/classes.txt").write_text(listed(detector.names))
    with nullcontext() if fits else pytest.raises(YoloEdgeError, match="for other classes"):
        list(detector.stream(frames, labels="labels", output="images"))
    assert len(list(Path().glob("*/frame_*"))) == 2 * len(frames) * fits


def test_a_window_needs_a_display(detector, frames, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    with pytest.raises(YoloEdgeError, match="no display"):
        detector.stream(frames, show=True)


@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="needs xvfb")
def test_a_window_shows_every_frame():
    script = (
        "from yolo_edge import Detector, demo; "
        "films = {name: demo.scenes.film(9) for name in ('a', 'é')}; "
        "print(len(list(Detector(demo.MODEL).stream(films, show=True))))"
    )
    assert run_python("-c", script, prefix=["xvfb-run", "-a"]).stdout.strip() == "18"


@pytest.mark.parametrize("size", [(270, 480), (720, 1280), (721, 1283)])
def test_a_video_keeps_its_colours_at_any_size(detector, size):
    picture = np.full((*size, 3), (200, 120, 40), np.uint8)
    picture[size[0] // 2 :] = 30, 60, 220
    list(detector.stream([picture] * 2, output="a.mp4"))
    (first, _) = (result.frame for result in detector.stream("a.mp4"))
    assert np.abs(first[[5, -5], 9].astype(int) - picture[[5, -5], 9]).max() <= 4
