"""Decides when an alert begins and ends, and picks its snapshot."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from yolo_edge.video.alerts.recorder import Clip, Recorder
from yolo_edge.video.counting.step import Counting
from yolo_edge.video.feed import Feed
from yolo_edge.video.results import Event, Result, about
from yolo_edge.video.sinks.base import Target

_LONGEST_CLIP = 60.0  # seconds after the alert
_EDGE_PIXELS = 2
_CUT_OFF_SHARE = 0.5  # of its score, for an object that the frame's edge cuts


class _Visitor(NamedTuple):
    track_id: int
    label: str
    zone: str | None
    quality: float
    """Of this frame as its snapshot."""


class Alerts:
    """Each track alerts once. One that comes during the cooldown alerts after it, if it stays."""

    def __init__(
        self, feed: Feed, target: Target, counting: Counting, report: Callable[[Event], None]
    ) -> None:
        self._options, self._counting = feed.options, counting
        self._zones = self._options.alert_zones or tuple(self._options.zones or ())
        self._recorder = Recorder(feed, target, report)
        self._clip: Clip | None = None
        self._in_clip: set[int] = set()
        self._alerted: set[int] = set()
        self._began, self._best_quality = -math.inf, 0.0

    def see(self, result: Result, was_edited: bool) -> Result:
        """`was_edited` says that the user's steps may have changed the picture."""
        self._alerted = set(filter(self._counting.is_tracked, self._alerted))
        visitors = self._visitors(result)
        new = [visitor for visitor in visitors if visitor.track_id not in self._alerted]
        if self._clip and result.position > self._clip.end:
            self.end_clip()
        if new and not self._clip and result.position >= self._began + self._options.cooldown:
            event = self._begin(result, new[0])
            result = replace(result, events=(*result.events, event))
        if self._clip:
            self._in_clip.update(visitor.track_id for visitor in new)
            self._alerted.update(visitor.track_id for visitor in new)
            self._follow(self._clip, result, [v for v in visitors if v.track_id in self._in_clip])
        self._recorder.see(result, was_edited)
        return result

    def end_clip(self) -> None:
        if self._clip:
            self._recorder.end(self._clip)
        self._clip = None

    def close(self) -> None:
        """Waits until every clip is on the disk."""
        self.end_clip()
        self._recorder.close()

    def _visitors(self, result: Result) -> list[_Visitor]:
        found = result.detections
        if found.track_id is None or not len(found):
            return []
        height, width = result.capture.frame.size
        rows = zip(found.track_id.tolist(), found.labels, found.confidence, found.xyxy, strict=True)
        visitors = []
        for track_id, label, score, (x1, y1, x2, y2) in rows:
            zone = self._counting.zone_of(track_id, self._zones)
            is_cut_off = min(x1, y1, width - x2, height - y2) < _EDGE_PIXELS
            quality = float(score) * (_CUT_OFF_SHARE if is_cut_off else 1)
            if zone or not self._zones:
                visitors.append(_Visitor(track_id, label, zone, quality))
        return visitors

    def _begin(self, result: Result, visitor: _Visitor) -> Event:
        message = f"{visitor.label} #{visitor.track_id} appeared"
        event = Event(
            "alert",
            about(result.source, f"{message} in {visitor.zone}" if visitor.zone else message),
            result.captured,
            result.source,
            name=visitor.zone,
            track_id=visitor.track_id,
            label=visitor.label,
            position=round(result.position, 3),
        )
        self._began, self._best_quality, self._in_clip = result.position, 0.0, set()
        start = result.position - self._options.pre_roll
        self._clip = Clip(event, result.index, start, result.position, result.frozen())
        self._recorder.begin(self._clip)
        return event

    def _follow(self, clip: Clip, result: Result, visitors: list[_Visitor]) -> None:
        """The clip goes on for `post_roll` after its objects were last seen."""
        if not visitors:
            return
        last_seen = min(result.position, self._began + _LONGEST_CLIP)
        clip.end = last_seen + self._options.post_roll
        quality = max(visitor.quality for visitor in visitors)
        if quality > self._best_quality:
            self._best_quality, clip.best = quality, result.frozen()
