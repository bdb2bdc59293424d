"""One run of the camera loop: it joins the sources, the networks, the steps and the outputs."""

import logging
import threading
import time
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from yolo_edge import termination
from yolo_edge.errors import YoloEdgeError
from yolo_edge.terminal import log
from yolo_edge.video.engine import Engine
from yolo_edge.video.feed import End, Feed
from yolo_edge.video.loop import Loop
from yolo_edge.video.naming import Named
from yolo_edge.video.results import Event, Result, about
from yolo_edge.video.retention import Retention, parse_keep
from yolo_edge.video.sinks import Outputs
from yolo_edge.video.sinks.base import Target
from yolo_edge.video.sources import choose_source
from yolo_edge.video.sources.base import DEFAULT_FPS
from yolo_edge.video.steps import Steps
from yolo_edge.video.watchdog import Watchdog


class Run:
    """Opens everything, or fails at once. Any thread may close it."""

    def __init__(self, sources: Sequence[Named], engine: Engine) -> None:
        self.skipped: list[Event] = []
        self._options = sources[0].options  # for those that all sources share
        self._loop = Loop(engine)
        self._steps: dict[Feed, Steps] = {}
        self._reported: deque[Event] = deque()  # by the threads of the outputs
        self._outputs: Outputs | None = None
        self._written: Counter[Feed] = Counter()
        self._failures: list[YoloEdgeError] = []
        self._lock = threading.RLock()
        self._is_closed = self._is_terminated = False
        self._guard = ExitStack()
        self._guard.enter_context(termination.guarded(self._terminate))
        try:
            self._open(sources)
            targets = self._targets()
            for feed, target in zip(self.feeds, targets, strict=True):
                self._steps[feed] = Steps(feed, target, engine, self._reported.append)
            self._outputs = Outputs(targets, self._reported.append)
            self._loop.start()
        except BaseException:
            self.close()
            raise

    @property
    def feeds(self) -> list[Feed]:
        return self._loop.feeds

    @property
    def url(self) -> str | None:
        return self._outputs.url if self._outputs else None

    @property
    def dropped_events(self) -> int:
        return self._outputs.dropped_events if self._outputs else 0

    def results(self) -> Iterator[Result]:
        assert self._outputs
        outputs, watchdog = self._outputs, Watchdog()
        for turn in self._loop:
            watchdog.feed()
            result = self._handle(*turn) if turn else None
            self._announce_reported()
            if not outputs.show(result):
                return
            if result:
                yield result
        if self._is_terminated:
            raise SystemExit(termination.EXIT_STATUS)
        if self._failures:
            raise YoloEdgeError("; ".join(map(str, self._failures))) from self._failures[0]

    def close(self) -> None:
        with self._guard:
            self._shut_down()

    def abandon(self) -> None:
        """Closes it as the process ends. A thread that still iterates must not think it is done."""
        self._is_terminated = True
        self.close()

    def _open(self, sources: Sequence[Named]) -> None:
        chosen = []
        for name, source, options in sources:
            with _named_errors(name):
                chosen.append(choose_source(source, options))
                chosen[-1].check()
        for (name, _, options), source in zip(sources, chosen, strict=True):
            source.share_of_cores = 1 / len(sources)
            self._loop.add(name, source, options)
        for feed in self.feeds:
            with _named_errors(feed.name):
                feed.wait_until_open()

    def _targets(self) -> list[Target]:
        keep = self._options.keep
        retention = None if keep is None else Retention(parse_keep(keep))
        return [
            Target(
                name=feed.name,
                options=feed.options,
                fps=feed.fps or DEFAULT_FPS,
                total=feed.source.total,
                inputs=feed.source.inputs,
                reads_images=feed.source.defers,
                live=feed.live or feed.source.endless,
                retention=retention,
            )
            for feed in self.feeds
        ]

    def _handle(self, feed: Feed, item: Result | Event | End) -> Result | None:
        if isinstance(item, End):
            self._end(feed, item.error)
        elif isinstance(item, Event):
            if item.kind == "outage" and (alerts := self._steps[feed].alerts):
                alerts.end_clip()
            self._announce(item)
        else:
            result = self._steps[feed](item)
            self._write(feed.name, result)
            self._written[feed] += 1
            for event in result.events:
                self._announce(replace(event, source=feed.name), is_fault=False)
            return result
        return None

    def _end(self, feed: Feed, error: BaseException | None) -> None:
        """Where one of several sources fails, the others go on, and the error comes at the end."""
        if isinstance(error, YoloEdgeError) and feed.name is not None:
            self._failures.append(YoloEdgeError(about(feed.name, error)))
            self._announce(Event("failed", about(feed.name, error), time.time(), feed.name))
        elif error:
            raise error
        self._close_alerts(feed)
        self._announce_reported()
        self._finish_outputs(feed, has_reached_the_end=error is None)

    def _announce_reported(self) -> None:
        while self._reported:
            event = self._reported.popleft()
            self._announce(event, is_fault=event.kind != "alert_saved")

    def _announce(self, event: Event, is_fault: bool = True) -> None:
        if event.kind == "skipped":
            self.skipped.append(event)
        log.log(logging.WARNING if is_fault else logging.INFO, "%s: %s", event.kind, event.message)
        self._record(event)
        if self._options.on_event:
            self._options.on_event(event)

    def _record(self, event: Event) -> None:
        with self._lock:
            if self._outputs and not self._is_closed:
                self._outputs.send(event)
                self._outputs.write(event.source, event)

    def _close_alerts(self, feed: Feed) -> None:
        steps = self._steps.get(feed)
        if steps and steps.alerts:
            steps.alerts.close()

    def _write(self, name: str | None, item: Result | Event) -> None:
        with self._lock:
            if self._outputs and not self._is_closed:
                self._outputs.write(name, item)

    def _finish_outputs(self, feed: Feed, has_reached_the_end: bool) -> None:
        has_gaps = any(event.source == feed.name for event in self.skipped)
        with self._lock:
            if self._outputs:
                self._outputs.finish(feed.name, has_reached_the_end and not has_gaps)

    def _terminate(self) -> None:
        self._is_terminated = True
        self._shut_down()

    def _shut_down(self) -> None:
        """The files come first, as a camera may take seconds to let go."""
        with self._lock:
            if self._is_closed:
                return
            self._loop.stop()
            # Each of these runs even if an earlier one fails. The last that is added runs first.
            with ExitStack() as endings:
                endings.callback(self._loop.join)
                endings.callback(self._close_outputs)
                endings.callback(self._record_last_events)
                for feed in self.feeds:
                    endings.callback(self._close_alerts, feed)

    def _record_last_events(self) -> None:
        """The caller has stopped iterating, so `on_event` is not called."""
        while self._reported:
            self._record(self._reported.popleft())

    def _close_outputs(self) -> None:
        if self._is_closed:
            return
        self._is_closed = True
        for feed in self.feeds:
            # A caller can take every frame without asking for one more, as `zip` does.
            self._finish_outputs(feed, self._written[feed] == feed.source.total)
        if self._outputs:
            self._outputs.close()


@contextmanager
def _named_errors(name: str | None) -> Iterator[None]:
    try:
        yield
    except YoloEdgeError as error:
        if name is None:
            raise
        raise YoloEdgeError(about(name, error)) from error
