"""Where results go."""

import queue
import threading
from contextlib import ExitStack, closing
from dataclasses import replace
from importlib import import_module

from yolo_edge.terminal import say
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Event, Result
from yolo_edge.video.sinks.base import Sink
from yolo_edge.video.sources.base import Source

# Each option's module has a `create`. They are imported only when asked for.
_MODULES = {"output": "annotated", "jsonl": "json_lines", "labels": "label_files", "serve": "page"}
_BACKLOG = 4


class Outputs:
    """Feeds the sinks from a thread of their own. GUIs need the window in the caller's."""

    def __init__(self, source: Source, options: StreamOptions) -> None:
        self._window = None
        self._sinks: list[Sink] = []
        self._error: Exception | None = None
        self._backlog: queue.Queue[Result | Event | None] = queue.Queue(_BACKLOG)
        with ExitStack() as stack:
            for option, module in _MODULES.items():
                if getattr(options, option) is not None:
                    sink = import_module(f"{__name__}.{module}").create(source, options)
                    self._sinks.append(stack.enter_context(closing(sink)))
            if options.show:
                from yolo_edge.video.sinks.window import Window

                self._window = Window()
                stack.callback(self._window.close)
            if self._sinks:
                thread = threading.Thread(target=self._run, name="yolo_edge-output", daemon=True)
                thread.start()
                stack.callback(thread.join)
                stack.callback(self._backlog.put, None)
            self._stack = stack.pop_all()
        self._draws = any(sink.draws for sink in self._sinks)
        self.url = next((sink.url for sink in self._sinks if sink.url), None)
        if self.url:
            say(f"Live page: {self.url}")

    def write(self, item: Result | Event) -> bool:
        """False once the user has closed the window."""
        self._raise_error()
        if self._sinks:
            self._backlog.put(self._detached(item) if isinstance(item, Result) else item)
        return not (self._window and isinstance(item, Result)) or self._window.show(item)

    def close(self) -> None:
        self._stack.close()
        self._raise_error()

    def _detached(self, result: Result) -> Result:
        """The caller is free to draw on its frame and to change its boxes."""
        capture = result.capture
        if self._draws and (capture.borrowed or capture.frame.pixel_format == "bgr"):
            capture = capture._replace(frame=capture.frame.copy(), borrowed=False)
        return replace(result, detections=result.detections[:], capture=capture)

    def _run(self) -> None:
        failed = False
        while (item := self._backlog.get()) is not None:
            try:
                for sink in () if failed else self._sinks:
                    sink.write(item) if isinstance(item, Result) else sink.note(item)
            except Exception as error:  # raised again in the loop's thread
                self._error, failed = error, True

    def _raise_error(self) -> None:
        error, self._error = self._error, None
        if error:
            raise error
