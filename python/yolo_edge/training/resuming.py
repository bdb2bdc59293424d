"""Finds the run that `resume` means."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from yolo_edge import checks, files
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.models import checkpoint
from yolo_edge.terminal import say
from yolo_edge.training.options import TrainOptions
from yolo_edge.training.run import LAST, Run


class _Record(NamedTuple):
    settings: dict[str, Any]
    is_finished: bool

    def began_with(self, command: Mapping[str, Any]) -> bool:
        return all(self.settings.get(key, value) == value for key, value in command.items())


def checkpoint_to_resume(
    resume: bool | checks.PathLike, output: Path, command: Mapping[str, Any], can_start: bool
) -> Path | None:
    """None where a run is to begin. `command` holds the options, data and model that were given."""
    if resume is False or resume is None:
        return None
    if resume is True:
        last = _last_of_command(output, command)
        # A run that was killed before its first checkpoint has nothing to lose.
        if not last.is_file() and can_start:
            say(f"{last.parent} holds no checkpoint yet, so the run starts from the beginning.")
            return None
    else:
        place = checks.path("resume", resume)
        last = place if place.is_file() else place / LAST
    if not last.is_file():
        raise YoloEdgeError(f"cannot resume: {last} does not exist")
    return last


def _last_of_command(output: Path, command: Mapping[str, Any]) -> Path:
    """A command whose `output` was taken ran in a numbered folder beside it.

    Of the runs that the command could have begun, this gives the newest unfinished one.
    """
    lasts = [folder / LAST for folder in reversed(run_folders(output))]
    records = {last: _read_record(last) for last in lasts if last.is_file()}
    # An option that is left out had its default, or else the user relies on the run to know it.
    defaults = asdict(TrainOptions()) if "given_data" in command else {}
    for wanted in ({**defaults, **command}, command):
        fitting = [last for last, record in records.items() if record.began_with(wanted)]
        unfinished = [last for last in fitting if not records[last].is_finished]
        if unfinished:
            return unfinished[0]
        if fitting and lasts[0] in records:
            return fitting[0]
    return lasts[0]


def _read_record(last: Path) -> _Record:
    record, _ = checkpoint.read_training_state(last)
    with blame(f"{last} is damaged", KeyError, TypeError):
        options = checks.build(TrainOptions, record["options"])
        is_finished = Run(last.parent, record["history"]).is_finished(options)
        return _Record({**record, **record["options"]}, is_finished)


def run_folders(output: Path) -> list[Path]:
    """`output` and the numbered runs beside it, oldest first."""
    place = output.resolve()
    pattern = re.compile(re.escape(place.name) + r"-([2-9]|[1-9]\d+)")
    beside = place.parent.iterdir() if place.parent.is_dir() else ()
    runs = [path for path in beside if files.was_claimed(path) or (path / LAST).is_file()]
    numbers = [int(match[1]) for path in runs if (match := pattern.fullmatch(path.name))]
    return [files.numbered(output, number) for number in (1, *sorted(numbers))]
