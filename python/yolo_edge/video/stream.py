"""`Stream`: a source, a loop and the outputs, opened and closed together."""

import math
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from typing import Any

from yolo_edge.terminal import log
from yolo_edge.video.newest import NewestLoop
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.ordered import OrderedLoop
from yolo_edge.video.pacing import Stage
from yolo_edge.video.results import Event, Result
from yolo_edge.video.service import Watchdog, sigterm_exits
from yolo_edge.video.sinks import Outputs
from yolo_edge.video.sources import choose_source


class Stream:
    """Iterate over it for `Result`s. A source that cannot be opened fails here, at once.

    Leaving a `for` loop or a `with` block in any way, or `close`, releases the source, ends the
    threads and finishes the files. `stages(frames)` gives the functions that detect, where that
    many frames may be worked on side by side.
    """

    def __init__(
        self, source: object, stages: Callable[[float], Sequence[Stage]], options: StreamOptions
    ) -> None:
        opened = choose_source(source, options)
        with ExitStack() as stack, ExitStack() as until_read:
            stack.enter_context(sigterm_exits())
            until_read.callback(opened.close)
            opened.open()
            if options.live is not None:
                opened.live = options.live
            outputs = stack.enter_context(closing(Outputs(opened, options)))
            functions = stages(1 if opened.live or options.max_fps else opened.total or math.inf)
            loop = (NewestLoop if opened.live else OrderedLoop)(opened, functions, options)
            stack.callback(loop.close)
            until_read.pop_all()  # the loop's reading thread closes the source from here on
            self._finalizer = weakref.finalize(self, stack.pop_all().close)
        self._results = _deliver(loop, outputs, options)
        self.total = opened.total
        """The number of frames, or an estimate; None where it is not known."""
        self.url = outputs.url
        """Of the live page, if one is served."""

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
        self._finalizer()


def _deliver(
    loop: Iterable[Result | Event | None], outputs: Outputs, options: StreamOptions
) -> Iterator[Result]:
    watchdog = Watchdog()
    for item in loop:
        watchdog.feed()
        if item is not None and not outputs.write(item):
            return
        if isinstance(item, Result):
            yield item
        elif item is not None:
            log.warning("%s: %s", item.kind, item.message)
            if options.on_event:
                options.on_event(item)
