"""Making a trained model smaller and faster, within an accuracy budget."""

from yolo_edge.extras import needs

with needs("torch"):
    import torch  # noqa: F401

from yolo_edge.shrinking.launch import shrink
from yolo_edge.shrinking.options import ShrinkOptions
from yolo_edge.shrinking.run import ShrinkRun, Stage

__all__ = ["ShrinkOptions", "ShrinkRun", "Stage", "shrink"]
