"""Training, from scratch or from a checkpoint."""

from yolo_edge.extras import needs

with needs("torch"):
    import torch  # noqa: F401

from yolo_edge.training.launch import train
from yolo_edge.training.options import TrainOptions
from yolo_edge.training.run import Run

__all__ = ["Run", "TrainOptions", "train"]
