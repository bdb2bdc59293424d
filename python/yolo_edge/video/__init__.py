"""The pipelined loop from a source of frames to results and outputs."""

from yolo_edge.video.engine import Engine
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Event, Result
from yolo_edge.video.stream import Stream

__all__ = ["Engine", "Event", "Result", "Stream", "StreamOptions"]
