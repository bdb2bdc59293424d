"""The thread that writes one source's clips and snapshots."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from yolo_edge import checks, files, images
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.video.alerts.history import History, Moment
from yolo_edge.video.encoder import FAULTS, Encoder
from yolo_edge.video.feed import Feed
from yolo_edge.video.orientation import Orientation
from yolo_edge.video.results import Capture, Event, Result, about
from yolo_edge.video.sinks.base import RUN_NAME, Target, stamp
from yolo_edge.video.sinks.frame_files import write_new

_AS_IT_IS = Orientation(False, False, 0)
_MOST_WAITING_CLIPS = 8


@dataclass(eq=False)
class Clip:
    """`start` and `end` are positions in the source. Its trigger changes it until it has ended."""

    alert: Event
    index: int
    start: float
    end: float
    best: Result
    has_ended: bool = False
    next_number: int = 0
    """Of the first frame in the history that it has not written."""


class Recorder:
    """A live loop skips frames, so clips take theirs straight from the capture thread.

    Once a step has touched the picture, as one that blurs faces does, clips hold only what the
    steps return. A live source never waits for this thread: it loses the oldest frames instead.
    """

    def __init__(self, feed: Feed, target: Target, report: Callable[[Event], None]) -> None:
        self._feed, self._target, self._report = feed, target, report
        self._folder = checks.path("alerts", feed.options.alerts).absolute()
        target.check_writable(self._folder / "clip")
        if target.retention:
            target.retention.enrol(self, self._folder, rf"{RUN_NAME}_\d{{6,}}\.(mp4|jpg)")
        self._history = History(feed.options.pre_roll, target.fps)
        self._clips: deque[Clip] = deque()
        self._changed = threading.Condition()
        self._needed_from = 0.0
        self._error: Exception | None = None
        self._is_closing = self._is_failing = False
        if feed.live and not feed.source.defers:
            feed.tap = self._take_from_camera
        self._thread = threading.Thread(target=self._run, name="yolo_edge-alerts", daemon=True)
        self._thread.start()

    def see(self, result: Result, was_edited: bool) -> None:
        self._raise_error()
        with self._changed:
            self._needed_from = result.position - self._feed.options.pre_roll
            if was_edited and self._feed.tap:
                self._feed.tap = None
                self._history.clear()
        if not self._feed.tap:
            frame = self._history.compact(result.capture)
            with self._changed:
                self._history.add(result.position, frame, _AS_IT_IS)
                self._trim()
                self._changed.wait_for(lambda: not self._history.is_overfull)
        if self._target.retention:
            self._target.retention.prune()

    def begin(self, clip: Clip) -> None:
        with self._changed:
            if not self._target.live:
                self._changed.wait_for(lambda: len(self._clips) < _MOST_WAITING_CLIPS)
            if len(self._clips) < _MOST_WAITING_CLIPS:
                self._clips.append(clip)
            else:
                self._tell("output_failed", "an alert is not saved, since too many are waiting")

    def end(self, clip: Clip) -> None:
        with self._changed:
            clip.has_ended = True
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._feed.tap = None
            self._is_closing = True
            self._changed.notify_all()
        self._thread.join()
        self._history.clear()
        self._raise_error()

    def _take_from_camera(self, capture: Capture, position: float) -> None:
        frame = self._history.compact(capture)
        with self._changed:
            if self._feed.tap:
                self._history.add(position, frame, self._feed.options.orientation)
                self._trim()

    def _trim(self) -> None:
        """Needs the lock."""
        while oldest := self._history.oldest:
            is_unwritten = any(
                clip.start <= oldest.position and clip.next_number <= oldest.number
                for clip in self._clips
            )
            if self._history.is_overfull:
                if is_unwritten and not self._target.live:
                    break
            elif is_unwritten or oldest.position >= self._needed_from:
                break
            self._history.drop_oldest()
        self._changed.notify_all()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._clips or self._is_closing)
                if not self._clips:
                    return
            try:
                self._save(self._clips[0])
            except Exception as error:
                self._fail(error)
            with self._changed:
                self._clips.popleft()
                self._trim()

    def _save(self, clip: Clip) -> None:
        run_mark = self._target.run_name.rpartition("-")[2]
        video = self._folder / f"{stamp()}-{run_mark}_{clip.index:06}.mp4"
        snapshot = video.with_suffix(".jpg")
        with files.staged(video) as stand_in, blame(f"cannot write {video}", *FAULTS):
            self._encode(clip, stand_in)
            write_new(snapshot, images.encode_image(clip.best.draw(), ".jpg"))
        if self._is_failing:
            self._is_failing = False
            self._tell("output_recovered", "alerts are saved again")
        if retention := self._target.retention:
            retention.note_finished(self, video)
            retention.note_finished(self, snapshot)
            retention.prune()
        message = f"{clip.alert.message}; saved as {video.name}"
        saved = replace(clip.alert, kind="alert_saved", message=message, time=time.time())
        self._report(replace(saved, clip=video, snapshot=snapshot))

    def _encode(self, clip: Clip, path: Path) -> None:
        with closing(Encoder(path, self._target.fps, live=False)) as encoder:
            is_empty = True
            for moment in self._moments_of(clip):
                encoder.add(moment.orientation.apply(moment.frame).to_bgr(), moment.position)
                is_empty = False
            if is_empty:  # its frames were lost while earlier clips were written
                encoder.add(clip.best.frame, clip.best.position)

    def _moments_of(self, clip: Clip) -> Iterator[Moment]:
        """Waits for frames to come, and for the trigger to say whether they belong to the clip."""
        while True:
            with self._changed:
                moment = self._history.first_from(clip.next_number)
                if moment is None or moment.position > clip.end:
                    if clip.has_ended or self._is_closing:
                        return
                    self._changed.wait()
                    continue
                clip.next_number = moment.number + 1
                self._trim()
            if moment.position >= clip.start:
                yield moment

    def _fail(self, error: Exception) -> None:
        if self._target.live and isinstance(error, YoloEdgeError):
            self._is_failing = True
            self._tell("output_failed", f"{error}; detection goes on, and the next alert is tried")
        else:
            self._error = self._error or error

    def _raise_error(self) -> None:
        if error := self._error:
            self._error = None
            raise error

    def _tell(self, kind: str, message: str) -> None:
        name = self._target.name
        self._report(Event(kind, about(name, message), time.time(), name))
