"""Starter datasets: frames of footage with a model's boxes, for a person to correct."""

from yolo_edge.labelling.starter import label

__all__ = ["label"]
