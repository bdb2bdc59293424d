"""`alerts`: a clip and a snapshot when an object appears."""

from yolo_edge.video.alerts.trigger import Alerts

__all__ = ["Alerts"]
