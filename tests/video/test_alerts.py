import time
from pathlib import Path

import cv2
import numpy as np
import pytest

from tests.support import videos
from tests.support.crossings import replay
from yolo_edge import YoloEdgeError
from yolo_edge.video.alerts import history

SMALL = (120, 160)
LEFT, RIGHT = (20, 30, 40, 90), (110, 30, 130, 90)
SHORT = {"pre_roll": 1, "post_roll": 0.5, "alerts": "alerts"}


def visits(seconds, *spans):
    """Each span is the first and the last second of a visit, and its box."""
    return [[box for a, b, box in spans if a <= i / 30 < b] for i in range(int(30 * seconds))]


def run(script, **options):
    events = []
    list(replay(script, SMALL, on_event=events.append, **{**SHORT, **options}))
    return [[event for event in events if event.kind == kind] for kind in ("alert", "alert_saved")]


@pytest.fixture
def video(frames):
    """Four seconds, with shapes in the third. A corner tells each frame's index."""
    pictures = [
        frames[0].copy() if 60 <= i < 90 else np.full_like(frames[0], 60) for i in range(120)
    ]
    for index, picture in enumerate(pictures):
        picture[-12:, -12:] = 2 * index
    return videos.write("in.mp4", pictures)


def test_a_clip_runs_from_before_the_alert_to_after_the_visit(detector, video):
    events = []
    list(detector.stream(video, on_event=events.append, jsonl="a.jsonl", **SHORT))
    alert, saved = events
    assert (alert.kind, saved.kind, alert.position) == ("alert", "alert_saved", 2.033)
    assert set(Path("alerts").absolute().iterdir()) == {saved.clip, saved.snapshot}
    times, pictures = zip(*videos.decoded(saved.clip), strict=True)
    assert len(times) in (73, 74) and np.diff(times) == pytest.approx(1 / 30, abs=0.002)
    assert videos.number_of(pictures[0]) == pytest.approx(31, abs=2)
    assert 58 <= videos.number_of(cv2.imread(str(saved.snapshot))) < 91
    assert saved.to_dict() in videos.records("a.jsonl")


def test_a_slow_loop_still_saves_every_frame_of_a_camera(detector, video):
    def slowly(result):
        time.sleep(0.1)
        return result

    results = list(detector.stream(video, live=True, steps=[slowly], rotation=90, **SHORT))
    (clip,) = Path("alerts").glob("*.mp4")
    times, pictures = zip(*videos.decoded(clip), strict=True)
    assert len(results) < 45 and len(times) > 55 and pictures[0].shape == (480, 270, 3)
    assert np.median(np.diff(times)) == pytest.approx(1 / 30, rel=0.2)


@pytest.mark.parametrize("live", [False, True])
def test_what_a_step_hides_is_hidden_in_clips_and_snapshots(detector, video, live):
    def hide(result):
        result.frame[:] = 0
        return result

    list(detector.stream(video, live=live, steps=[hide], **SHORT))
    (clip,) = Path("alerts").glob("*.mp4")
    assert max(picture.max() for _, picture in videos.decoded(clip)) < 10
    assert np.median(cv2.imread(str(clip.with_suffix(".jpg")))) < 10


def test_the_snapshot_is_the_surest_view():
    def mark(result):
        result.frame[-12:, -12:] = 2 * result.index
        return result

    scores = [0.6] * 10 + [0.95] + [0.7] * 10
    _, (saved,) = run([[(*LEFT, score)] for score in scores], steps=[mark])
    assert videos.number_of(cv2.imread(str(saved.snapshot))) == 10


def test_a_flicker_does_not_alert_and_one_who_stays_alerts_once():
    assert run(visits(2, (1, 1.02, LEFT))) == [[], []] and not list(Path("alerts").glob("*"))
    alerts, saved = run(visits(70, (0, 70, LEFT)), cooldown=1)
    assert len(alerts) == 1 and len(videos.decoded(saved[0].clip)) == pytest.approx(
        60.5 * 30, abs=3
    )


def test_the_cooldown_delays_one_who_stays_and_passes_over_one_who_does_not():
    script = visits(14, (0, 1, LEFT), (3, 4, RIGHT), (7, 12, LEFT))
    alerts, saved = run(script, cooldown=10)
    assert [(round(alert.position), alert.track_id) for alert in alerts] == [(0, 1), (10, 3)]
    assert len(saved) == 2 and len(run(script, cooldown=0)[1]) == 3


def test_with_zones_only_objects_in_them_alert():
    zones = {"left": [0, 0, 0.5, 0, 0.5, 1, 0, 1], "right": [0.5, 0, 1, 0, 1, 1, 0.5, 1]}
    script = visits(4, (0, 4, LEFT), (2, 4, RIGHT))
    for options in (
        {"zones": {"right": zones["right"]}},
        {"zones": zones, "alert_zones": ["right"]},
    ):
        (alert,), _ = run(script, **options)
        assert (alert.name, round(alert.position)) == ("right", 2)


def test_keep_deletes_the_oldest_alerts_and_nothing_else():
    script = visits(40, *((start, start + 1, LEFT) for start in range(0, 40, 5)))
    _, first = run(script, cooldown=0)
    Path("alerts/mine.mp4").write_text("mine")
    limit = 3 * (first[1].clip.stat().st_size + first[1].snapshot.stat().st_size)
    _, second = run(script, cooldown=0, keep=f"{limit}b")
    assert sum(path.stat().st_size for path in Path("alerts").glob("2*")) <= limit
    assert second[-1].clip.exists() and Path("alerts/mine.mp4").exists()
    assert not any(event.clip.exists() for event in first)


def test_leaving_the_loop_or_an_outage_finishes_the_clip(detector, camera):
    with detector.stream(0, alerts="left", jsonl="a.jsonl") as stream:
        while not next(stream).events:
            pass
    assert videos.decoded(videos.records("a.jsonl")[-1]["clip"])

    def plug_in_again(event):
        camera.plugged = event.kind == "alert_saved"
        kinds.append(event.kind)

    kinds = []
    for _ in detector.stream(0, alerts="outage", on_event=plug_in_again):
        if len(kinds) > 3:
            break
    assert kinds == ["alert", "outage", "alert_saved", "recovered"]


def test_frames_are_shrunk_to_fit_in_memory_and_a_file_loses_none(monkeypatch):
    monkeypatch.setattr(history, "_MOST_BYTES", 600_000)
    _, (saved,) = run(visits(6, (2, 5, LEFT)))
    pictures = videos.decoded(saved.clip)
    assert len(pictures) in (133, 134) and pictures[0][1].shape == (70, 94, 3)


def test_a_folder_that_fails_is_an_error_for_a_file_and_an_event_for_a_camera(detector, camera):
    def spoil(result):
        if Path("alerts").is_dir():
            Path("alerts").rmdir()
        Path("alerts").touch()
        return result

    with pytest.raises(YoloEdgeError, match="cannot write"):
        run(visits(3, (1, 2, LEFT)), steps=[spoil])
    Path("alerts").unlink()
    events = []
    for _ in detector.stream(0, steps=[spoil], on_event=events.append, **SHORT):
        if len(events) == 2:
            break
    assert [event.kind for event in events] == ["alert", "output_failed"]
