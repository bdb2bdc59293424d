"""Where results go."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from yolo_edge.terminal import say
from yolo_edge.video.results import Event, Result
from yolo_edge.video.senders import open_outboxes
from yolo_edge.video.sinks.base import Conflict, Sink, Target
from yolo_edge.video.sinks.writer import Writer

if TYPE_CHECKING:
    from yolo_edge.video.sinks.window import Windows

# Each option's module has a `create`, and is imported only when asked for. Labels come first,
# since they can be refused at the first frame.
_MODULES = {
    "labels": "label_files",
    "output": "annotated",
    "jsonl": "json_lines",
    "csv": "count_table",
}


class Outputs:
    """Each source's files are written by a thread of its own. GUIs need the caller's thread.

    `report` is called, from any thread, with what happens to the outputs.
    """

    def __init__(self, targets: Sequence[Target], report: Callable[[Event], None]) -> None:
        self.url: str | None = None
        self._windows: Windows | None = None
        self._writers: dict[str | None, Writer] = {}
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
            self._outboxes = open_outboxes(shared, report)
            for outbox in self._outboxes:
                stack.callback(outbox.close)
            self._stack = stack.pop_all()
        if retention := targets[0].retention:
            retention.prune()
        for target, own in zip(targets, sinks, strict=True):
            if own:
                self._writers[target.name] = Writer(own, target, report)

    @property
    def dropped_events(self) -> int:
        return sum(outbox.dropped for outbox in self._outboxes)

    def write(self, name: str | None, item: Result | Event) -> None:
        """An event without a source's name goes to the files of every source."""
        for own_name, writer in self._writers.items():
            writer.raise_error()
            if name in (own_name, None):
                writer.put(item)

    def send(self, event: Event) -> None:
        for outbox in self._outboxes:
            outbox.put(event)

    def show(self, result: Result | None) -> bool:
        """False once the user has closed a window. Without a result, it only answers the user."""
        return self._windows is None or self._windows.show(result)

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
