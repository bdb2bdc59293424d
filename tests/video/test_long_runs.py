"""What lets a loop run for months: `keep`, and outputs that fail and come back."""

import os
import time
from datetime import timedelta
from itertools import islice
from pathlib import Path

import pytest

from tests.support import namespace, run_python
from tests.support.videos import records
from yolo_edge import YoloEdgeError
from yolo_edge.video.retention import Keep, parse_keep


def old_file(name, days, size=10):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(b"{" * size)
    os.utime(name, (time.time() - days * 86_400,) * 2)


def test_an_age_deletes_only_old_files_with_this_loops_names(detector, camera):
    stamp = "20200101-120000"
    ours = [f"a-{stamp}.jsonl", f"a-{stamp}_002.jsonl", f"out/{stamp}-0a1b2c_000007.jpg"]
    others = ["a.jsonl", "a-old.jsonl", f"a-{stamp}.mp4", f"a-b-{stamp}.jsonl", f"xa-{stamp}.jsonl"]
    others += [f"a-{stamp} copy.jsonl", "out/frame_000007.jpg", f"out/{stamp}-0a1b2c_000007.txt"]
    for name in ours + others:
        old_file(name, 8)
    old_file("a-20200102-120000.jsonl", 6)
    with detector.stream(0, jsonl="a.jsonl", output="out", keep="7d") as stream:
        next(stream)
    assert not any(map(os.path.exists, ours))
    assert all(map(os.path.exists, [*others, "a-20200102-120000.jsonl"]))


def test_a_size_holds_for_all_outputs_together_and_keeps_the_newest(detector, camera):
    old_file("a-x-20200101-120000.jsonl", 1, 15_000)
    with detector.stream({"x": 0, "y": 1}, jsonl="a.jsonl", keep="20kB") as stream:
        last = {result.source: result.index for result in islice(stream, 200)}
    assert 12_000 < sum(path.stat().st_size for path in Path().iterdir()) <= 20_000
    for name, index in last.items():
        kept = [line["index"] for path in Path().glob(f"a-{name}*") for line in records(path)]
        assert max(kept) == index and min(kept) > 0


def test_the_only_file_of_a_finished_run_is_never_deleted(detector, frames):
    list(detector.stream(frames, jsonl="a.jsonl", keep="1kB"))
    assert len(records("a.jsonl")) == len(frames)


def test_the_forms_of_keep():
    assert parse_keep("1.5 GB") == Keep(size=1.5e9) and parse_keep("2MiB") == Keep(size=2 << 20)
    assert parse_keep("7d") == parse_keep("7 days") == parse_keep(timedelta(weeks=1))
    for value in (7, "7", "500m", "0d", "-1d", "soon"):
        with pytest.raises(YoloEdgeError, match="a size such as"):
            parse_keep(value)


FULL_DISK = """
import os, time, yolo_edge, yolo_edge.demo
from contextlib import suppress
def fill():
    with suppress(OSError), open("disk/filler", "wb", buffering=0) as filler:
        while True:
            filler.write(bytes(4096))
def camera():
    for frame in yolo_edge.demo.scenes.film(3000):
        time.sleep(0.02)
        yield frame[:90, :160]
events, during = [], 0
options = {{"live": True, "on_event": lambda event: events.append(event.kind)}}
if {at_start}:
    fill()
for result in yolo_edge.Detector(yolo_edge.demo.MODEL).stream(camera(), {output}, **options):
    if result.index - result.dropped == 5:
        fill()
    during += len(events) == 1
    if during == 20 and len(events) == 1:
        os.remove("disk/filler")
    if len(events) == 2:
        break
sizes = [os.path.getsize(f"{{top}}/{{n}}") for top, _, names in os.walk("disk") for n in names]
print(events, min(sizes) > 0)
"""


@pytest.mark.parametrize(
    ("output", "at_start"),
    [
        ("jsonl='disk/a.jsonl'", False),
        ("jsonl='disk/a.jsonl'", True),
        ("output='disk/a.mp4'", False),
        ("output='disk/images'", False),
    ],
)
def test_on_a_full_disk_detection_goes_on_and_the_output_comes_back(output, at_start):
    Path("disk").mkdir()
    mount = 'mount -t tmpfs -o size=4m tmpfs disk && exec "$@"'
    script = FULL_DISK.format(output=output, at_start=at_start)
    done = run_python("-c", script, prefix=[*namespace("--mount"), "sh", "-c", mount, "sh"])
    assert done.stdout == "['output_failed', 'output_recovered'] True\n" and "space" in done.stderr
