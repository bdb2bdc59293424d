from itertools import combinations

import numpy as np
import pytest

from tests.support.crossings import boxes
from yolo_edge import drawing


@pytest.fixture
def captions(monkeypatch):
    """The text and the place of each caption that is drawn."""
    drawn, write = [], drawing.Painter._write

    def noting(self, text, place, color):
        drawn.append((text, place))
        write(self, text, place, color)

    monkeypatch.setattr(drawing.Painter, "_write", noting)
    return drawn


def depth_of_overlap(a, b):
    return min(min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1]))


@pytest.mark.parametrize("size", [(360, 640), (1080, 1920), (2160, 3840)])
def test_captions_bury_neither_small_boxes_nor_each_other(rng, captions, size):
    corners = rng.uniform(0, 0.96, (120, 2)) * size[::-1]
    rows = np.hstack([corners, corners + size[1] / 60])
    boxes(rows).draw(np.zeros((*size, 3), np.uint8))
    places, touch = [place for _, place in captions], max(size[1] // 400, 2)
    assert len(places) > 60
    assert all(depth_of_overlap(a, b) <= touch for a, b in combinations(places, 2))
    assert all(depth_of_overlap(place, box) <= touch for place in places for box in rows)


def test_captions_grow_with_the_frame_and_stay_inside_it(captions):
    for width in (960, 3840):
        boxes([(0, 0, width, width / 2)]).draw(np.zeros((width // 2, width, 3), np.uint8))
    (text, small), (_, large) = captions
    assert text == "person 0.90" and min(small) >= 0
    assert (large[3] - large[1]) / (small[3] - small[1]) == pytest.approx(4, rel=0.15)
