from dataclasses import replace

import numpy as np
import pytest

from tests.support import mot
from tests.support.crossings import boxes
from yolo_edge import Tracker, YoloEdgeError


def walker(seconds, speed=80, y=100, score=0.9, class_id=0):
    x = 50 + speed * seconds
    return x, y, x + 40, y + 100, score, class_id


def ids_of(frames, times, **options):
    tracker = Tracker(**options)
    pairs = zip(frames, times, strict=True)
    return [tracker.update(boxes(rows), time).track_id.tolist() for rows, time in pairs]


@pytest.mark.parametrize(("score", "frames_to_confirm"), [(1.0, 2), (0.6, 2), (0.4, 4), (0.3, 7)])
def test_a_track_is_reported_once_it_is_confirmed(score, frames_to_confirm):
    times = np.arange(12) / 30
    ids = ids_of([[walker(time, score=score)] for time in times], times)
    assert ids == [[]] * (frames_to_confirm - 1) + [[1]] * (13 - frames_to_confirm)


def test_flicker_and_weak_boxes_start_nothing():
    times = np.arange(200) / 30
    frames = [[walker(0, score=0.2), *[walker(0, y=300)] * (i % 10 == 0)] for i in range(200)]
    assert not any(ids_of(frames, times))
    assert ids_of(frames, times, confidence=0.15)[-1] == [1]


def test_weak_boxes_continue_a_track_for_longer_than_it_could_hide():
    times = np.arange(200) / 30
    frames = [[walker(time, score=0.12 if 0.5 < time < 6 else 0.9)] for time in times]
    assert ids_of(frames, times)[1:] == [[1]] * 199


@pytest.mark.parametrize(("hidden", "last_id"), [(0.3, 1), (2.0, 1), (3.0, 2)])
@pytest.mark.parametrize("is_told", [True, False])
def test_an_id_survives_a_short_occlusion_or_gap(hidden, last_id, is_told):
    times = [time for time in np.arange(150) / 30 if is_told or not 1 < time < 1 + hidden]
    ids = ids_of([[] if 1 < time < 1 + hidden else [walker(time)] for time in times], times)
    assert ids[20] == [1] and ids[-1] == [last_id]


def test_a_time_lapse_is_tracked_though_its_frames_are_far_apart():
    assert ids_of([[walker(0)]] * 6, 60 * np.arange(6)) == [[]] + [[1]] * 5


@pytest.mark.parametrize("seed", range(8))
def test_ids_hold_through_dropped_frames_and_a_jittering_clock(seed):
    """Two pairs pass each other head on. The clock also repeats itself and steps back."""
    rng = np.random.default_rng(seed)
    steps = np.concatenate([[0, 1, 1, 1, 1], rng.choice([1, 1, 2, 3, 8], 50)])
    true_times = steps.cumsum() / 30
    clock = 1.8e9 + (true_times + rng.uniform(-0.03, 0.03, len(steps))).round(2)
    frames = [
        [
            np.add(walker(at, 150, y), [*rng.normal(0, 1, 4), 0, 0])
            for at, y in ((time, 100), (4 - time, 130), (time - 0.5, 300), (4.5 - time, 330))
        ]
        for time in true_times
    ]
    assert ids_of(frames, clock)[4:] == [[1, 2, 3, 4]] * (len(steps) - 4)


def test_a_clock_that_is_set_back_ends_nothing():
    times = np.arange(60) / 30
    ids = ids_of([[walker(time)] for time in times], np.where(times < 1, times + 3600, times))
    assert ids[1:] == [[1]] * 59


def test_an_object_that_moves_more_than_its_width_in_a_frame():
    times = np.arange(12) / 10
    assert ids_of([[walker(time, speed=450)] for time in times], times)[3:] == [[1]] * 9


def test_the_class_is_steadied_but_a_lasting_change_wins():
    tracker, classes = Tracker(), [0, 0, 0, 1, 0, 1, 1, 0, 0, 1] * 3 + [1] * 40
    seen = [tracker.update(boxes([walker(0, class_id=c)]), i / 30) for i, c in enumerate(classes)]
    assert {found.labels[0] for found in seen[1:30]} == {"person"}
    assert (seen[-1].labels, seen[-1].track_id.tolist()) == (["car"], [1])


def test_one_object_found_as_two_classes_is_one_track():
    both = [walker(0, score=0.8), walker(0.01, score=0.7, class_id=1)]
    assert ids_of([both] * 20, np.arange(20) / 30)[1:] == [[1]] * 19


def test_boxes_keep_their_order_and_their_columns_and_the_input_is_unchanged():
    found = replace(boxes([walker(0), walker(0, y=250, score=0.1), walker(3)]), tag=list("abc"))
    tracker = Tracker()
    assert tracker.update(found, 0).track_id.shape == (0,)
    tracked = tracker.update(found, 0.1)
    assert tracked.tag.tolist() == ["a", "c"] and found.track_id is None
    np.testing.assert_array_equal(tracked.xyxy, found.xyxy[[0, 2]])


def test_a_thousand_boxes_in_any_order(rng):
    grid = np.array([(30 * x, 50 * y) * 2 for x in range(40) for y in range(25)]) + np.array(
        [0, 0, 20, 40]
    )
    tracker, ids = Tracker(), []
    for frame in range(8):
        order = rng.permutation(1000)
        moved = grid[order] + 2 * frame + rng.normal(0, 0.5, (1000, 4))
        tracked = tracker.update(replace(boxes(moved), truth=order), frame / 30)
        ids.append(tracked.track_id[tracked.truth.argsort()].tolist())
    assert len(set(ids[1])) == 1000 and ids[2:] == [ids[1]] * 6


@pytest.mark.parametrize("step", [0, 1 / 30, 1000])
def test_memory_stays_bounded_and_ids_are_unique_whatever_comes(rng, step):
    tracker, most, ended = Tracker(), 0, set()
    for frame in range(600):
        corners = rng.uniform(0, 1e5, (20, 2)).round(-2) if frame % 3 == 0 else corners  # noqa: F821
        sides = rng.choice([0, 1e-3, 30], (20, 1)) if frame % 30 == 0 else 30
        tracks = tracker.follow(boxes(np.hstack([corners, corners + sides])), frame * step)
        ids = tracks.detections.track_id.tolist()
        ended.update(tracks.ended)
        assert len(set(ids)) == len(ids) and not ended.intersection(ids)
        assert np.isfinite(tracks.smoothed).all()
        most = max(most, tracker.track_count)
    assert most < (700 if step else 4200)


@pytest.mark.parametrize(
    ("found", "seconds", "cause"),
    [
        (boxes([(0, 0, np.nan, 5)]), 1, "not finite"),
        (boxes([(10, 10, 5, 20)]), 1, "negative side"),
        (boxes([]), float("nan"), "seconds is nan"),
        (boxes([]), None, "seconds is None"),
        (np.zeros((1, 4)), 1, "takes Detections, not ndarray"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(found, seconds, cause):
    tracker = Tracker()
    tracker.update(boxes([walker(0)]), 0)
    with pytest.raises(YoloEdgeError, match=cause):
        tracker.update(found, seconds)
    assert tracker.update(boxes([walker(0.03)]), 0.03).track_id.tolist() == [1]


@pytest.mark.parametrize(
    ("row", "best_rival"), list(zip(mot.ROWS, (56.8, 52.0, 44.8, 52.5), strict=True))
)
def test_hota_is_two_points_above_that_of_roboflows_best_tracker(data, row, best_rival):
    pytest.importorskip("trackeval")
    sequences, tracks = mot.read_row(data, row), []
    for sequence in sequences:
        tracker = Tracker()
        seen = [tracker.update(found, i / sequence.fps) for i, found in enumerate(sequence.found)]
        tracks.append([(found.xyxy, found.track_id) for found in seen])
    assert mot.hota(sequences, tracks) > best_rival + 2
