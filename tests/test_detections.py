import copy
import json
import pickle
from dataclasses import replace

import numpy as np
import pytest

from yolo_edge import Detections, YoloEdgeError

BOXES = [[0, 0, 10, 10], [20, 20, 40, 50], [5, 5, 8, 9]]


@pytest.fixture
def found():
    return Detections(BOXES, [0.9, 0.5, 0.25], [1, 0, 1], ["cat", "dog"])


def test_lists_become_arrays_of_the_usual_types(found):
    assert (found.xyxy.dtype, found.confidence.dtype, found.class_id.dtype) == ("f4", "f4", "i8")
    assert found.labels == ["dog", "cat", "dog"] and found.track_id is None
    assert list(found.to_list()[0]) == ["class_id", "name", "confidence", "xyxy"]
    assert Detections([], [], [], ["cat"]).xyxy.shape == (0, 4)


def test_columns_follow_their_boxes_through_any_indexing(found, rng):
    found = replace(found, track_id=[7, 8, 9], area=[100, 600, 12])
    found = replace(found, corner=found.xyxy[:, :2])
    for which in (1, slice(None, None, -1), [], rng.random(3) < 0.5, rng.integers(0, 3, 5)):
        picked = found[which]
        rows = [BOXES.index(box) for box in picked.xyxy.tolist()]
        assert picked.track_id.tolist() == [7 + row for row in rows]
        assert picked.area.tolist() == [(100, 600, 12)[row] for row in rows]
        assert picked.corner.tolist() == [BOXES[row][:2] for row in rows]


def test_columns_are_written_as_strict_json(found):
    tagged = replace(
        found,
        track_id=np.arange(3),
        speed=np.float32([1.5, np.nan, np.inf]),
        plate=["AB 1", None, "é"],
    )
    records = json.loads(tagged.to_json(), parse_constant=pytest.fail)
    assert [(r["track_id"], r["speed"], r["plate"]) for r in records] == [
        (0, 1.5, "AB 1"),
        (1, None, None),
        (2, None, "é"),
    ]


def test_columns_survive_copying_and_pickling(found):
    tagged = replace(found, area=[1, 2, 3])
    for other in (copy.deepcopy(tagged), pickle.loads(pickle.dumps(tagged))):
        assert other.to_list() == tagged.to_list()
    assert not hasattr(found, "area")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"track_id": [1, 2]}, "each of the 3 boxes"),
        ({"area": 5}, "each of the 3 boxes"),
        ({"xyxy": [1, 2, 3, 4]}, r"\(N, 4\)"),
        ({"labels": [1, 2, 3]}, "cannot be called"),
        ({"name": [1, 2, 3]}, "cannot be called"),
    ],
)
def test_a_column_that_does_not_fit_is_refused(found, changes, cause):
    with pytest.raises(YoloEdgeError, match=cause):
        replace(found, **changes)
