import numpy as np
import pytest

from yolo_edge import YoloEdgeError, ops


def naive_nms(boxes, scores, threshold, method, classes):
    boxes = boxes.astype(float)
    waiting, kept, merged = np.argsort(-scores, kind="stable"), [], []
    while len(waiting):
        best, others = boxes[waiting[0]], boxes[waiting]
        sides = np.minimum(best[2:], others[:, 2:]) - np.maximum(best[:2], others[:, :2])
        shared = sides.clip(0).prod(1)
        areas = (best[2:] - best[:2]).prod() + (others[:, 2:] - others[:, :2]).prod(1)
        iou = overlap = shared / (areas - shared)
        if "diou" in method:
            distance = (((best[:2] + best[2:] - others[:, :2] - others[:, 2:]) / 2) ** 2).sum(1)
            enclosing = np.maximum(best[2:], others[:, 2:]) - np.minimum(best[:2], others[:, :2])
            diagonal = (enclosing**2).sum(1)
            overlap = iou - distance / diagonal
        gone = (overlap > threshold) & (classes[waiting] == classes[waiting[0]])
        gone[0] = True
        weights = (scores[waiting] * iou)[gone]
        merged.append(np.average(others[gone], 0, weights) if "weighted" in method else best)
        kept.append(waiting[0])
        waiting = waiting[~gone]
    return np.array(merged), kept


@pytest.mark.parametrize("method", ops.NMS_METHODS)
@pytest.mark.parametrize(("count", "field"), [(1, 9), (40, 60), (300, 200), (900, 700), (2200, 99)])
def test_against_a_naive_loop(method, count, field, rng):
    for threshold, class_count in ((0.45, 1), (0.0, 3), (0.2, 2), (1.0, 1)):
        corners = rng.uniform(-field, field, (count // 4 + 1, 2)).repeat(4, 0)[:count]
        corners += rng.normal(0, 5, (count, 2))
        boxes = np.hstack([corners, corners + rng.uniform(20, 50, (count, 2))]).astype(np.float32)
        scores = (rng.integers(1, 60, count) / 60).astype(np.float32)  # with ties
        classes = rng.integers(class_count, size=count)
        wanted, order = naive_nms(boxes, scores, threshold, method, classes)
        found = ops.nms(boxes, scores, threshold, method, classes if class_count > 1 else None)
        assert found[2].tolist() == order
        np.testing.assert_array_equal(found[1], scores[order])
        np.testing.assert_allclose(found[0], wanted, atol=1e-3)
        first = ops.nms(boxes, scores, threshold, method, classes, max_detections=5)
        np.testing.assert_array_equal(first[0], found[0][:5])


def test_tiny_boxes_beside_a_far_one_and_classes_of_any_sign(rng):
    corners = rng.uniform(0, 1e-5, (1200, 2))
    boxes = np.hstack([corners, corners + 5e-6]).astype(np.float32)
    boxes[1] = [-1e15, -1e15, 1e15, 1e15]
    scores, classes = rng.random(1200, np.float32), rng.integers(-9, 9, 1200)
    kept = ops.nms(boxes, scores, 0.45, class_id=classes)[2]
    assert kept.tolist() == naive_nms(boxes, scores, 0.45, "greedy", classes)[1]


def test_a_pair_exactly_at_the_threshold_is_kept():
    boxes = [[0, 0, 20, 1], [0, 0, 9, 1]]
    assert len(ops.nms(boxes, [0.9, 0.8], 0.45)[0]) == 2
    assert len(ops.nms(boxes, [0.9, 0.8], 0.449999)[0]) == 1


def test_diou_keeps_a_partly_hidden_neighbour():
    boxes, scores = [[0, 0, 100, 100], [36, 0, 136, 100]], [0.9, 0.8]  # IoU 0.47, d²/c² 0.045
    assert len(ops.nms(boxes, scores, 0.45)[0]) == 1
    assert len(ops.nms(boxes, scores, 0.45, "diou")[0]) == 2
    assert len(ops.nms(boxes, scores, 0.45, "diou", beta=2)[0]) == 1


def test_no_boxes_and_boxes_without_area():
    assert [part.shape for part in ops.nms([], [])] == [(0, 4), (0,), (0,)]
    boxes, _, index = ops.nms(np.ones((3, 4)), [-1, 0, -0.0], 0, "weighted-diou")
    assert index.tolist() == [1, 2, 0] and (boxes == 1).all()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([[0, 0, np.nan, 1]], [1]), "NaN"),
        (([[0, 0, 1, 1]], [np.inf]), "infinite"),
        (([[0, 0, 1]], [1]), r"\(N, 4\)"),
        (([[0, 0, 1, 1]], [1, 2]), "scores"),
        (([[0, 0, 1, 1]], [1], 1.5), "iou"),
        (([[0, 0, 1, 1]], [1], 0.5, "soft"), "greedy"),
        (([[0, 0, 1, 1]], [1], 0.5, "greedy", [0.5]), "whole"),
        (([["a"] * 4], [1]), "numbers"),
        ((np.broadcast_to(0.0, (2_000_000, 4)), [1]), "limit"),
    ],
)
def test_bad_input(arguments, cause):
    with pytest.raises(YoloEdgeError, match=cause):
        ops.nms(*arguments)
