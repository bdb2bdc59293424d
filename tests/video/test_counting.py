import csv
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from tests.support import videos
from tests.support.crossings import pets_lines, replay, true_crossings
from yolo_edge import Detector, YoloEdgeError, demo
from yolo_edge.demo import scenes
from yolo_edge.video import Event

ACROSS = {"gate": ((100, 240), (540, 240))}
ROOM = {"room": [(200, 200), (440, 200), (440, 400), (200, 400)]}


def person(x, foot, *score_and_class):
    return x - 20, foot - 80, x + 20, foot, *score_and_class


def walk(*feet, x=320, step=4):
    """One person who goes from each height to the next."""
    legs = zip(feet[:-1], feet[1:], strict=True)  # noqa: RUF007
    return [[person(x, y)] for a, b in legs for y in range(a, b, step if b > a else -step)]


def run(script, **options):
    events = []
    results = list(replay(script, on_event=events.append, **options))
    return results, events


def table(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    "line", [ACROSS["gate"], ((0.1, 0.5), (0.9, 0.5)), np.array([0, 240, 640, 240])]
)
def test_crossings_by_direction_and_class_are_totals_events_and_json(line):
    down, up = walk(140, 340), walk(340, 140, x=200)
    script = [[*a, (*b[0], 0.9, 1)] for a, b in zip(down, up, strict=True)]
    results, events = run(script, lines={"gate": line}, jsonl="a.jsonl")
    classes = {"person": {"in": 1, "out": 0}, "car": {"in": 0, "out": 1}}
    assert results[-1].counts == {"gate": {"in": 1, "out": 1, "classes": classes}}
    assert results[10].counts == {"gate": {"in": 0, "out": 0, "classes": {}}}
    assert [(e.kind, e.name, e.label, e.direction, e.track_id) for e in events] == [
        ("crossed", "gate", "person", "in", 1),
        ("crossed", "gate", "car", "out", 2),
    ]
    assert events[0].position == pytest.approx(26 / 30, abs=0.1)
    records = videos.records("a.jsonl")
    assert [r for r in records if "event" in r] == [event.to_dict() for event in events]
    assert records[-1]["counts"] == results[-1].counts


@pytest.mark.parametrize("fps", [10, 30])
@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("goes_to", "crossings"), [(340, 1), (140, 0)])
def test_a_box_that_jitters_on_a_line_counts_once(fps, seed, goes_to, crossings):
    jitter = np.random.default_rng(seed).uniform(-10, 10, 100)
    script = [*walk(140, 240), *([person(320, 240 + y)] for y in jitter), *walk(240, goes_to)]
    _, events = run(script, lines=ACROSS, fps=fps)
    assert [event.direction for event in events] == ["in"] * crossings


def test_going_around_the_end_of_a_line_is_no_crossing():
    around = [*walk(140, 340, x=60), *([person(x, 340)] for x in range(60, 320, 4))]
    _, events = run([*around, *walk(340, 140)], lines=ACROSS)
    assert [event.direction for event in events] == ["out"]


def test_a_crossing_counts_while_hidden_weak_or_not_yet_confirmed():
    hidden = [[] if 200 < rows[0][3] < 280 else rows for rows in walk(100, 340)]
    weak = [[(*rows[0], 0.15 if rows[0][3] > 200 else 0.9)] for rows in walk(100, 340)]
    late = [[(*rows[0], 0.3)] for rows in walk(228, 340)]
    for script in (hidden, weak, late):
        results, events = run(script, lines=ACROSS)
        assert [event.direction for event in events] == ["in"]
        assert all((result.detections.confidence >= 0.25).all() for result in results)


def test_the_anchor_is_the_foot_or_the_center():
    assert len(run(walk(140, 270), lines=ACROSS)[1]) == 1
    assert len(run(walk(140, 270), lines=ACROSS, anchor="center")[1]) == 0


def test_a_zone_counts_entries_exits_occupancy_and_dwell():
    results, (entered, left) = run(walk(100, 476), zones=ROOM)
    assert (entered.kind, entered.name, left.kind, left.name) == ("entered", "room", "left", "room")
    assert left.dwell == pytest.approx(50 / 30, abs=0.1)
    assert results[50].counts["room"]["inside"] == 1
    assert results[50].detections.dwell == pytest.approx([25 / 30], abs=0.1)
    totals = {"entered": 1, "left": 1, "inside": 0, "dwell": left.dwell}
    assert results[-1].counts == {"room": {**totals, "classes": {"person": totals}}}


def test_an_object_stays_in_its_zone_through_jitter_and_gaps_until_its_track_ends(rng):
    on_the_border = [[person(320, 200 + y)] if y > -5 else [] for y in rng.uniform(-8, 8, 90)]
    results, events = run([*walk(120, 200), *on_the_border, *[[]] * 90], zones=ROOM)
    assert [event.kind for event in events] == ["entered", "left"]
    assert events[1].dwell == pytest.approx(3, abs=0.3)
    assert results[-1].counts["room"]["inside"] == 0


def test_a_zone_that_reaches_the_frames_edge_holds_a_box_cut_by_it():
    results, _ = run([[person(320, 480)]] * 5, zones={"all": [(0, 0), (1, 0), (1, 1), (0, 1)]})
    assert results[-1].counts["all"]["inside"] == 1


@pytest.mark.parametrize("ignore", [ROOM, [ROOM["room"]]])
@pytest.mark.parametrize("track", [False, True])
def test_ignored_boxes_are_dropped(ignore, track):
    results, _ = run([[person(320, 300), person(100, 300)]] * 3, ignore=ignore, track=track)
    assert results[-1].detections.xyxy.tolist() == [list(person(100, 300))]


def test_a_new_frame_size_ends_the_tracks_and_fractions_follow_it():
    sizes = [(480, 640)] * 5 + [(960, 1280)] * 5
    corner = {"corner": [(0, 0), (0.6, 0), (0.6, 0.7), (0, 0.7)]}
    _, events = run([[person(320, 300)]] * 5 + [[person(640, 600)]] * 5, size=sizes, zones=corner)
    assert [(e.kind, e.track_id) for e in events] == [("entered", 1), ("left", 1), ("entered", 2)]


def test_own_steps_see_the_tracks_and_can_add_events():
    def loitering(result):
        is_due = result.detections.dwell.tolist() == [1]
        return replace(result, events=[Event("loiters", "for 1 s", 0)] * is_due)

    _, events = run([[person(320, 300)]] * 40, zones=ROOM, steps=[loitering], jsonl="a.jsonl")
    assert [event.kind for event in events] == ["loiters"]
    assert videos.records("a.jsonl")[32]["event"] == "loiters"


def test_each_source_has_its_own_lines_tracks_and_table(detector):
    film = list(scenes.film(80))
    lines = {"a": {"middle": demo.LINE}, "b": {"other": demo.LINE[::-1]}}
    stream = detector.stream(dict.fromkeys("abc", film), lines=lines, csv="t.csv")
    last = {result.source: result for result in stream}
    first, second = last["a"].counts["middle"], last["b"].counts["other"]
    assert (first["in"], first["out"]) == (second["out"], second["in"]) != (0, 0)
    assert last["a"].detections.track_id.tolist() == last["b"].detections.track_id.tolist()
    assert last["c"].detections.track_id is None and not last["c"].counts
    assert sorted(path.name for path in Path().glob("*.csv")) == ["t-a.csv", "t-b.csv"]
    assert {row["source"] for row in table("t-b.csv")} == {"b"}


def test_lines_zones_and_trails_are_drawn_on_the_video_but_not_on_the_frame():
    results, _ = run(walk(140, 340), lines=ACROSS, zones=ROOM, output="a.mp4")
    picture = videos.decoded("a.mp4")[-1][1]
    on_line, on_zone, on_trail = picture[240, 150], picture[400, 300], picture[230, 320]
    assert min(on_line.max(), on_zone.max(), on_trail.max()) > 80 > picture[450, 50].max()
    assert not results[-1].frame.any()


def test_the_table_has_a_row_for_each_interval_and_adds_up():
    script = [*walk(120, 472, 120), *[[]] * 4]
    results, _ = run(script, lines=ACROSS, zones=ROOM, csv="t.csv", interval=2)
    gate, room = table("t.csv")[::2], table("t.csv")[1::2]
    assert [(r["start"], r["end"], r["in"], r["out"]) for r in gate] == [
        ("0", "2", "1", "0"),
        ("2", "4", "0", "0"),
        ("4", "6", "0", "1"),
    ]
    assert [(r["entered"], r["left"], r["most_inside"]) for r in room] == [
        ("1", "0", "1"),
        ("1", "1", "1"),
        ("0", "1", "1"),
    ]
    dwell = sum(float(row["mean_dwell"] or 0) for row in room)
    assert dwell == pytest.approx(results[-1].counts["room"]["dwell"], abs=0.02)


@pytest.mark.parametrize(
    "name", ["=1+1", "@SUM(A1)", "-2", " +A1", "a;=B2", "a\n=B2", 'Tür, "alt"']
)
def test_no_name_can_start_a_formula(name):
    run(walk(140, 340), lines={name: ACROSS["gate"]}, csv="t.csv", names=(name, "car"))
    (row,) = table("t.csv")
    assert row["name"].replace("'", "") == name and row["class"] == row["name"]
    cells = row["name"].replace("\n", ";").split(";")
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)


def test_a_live_table_follows_the_clock_and_a_later_run_adds_to_it(detector, camera):
    for _ in range(2):
        with detector.stream(0, lines=ACROSS, csv="t.csv", keep="1b") as stream:
            next(stream)
        with Path("t.csv").open("a") as file:
            file.write("torn")
    rows = [row for row in table("t.csv") if row["start"] != "torn"]
    assert len(rows) == 2 and len(list(Path().iterdir())) == 1
    start = time.mktime(time.strptime(rows[1]["start"], "%Y-%m-%d %H:%M:%S"))
    assert start % 60 == 0 and 0 <= time.time() - start < 90


def test_another_table_is_never_replaced():
    Path("t.csv").write_text("name,price\n")
    with pytest.raises(YoloEdgeError, match="is not a table of counts"):
        run([[]], lines=ACROSS, csv="t.csv")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"lines": [(0, 0), (9, 9)]}, "lines must be a dict"),
        ({"lines": {"a": [(5, 5), (5, 5)]}}, "'a' needs two different points"),
        ({"lines": {"a": [(5, 5), (9, 9, 9)]}}, r"'a' must be a list of \(x, y\) points"),
        ({"lines": {"a": [(0.5, 0), (0.5, 480)]}}, "mixes pixels with fractions"),
        ({"lines": {"a": [(np.nan, 0), (5, 9)]}}, "a coordinate of the line 'a' is nan"),
        ({"zones": {"a": [(0, 0), (5, 5), (9, 9)]}}, "three or more corners"),
        ({"zones": {"a": [(0, 0)] * 2000}}, "the limit is 1,024"),
        ({"zones": {"door": ROOM}}, "needs a dict of sources"),
        ({"lines": ACROSS, "zones": {"gate": ROOM["room"]}}, "both have one called 'gate'"),
        ({"lines": ACROSS, "track": False}, "track is off"),
        ({"csv": "t.csv"}, "csv needs lines or zones"),
        ({"zones": ROOM, "alert_zones": ["rom"]}, "'rom', which is not among the zones"),
    ],
)
def test_bad_shapes_are_refused_by_name(options, cause):
    with pytest.raises(YoloEdgeError, match=cause):
        run([[]], **options)


def test_a_line_outside_the_frame_is_warned_of(caplog):
    run([[]], lines={"gate": [(900, 0), (900, 700)]})
    assert "'gate' lies outside the frame, which is 640x480" in caplog.text


def test_the_demo_counts_what_its_generator_made():
    scene = scenes.film_scene()
    centers = np.array([scene.at(step)[1][:, ::2].mean(1) for step in range(demo.FRAMES)])
    steps = np.diff((centers > scenes.FILM_SIZE[1] / 2).astype(int), axis=0)
    _, totals = demo.count_film(demo.MODEL, Path("demo.mp4"))
    for index, name in enumerate(scenes.NAMES):
        own = steps[:, scene.class_id == index]
        assert totals["classes"][name] == {"in": (own < 0).sum(), "out": (own > 0).sum()}


def test_people_in_pets09_are_counted_within_a_tenth(data, int8_yolov5n):
    folder, lines = data / "tracking" / "PETS09-S2L1", pets_lines()
    truth = np.loadtxt(folder / "gt" / "gt.txt", delimiter=",")
    detector = Detector(int8_yolov5n, classes=["person"])
    for result in detector.stream(folder / "video.mp4", lines={n: v[2] for n, v in lines.items()}):
        counted = [(totals["in"], totals["out"]) for totals in result.counts.values()]
    wanted = np.array([true_crossings(truth, axis, place) for axis, place, _ in lines.values()])
    assert np.abs(wanted - counted).sum() <= 0.1 * wanted.sum()
