"""The built-in step of one source: it drops ignored boxes, tracks the rest, and counts them."""

import math
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from yolo_edge.detections import Detections
from yolo_edge.ops.sizes import Size
from yolo_edge.points import Point
from yolo_edge.terminal import log
from yolo_edge.tracking import Tracker, Tracks
from yolo_edge.video.counting.lines import Line
from yolo_edge.video.counting.shapes import ANCHORS, parse_lines, parse_zones
from yolo_edge.video.counting.tally import Change, Sighting, Tally
from yolo_edge.video.counting.trails import Trails
from yolo_edge.video.counting.zones import Polygon, Zone
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Event, Overlay, Result, about

# How far an object must be from a line or a zone to be clear of it: a share of its size, which is
# the square root of its box's area, plus a multiple of how much its box has been jittering.
_MARGIN, _JITTER_MARGIN = 0.08, 2.0
_LEAST_MARGIN = 1.0  # pixels
_JITTER_WEIGHT = 0.15  # of the newest frame, in the running mean


class Counting:
    """`confidence()` gives the least score to report. Weaker boxes only keep tracks going."""

    def __init__(self, options: StreamOptions, confidence: Callable[[], float]) -> None:
        self._confidence = confidence
        self._anchor = ANCHORS[options.anchor]
        self._tracker = Tracker(max_lost=options.max_lost) if options.tracks else None
        self._lines = [Line(*named) for named in parse_lines(options.lines).items()]
        self._zones = [Zone(*named) for named in parse_zones("zones", options.zones).items()]
        self._tallies: list[Tally] = [*self._lines, *self._zones]
        self._ignore = parse_zones("ignore", options.ignore).values()
        self._ignored: list[Polygon] = []
        self._trails = Trails()
        self._jitter: dict[int, Point] = {}
        self._size: Size = (0, 0)
        self._overlay = Overlay()

    def __call__(self, result: Result) -> Result:
        events: list[Event] = []
        if result.capture.frame.size != self._size:
            events += self._forget(self._tracker.reset() if self._tracker else [], result)
            self._fit(result)
        found = self._without_ignored(result.detections)
        if self._tracker is None:
            return replace(result, detections=found, overlay=self._overlay)
        self._tracker.confidence = confidence = self._confidence()
        tracks = self._tracker.follow(found, result.position)
        events += self._forget(tracks.ended, result)
        sightings = list(self._sightings(tracks, result.position))
        for sighting in sightings:
            for tally in self._tallies:
                events += (_event(change, tally, result) for change in tally.see(sighting))
        found = tracks.detections
        if self._zones:
            found.extra["dwell"] = np.array([self._dwell(s.track_id) for s in sightings])
        return replace(
            result,
            detections=found.take(np.flatnonzero(found.confidence >= np.float32(confidence))),
            counts={tally.name: tally.totals() for tally in self._tallies},
            events=tuple(events),
            overlay=self._overlay._replace(trails=self._trails.extend(sightings)),
        )

    def is_tracked(self, track_id: int) -> bool:
        """Whether the track has not ended yet, though its object may be hidden."""
        return track_id in self._jitter

    def zone_of(self, track_id: int, names: Collection[str]) -> str | None:
        """The first of these zones that holds the track."""
        for zone in self._zones:
            if zone.name in names and zone.seconds_inside(track_id) is not None:
                return zone.name
        return None

    def _fit(self, result: Result) -> None:
        self._size = height, width = result.capture.frame.size
        self._ignored = [Polygon(zone.in_pixels(height, width)) for zone in self._ignore]
        for tally in self._tallies:
            tally.fit(height, width)
            corners = np.array(tally.pixels)
            if (corners.max(0) < 0).any() or (corners.min(0) > (width, height)).any():
                problem = f"{tally.name!r} lies outside the frame, which is {width}x{height} pixels"
                log.warning("%s", about(result.source, problem))
        self._overlay = Overlay(
            lines={line.name: line.pixels for line in self._lines},
            zones={zone.name: zone.pixels for zone in self._zones},
            ignored=tuple(polygon.corners for polygon in self._ignored),
        )

    def _without_ignored(self, found: Detections) -> Detections:
        if not self._ignored:
            return found
        points = self._anchors(found.xyxy)
        is_kept = [not any(zone.holds(point) for zone in self._ignored) for point in points]
        return found.take(np.flatnonzero(is_kept))

    def _anchors(self, boxes: NDArray[np.float32]) -> list[Point]:
        """Kept a pixel inside the frame, so that a shape which reaches its edge holds them."""
        height, width = self._size
        points = []
        for x1, y1, x2, y2 in boxes.tolist():
            x, y = (x1 + x2) / 2, y1 + self._anchor * (y2 - y1)
            points.append((min(max(x, 1.0), width - 1.0), min(max(y, 1.0), height - 1.0)))
        return points

    def _sightings(self, tracks: Tracks, position: float) -> Iterator[Sighting]:
        found = tracks.detections
        if not len(found):
            return
        assert found.track_id is not None
        points, first_points = self._anchors(tracks.smoothed), self._anchors(tracks.first)
        detected, labels = self._anchors(found.xyxy), found.labels
        boxes = tracks.smoothed.tolist()
        for row, track_id in enumerate(found.track_id.tolist()):
            jitter = self._note_jitter(track_id, detected[row], points[row])
            x1, y1, x2, y2 = boxes[row]
            least = max(_MARGIN * math.sqrt((x2 - x1) * (y2 - y1)), _LEAST_MARGIN)
            margins = least + _JITTER_MARGIN * jitter[0], least + _JITTER_MARGIN * jitter[1]
            places = points[row], detected[row], first_points[row]
            yield Sighting(track_id, labels[row], *places, margins, position)

    def _note_jitter(self, track_id: int, detected: Point, smoothed: Point) -> Point:
        """The running mean of how far the two lie apart, across and down."""
        across, down = abs(detected[0] - smoothed[0]), abs(detected[1] - smoothed[1])
        mean_across, mean_down = self._jitter.get(track_id, (across, down))
        mean_across += _JITTER_WEIGHT * (across - mean_across)
        mean_down += _JITTER_WEIGHT * (down - mean_down)
        self._jitter[track_id] = mean_across, mean_down
        return mean_across, mean_down

    def _forget(self, ended: list[int], result: Result) -> list[Event]:
        events: list[Event] = []
        for track_id in ended:
            self._trails.forget(track_id)
            self._jitter.pop(track_id, None)
            for tally in self._tallies:
                events += (_event(change, tally, result) for change in tally.forget(track_id))
        return events

    def _dwell(self, track_id: int) -> float:
        return round(max(zone.seconds_inside(track_id) or 0.0 for zone in self._zones), 3)


def _event(change: Change, tally: Tally, result: Result) -> Event:
    who = change.sighting
    message = f"{who.label} #{who.track_id} {change.kind} {tally.name}"
    if change.direction:
        message += f", going {change.direction}"
    if change.dwell is not None:
        message += f" after {change.dwell:.1f} s"
    return Event(
        change.kind,
        about(result.source, message),
        result.captured,
        result.source,
        name=tally.name,
        track_id=who.track_id,
        label=who.label,
        direction=change.direction,
        dwell=change.dwell,
        position=round(result.position, 3),
    )
