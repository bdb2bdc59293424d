"""`Stream`: what `Detector.stream` returns."""

import threading
import weakref
from collections.abc import Iterator, Mapping
from typing import Any

from yolo_edge.video.engine import Engine
from yolo_edge.video.naming import name_sources
from yolo_edge.video.results import Event, Result
from yolo_edge.video.run import Run


class Stream:
    """Iterate over it for `Result`s. A source that cannot be opened fails here, at once.

    Leaving a `for` loop or a `with` block in any way, or `close`, releases the sources, ends the
    threads and finishes the files. `options` are the fields of `StreamOptions`.
    """

    __slots__ = ("__weakref__", "_finalizer", "_results", "_run")

    def __init__(self, source: object, engine: Engine, options: Mapping[str, Any]) -> None:
        self._run = Run(name_sources(source, options), engine)
        self._finalizer = weakref.finalize(self, _close_dropped, self._run)
        self._results = self._run.results()

    @property
    def total(self) -> int | None:
        """The number of frames in all sources, or an estimate; None where it is not known."""
        totals = [feed.source.total for feed in self._run.feeds]
        return None if None in totals else sum(filter(None, totals))

    @property
    def fps(self) -> float | dict[str, float | None] | None:
        """The source's frames a second, or None if unknown. For a dict of sources, a dict."""
        feeds = self._run.feeds
        by_name = {feed.name: feed.fps for feed in feeds if feed.name is not None}
        return by_name or feeds[0].fps

    @property
    def url(self) -> str | None:
        """Of the live page, with its token, if one is served."""
        return self._run.url

    @property
    def prints_json(self) -> bool:
        """Whether it writes JSON Lines to standard output."""
        return any(feed.options.prints_json for feed in self._run.feeds)

    @property
    def saves_results(self) -> bool:
        """Whether it writes any file or sends anything, besides yielding its results."""
        keys = ("output", "jsonl", "labels", "csv", "alerts", "webhook", "mqtt")
        return any(getattr(feed.options, key) for feed in self._run.feeds for key in keys)

    @property
    def skipped(self) -> tuple[Event, ...]:
        """An event for each part of a file or a folder that could not be read so far."""
        return tuple(self._run.skipped)

    @property
    def dropped_events(self) -> int:
        """How many events the webhook and the MQTT broker have missed so far, together."""
        return self._run.dropped_events

    def __iter__(self) -> Iterator[Result]:
        with self:
            yield from self._results

    def __next__(self) -> Result:
        try:
            return next(self._results)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> "Stream":
        return self

    def __exit__(self, *error: Any) -> None:
        self.close()

    def close(self) -> None:
        try:
            self._run.close()
        finally:
            self._finalizer.detach()


def _close_dropped(run: Run) -> None:
    """The garbage collector may call this in a thread of the run, which cannot wait for itself."""
    if threading.current_thread().name.startswith("yolo_edge"):
        threading.Thread(target=run.abandon).start()
    else:
        run.abandon()
