"""Several sources in one loop."""

import json
import time
from collections import Counter
from itertools import islice, repeat
from pathlib import Path

import numpy as np
import pytest

from tests.support import assert_same, videos
from yolo_edge import YoloEdgeError, cli, demo


def filmed(frame, fps):
    """An endless source that makes frames at its own rate."""
    while True:
        time.sleep(1 / fps)
        yield frame


@pytest.mark.parametrize("seed", range(4))
def test_each_source_gives_every_frame_in_order(detector, frames, seed):
    rng = np.random.default_rng(seed)
    picks = {name: rng.integers(0, 12, rng.integers(0, 20)) for name in "abcde"[: seed + 2]}
    lists = {name: [frames[pick] for pick in picked] for name, picked in picks.items()}
    stream = detector.stream(lists)
    assert stream.total == sum(map(len, lists.values()))
    seen = Counter()
    for result in stream:
        assert result.index == seen[result.source]
        assert_same(result.detections, detector(lists[result.source][result.index]))
        seen[result.source] += 1
    assert seen == Counter({name: len(given) for name, given in lists.items()})


@pytest.mark.parametrize("live", [False, True])
def test_a_slow_caller_gets_each_source_in_turn(detector, frames, live):
    large = np.tile(frames[0], (4, 4, 1))
    sources = {"a": filmed(frames[0], 200), "b": filmed(large, 100), "c": filmed(frames[1], 60)}
    served, last = Counter(), {}
    asleep = 0
    for result in islice(detector.stream(sources, live=live), 24):
        assert result.index > last.get(result.source, -1)
        assert not live or result.captured > asleep
        last[result.source] = result.index
        served[result.source] += 1
        asleep = time.time()
        time.sleep(0.15)
    assert min(served[name] for name in sources) >= 6


def test_an_outage_is_one_sources_own(detector, camera, frames):
    camera.plugged, events, served = False, [], Counter()
    sources = {"door": 0, "yard": filmed(frames[0], 100)}
    for result in detector.stream(sources, reconnect=30, on_event=events.append, jsonl="a.jsonl"):
        served[result.source] += 1
        camera.plugged = served["yard"] >= 20
        if served["door"]:
            break
    assert [(event.source, event.kind) for event in events] == [
        ("door", "outage"),
        ("door", "recovered"),
    ]
    door, yard = videos.records("a-door.jsonl"), videos.records("a-yard.jsonl")
    assert [line.get("event") for line in door] == ["outage", "recovered", None]
    assert len(yard) == served["yard"] and {line["source"] for line in yard} == {"yard"}


def test_when_one_source_fails_the_others_finish_and_the_error_comes_last(detector, frames):
    events, seen = [], []
    sources = {"bad": [frames[0], None, frames[0]], "good": frames * 2}
    with pytest.raises(YoloEdgeError, match="bad: a frame must be"):
        seen.extend(detector.stream(sources, on_event=events.append, output="a.mp4"))
    assert Counter(result.source for result in seen) == {"bad": 1, "good": 24}
    assert [(event.source, event.kind) for event in events] == [("bad", "failed")]
    assert len(videos.decoded("a-good.mp4")) == 24


def test_a_source_that_ends_has_its_files_while_the_others_go_on(detector, frames):
    for result in detector.stream(
        {"short": frames[:2], "long": repeat(frames[0])}, jsonl="a.jsonl"
    ):
        assert result.index < 5000
        if Path("a-short.jsonl").exists():
            break


def test_a_wrong_source_is_named_and_the_others_are_released(detector, camera):
    Path("a.mp4").write_text("not a video")
    with pytest.raises(YoloEdgeError, match=r"yard: cannot open a\.mp4"):
        detector.stream({"door": 0, "yard": "a.mp4"})


def test_names_stay_inside_the_output_folder(detector, frames):
    names = ["..", "../up", "/etc", "a/b", "a%2Fb", "<b>é</b>", "x.jpg"]
    sources = dict.fromkeys(names, frames[:1])
    list(detector.stream(sources, output="out/images", labels="out/labels", jsonl="out/a.jsonl"))
    assert [path.name for path in Path().iterdir()] == ["out"]
    assert len(list(Path("out").glob("images/*/*.jpg"))) == len(names)
    assert {videos.records(path)[0]["source"] for path in Path("out").glob("*.jsonl")} == set(names)


def test_options_may_differ_by_source(detector, frames):
    stream = detector.stream(
        {"a": frames[:2], "b": frames[:2]}, rotation={"b": 90}, fps={"a": 5}, output={"a": "x.mp4"}
    )
    assert {r.source: r.frame.shape[:2] for r in stream} == {"a": (270, 480), "b": (480, 270)}
    assert stream.fps == {"a": 5, "b": None} and [path.name for path in Path().iterdir()] == [
        "x.mp4"
    ]


@pytest.mark.parametrize(
    ("names", "options", "cause"),
    [
        ([], {}, "empty"),
        ([0], {}, "must be text"),
        (["Door", "door"], {}, "differ more"),
        (["rtsp://me:hunter2@cam"], {}, "^rtsp://cam cannot"),
        (["a"], {"fps": {"b": 5}}, "not among the sources"),
        (["a"], {"serve": {"a": 0}}, "whole stream"),
        (["a", "b"], {"jsonl": {"a": "x.jsonl", "b": "./x.jsonl"}}, "both be written"),
    ],
)
def test_names_and_options_that_cannot_work(detector, frames, names, options, cause):
    with pytest.raises(YoloEdgeError, match=cause):
        detector.stream(dict.fromkeys(names, frames), **options)


def test_the_command_line_takes_names(frames, capsys):
    videos.write("a=b.mp4", frames[:3])
    detect = ["detect", str(demo.MODEL), "--json"]
    assert cli.main([*detect, "front door=a=b.mp4", "<i>x</i>=a=b.mp4"]) == 0
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    assert Counter(line["source"] for line in lines) == {"front door": 3, "<i>x</i>": 3}
    assert cli.main([*detect, "a=b.mp4"]) == 0 and '"source"' not in capsys.readouterr().out
    assert cli.main([*detect, "x=0", "x=1"]) == cli.main([*detect, "x=0", "1"]) == 1
    assert "two sources" in (errors := capsys.readouterr().err) and "NAME=1" in errors
