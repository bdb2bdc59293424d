import json
from pathlib import Path

import cv2
import numpy as np
import pytest
from matplotlib.axes import Axes

import yolo_edge
from yolo_edge import Detections, Detector, YoloEdgeError, cli, demo, evaluate
from yolo_edge.evaluation import pictures
from yolo_edge.evaluation.metrics import score


@pytest.fixture
def backgrounds(frames):
    """Their shapes stand in for things that a model mistakes for its objects."""
    Path("empty").mkdir()
    shown = [*frames[:3], np.full_like(frames[0], 90)]
    for number, frame in enumerate(shown):
        cv2.imwrite(f"empty/{number}.png", frame)
    return shown


def test_false_alarms_are_what_detect_would_report(backgrounds, shapes_data):
    alone = evaluate(demo.MODEL, backgrounds="empty")
    metrics = evaluate(demo.MODEL, shapes_data, backgrounds="empty", output="scores")
    assert alone.images == 4 and metrics.map == evaluate(demo.MODEL, shapes_data).map
    for rate, twin in zip(alone.by_threshold, metrics.false_alarms.by_threshold, strict=True):
        detector = Detector(demo.MODEL, confidence=rate.confidence)
        counts = [len(detector(frame)) for frame in backgrounds]
        assert (rate.per_image, rate.images) == (np.mean(counts), np.count_nonzero(counts))
        assert (twin.per_image, twin.classes) == (rate.per_image, rate.classes)
    recalls = [rate.recall for rate in metrics.false_alarms.by_threshold]
    assert recalls == sorted(recalls, reverse=True) and recalls[0] > 0.9 > recalls[-1]
    assert json.loads(Path("scores/metrics.json").read_text())["false_alarms"]["images"] == 4


def test_the_command_prints_them_and_points_to_the_option(backgrounds, capsys):
    assert cli.main(["evaluate", str(demo.MODEL), "--backgrounds", "empty"]) == 0
    assert "False alarms in 4 background images" in capsys.readouterr().out
    with pytest.raises(YoloEdgeError, match="give it as `backgrounds`"):
        evaluate(demo.MODEL, "empty")


def test_pictures_show_only_mistakes_and_shade_by_count(shapes_data, monkeypatch):
    dataset = yolo_edge.open_dataset(shapes_data)
    samples, names = dataset.split("val"), dataset.names
    found = [Detections(s.xyxy, np.full(len(s.xyxy), 0.9), s.class_id, names) for s in samples]
    shades, show = [], Axes.imshow
    monkeypatch.setattr(Axes, "imshow", lambda a, x, **k: (shades.append(x), show(a, x, **k)))

    def draw():
        pictures.save_pictures(Path(), score(samples, found, names), samples, found, names)

    perfect, found[0] = found[0], Detections([[0, 0, 3, 3]], [0.95], [0], names)
    draw()
    assert cv2.imread("worst_images.jpg").shape[:2] == (484, 484)
    assert 0 < shades[0][-1, 0] < shades[0][0, 0]
    found[0] = perfect
    draw()
    assert not Path("worst_images.jpg").exists()
