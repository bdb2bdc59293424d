import json
from pathlib import Path

import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

import yolo_edge
from yolo_edge import Detections, Detector, YoloEdgeError, demo, evaluate
from yolo_edge.data import Sample
from yolo_edge.evaluation.classes import ClassMatch
from yolo_edge.evaluation.evaluator import DETECTOR_DEFAULTS
from yolo_edge.evaluation.matching import confusion_matrix
from yolo_edge.evaluation.metrics import score

NAMES = ("a", "b", "c")


def sample(boxes, classes, crowd=False):
    xyxy = np.array(boxes, np.float32).reshape(-1, 4)
    area = (xyxy[:, 2:] - xyxy[:, :2]).prod(1)
    return Sample(
        Path(), 999, 999, xyxy, np.array(classes, np.int64), np.zeros(len(xyxy), bool) | crowd, area
    )


def detections(boxes, scores, classes):
    order = np.argsort(np.negative(scores))
    xyxy = np.array(boxes, np.float32).reshape(-1, 4)
    return Detections(xyxy, np.array(scores, np.float32), np.array(classes, np.int64), NAMES)[order]


def pycocotools_stats(samples, found):
    def record(image, box, class_id):
        return {
            "image_id": image,
            "category_id": int(class_id),
            "bbox": [*box[:2].tolist(), *(box[2:] - box[:2]).tolist()],
        }

    labels = [
        {**record(image, box, class_id), "area": area, "iscrowd": int(crowd)}
        for image, s in enumerate(samples)
        for box, class_id, area, crowd in zip(s.xyxy, s.class_id, s.area, s.crowd, strict=True)
    ]
    truth = COCO()
    truth.dataset = {
        "images": [{"id": index} for index in range(len(samples))],
        "categories": [{"id": index} for index in range(len(NAMES))],
        "annotations": [{**label, "id": index + 1} for index, label in enumerate(labels)],
    }
    truth.createIndex()
    results = [
        {**record(image, box, class_id), "score": confidence}
        for image, d in enumerate(found)
        for box, class_id, confidence in zip(d.xyxy, d.class_id, d.confidence, strict=True)
    ]
    evaluator = COCOeval(truth, truth.loadRes(results), "bbox")
    evaluator.evaluate()
    evaluator.accumulate()
    evaluator.summarize()
    return evaluator.stats[:6]


def test_agreement_with_pycocotools(rng):
    samples, found = [], []
    for count in [*rng.integers(0, 9, 40), 150]:
        corners = rng.uniform(0, 500, (count, 2))
        boxes = np.hstack([corners, corners + rng.uniform(4, 13, (count, 2)) ** 2])
        samples.append(sample(boxes, rng.integers(2, size=count), rng.random(count) < 0.1))
        guesses = boxes.repeat(2, 0) + rng.normal(0, 2, (2 * count, 4))
        classes = (samples[-1].class_id.repeat(2) + (rng.random(2 * count) < 0.2)) % 3
        found.append(detections(guesses, rng.random(2 * count), classes))
    m = score(samples, found, NAMES)
    ours = [m.map, m.map50, m.map75, m.map_small, m.map_medium, m.map_large]
    np.testing.assert_allclose(ours, pycocotools_stats(samples, found), atol=1e-4)
    assert 0.2 < m.map < 0.8 and np.mean([item.ap for item in m.classes]) == pytest.approx(m.map)


def test_a_worked_example():
    boxes = [[100 * i, 0, 100 * i + 50, 50] for i in range(5)]
    samples = [sample(boxes[:4], [0, 0, 1, 0], [False, False, False, True])]
    found = [detections(boxes, [0.9, 0.6, 0.5, 0.8, 0.7], [0] * 5)]
    m = score(samples, found, NAMES)
    assert (m.best_confidence, m.precision, m.recall) == pytest.approx((0.6, 2 / 3, 2 / 3))
    assert m.map_large is None and [item.name for item in m.classes] == ["a", "b"]
    assert confusion_matrix(samples, found, 3)[:, 0].tolist() == [2, 1, 0, 1]
    assert score(samples, [found[0][:0]], NAMES).map == 0


def test_classes_match_by_name_or_without_names_by_index():
    assert ClassMatch(["c", "x", "a", "b"], NAMES).used == [2, 3, 0]
    assert ClassMatch(["0", "1", "2"], NAMES).used == [0, 1, 2]
    assert ClassMatch(["0", "1", "2"], ["2", "1", "0"]).used == [2, 1, 0]
    for model in (["a", "b", "x"], ["0", "1"]):
        with pytest.raises(YoloEdgeError, match=f"{', '.join(model)}.*a, b, c"):
            ClassMatch(model, NAMES)


def test_an_export_is_scored_and_drawn(shapes_data):
    metrics = evaluate(demo.MODEL, shapes_data, output="scores")
    assert metrics.map50 > 0.9 and metrics.images == 8
    assert json.loads(Path("scores/metrics.json").read_text())["map"] == metrics.map
    charts = {"pr_curves.png", "confidence_curves.png", "confusion_matrix.png"}
    assert {path.name for path in Path("scores").glob("*.png")} == charts
    assert evaluate(demo.MODEL, shapes_data, names=["square", "triangle", "circle"]).map50 < 0.3
    assert evaluate(Detector(demo.MODEL, confidence=1), shapes_data).map == 0


def test_yolov5n_scores_as_upstream_reports(data):
    metrics = evaluate(data / "checkpoints/yolov5n.pt", data / "coco-val", imgsz=(640, 640))
    assert metrics.map == pytest.approx(0.295, abs=0.007)


def test_only_the_chosen_classes_are_scored(shapes_data):
    whole = {item.name: item for item in yolo_edge.evaluate(demo.MODEL, shapes_data).classes}
    chosen = ["circle", "triangle"]
    detector = yolo_edge.Detector(demo.MODEL, classes=chosen, **DETECTOR_DEFAULTS)
    for part in (
        yolo_edge.evaluate(demo.MODEL, shapes_data, classes=chosen),
        yolo_edge.evaluate(detector, shapes_data),
        yolo_edge.evaluate(
            demo.MODEL, shapes_data, classes=chosen, names=[chosen[0], "x", chosen[1]]
        ),
    ):
        assert [item.name for item in part.classes] == chosen
        assert part.map == pytest.approx(sum(whole[name].ap for name in chosen) / 2)
        assert part.labels == sum(whole[name].labels for name in chosen)
