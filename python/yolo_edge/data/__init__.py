"""Labelled datasets in YOLO, Pascal VOC and COCO form. They are only ever read."""

from yolo_edge.data.dataset import Dataset, Problem, Sample
from yolo_edge.data.discovery import is_labelled, open_dataset

__all__ = ["Dataset", "Problem", "Sample", "is_labelled", "open_dataset"]
