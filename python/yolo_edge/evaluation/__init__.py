"""Accuracy of any model on any dataset, measured through `Detector`."""

from yolo_edge.evaluation.evaluator import evaluate
from yolo_edge.evaluation.false_alarms import AlarmRate, FalseAlarms
from yolo_edge.evaluation.metrics import ClassMetrics, Metrics

__all__ = ["AlarmRate", "ClassMetrics", "FalseAlarms", "Metrics", "evaluate"]
