"""Where results go."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from yolo_edge.terminal import say
from yolo_edge.video.results import Event, Result
from yolo_edge.video.sinks.base import Conflict, Sink, Target
from yolo_edge.video.sinks.writer import Writer

if TYPE_CHECKING:
    from yolo_edge.video.sinks.window import Windows

# Each option's module has a `create`, and is imported only when asked for. Labels come first,
# since they can be refused at the first frame.
_MODULES = {"labels": "label_files", "output": "annotated", "jsonl": "json_lines"}


class Outputs:
    """Each source's files are written by a thread of its own. GUIs need the caller's thread."""

    def __init__(self, targets: Sequence[Target]) -> None:
        self.url: str | None = None
        self._windows: Windows | None = None
        self._writers: dict[str | None, Writer] = {}
        self._events: deque[Event] = deque()
        shared = targets[0].options
        sinks = [_file_sinks(target) for target in targets]
        _refuse_clashes([sink for own in sinks for sink in own], targets)
        with ExitStack() as stack:
            if shared.show:
                from yolo_edge.video.sinks import window

                self._windows = window.Windows([target.name for target in targets])
                stack.callback(self._windows.close)
            if shared.serve is not None:
                from yolo_edge.video.sinks.page import View
                from yolo_edge.video.sinks.page_server import PageServer

                views = [View(target.name) for target in targets]
                server = PageServer(views, shared)
                stack.callback(server.stop)
                self.url = server.url
                say(f"Live page: {self.url}")
                sinks = [[view, *own] for view, own in zip(views, sinks, strict=True)]
            self._stack = stack.pop_all()
        if retention := targets[0].retention:
            retention.prune()
        for target, own in zip(targets, sinks, strict=True):
            if own:
                self._writers[target.name] = Writer(own, target, self._events.append)

    def write(self, name: str | None, item: Result | Event) -> None:
        for writer in self._writers.values():
            writer.raise_error()
        if name in self._writers:
            self._writers[name].put(item)

    def show(self, result: Result | None) -> bool:
        """False once the user has closed a window. Without a result, it only answers the user."""
        return self._windows is None or self._windows.show(result)

    def take_events(self) -> Iterator[Event]:
        """What has happened to the outputs since the last call."""
        while self._events:
            yield self._events.popleft()

    def finish(self, name: str | None, is_complete: bool) -> None:
        if name in self._writers:
            self._writers[name].finish(is_complete)

    def close(self) -> None:
        """The outputs of a source that was not finished are incomplete."""
        with self._stack:
            for writer in self._writers.values():
                writer.finish(is_complete=False)
            for writer in self._writers.values():
                writer.join()
        for writer in self._writers.values():
            writer.raise_error()


def _file_sinks(target: Target) -> list[Sink]:
    """They hold nothing until their first write, so there is nothing to undo if one is refused."""
    wanted = [name for key, name in _MODULES.items() if getattr(target.options, key) is not None]
    return [import_module(f"{__name__}.{name}").create(target) for name in wanted]


def _refuse_clashes(sinks: Sequence[Sink], targets: Sequence[Target]) -> None:
    written: set[Path] = set()
    for file in (sink.file.resolve() for sink in sinks if sink.file):
        if file in written:
            raise Conflict(f"two outputs would both be written to {file}")
        written.add(file)
    if existing := {file for file in written if file.exists()}:
        for path in (path for target in targets for path in target.inputs):
            if path.resolve() in existing:
                raise Conflict(f"{path} is being read; the output needs another place")
