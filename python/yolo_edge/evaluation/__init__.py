"""Accuracy of any model on any dataset, measured through `Detector`."""

from yolo_edge.evaluation.evaluator import evaluate
from yolo_edge.evaluation.metrics import ClassMetrics, Metrics

__all__ = ["ClassMetrics", "Metrics", "evaluate"]
