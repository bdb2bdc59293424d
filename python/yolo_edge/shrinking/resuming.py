"""Finds the shrinking run that `resume` means."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from yolo_edge import checks
from yolo_edge.errors import YoloEdgeError
from yolo_edge.shrinking.options import ShrinkOptions
from yolo_edge.shrinking.run import RECORD, ShrinkRun
from yolo_edge.terminal import say
from yolo_edge.training.resuming import run_folders


def run_to_resume(
    resume: bool | checks.PathLike,
    output: Path,
    inputs: Mapping[str, str],
    given: Mapping[str, Any],
) -> ShrinkRun | None:
    """None where a run is to begin. `inputs` and `given` are what the command names."""
    if resume is False or resume is None:
        return None
    folders = run_folders(output) if resume is True else [checks.path("resume", resume)]
    runs = [ShrinkRun.read(folder) for folder in reversed(folders) if (folder / RECORD).is_file()]
    if not runs and resume is True and len(inputs) == 2:
        say(f"{output} holds no run yet, so one starts from the beginning.")
        return None
    if not runs:
        raise YoloEdgeError(f"cannot resume: {folders[0] / RECORD} does not exist")
    if resume is True:  # a command whose `output` was taken ran in a numbered folder beside it
        runs = [run for run in runs if inputs.items() <= run.inputs.items()] or runs
        defaults = asdict(ShrinkOptions())
        runs = [run for run in runs if not _differences(run, {**defaults, **given})] or runs
        runs = [run for run in runs if not _differences(run, given)] or runs
    run = next((run for run in runs if not run.is_finished), runs[0])
    changed = _differences(run, given)
    if inputs.get("model", run.inputs["model"]) != run.inputs["model"]:
        changed.append(f"model={run.inputs['model']}")
    if not run.has_labels and inputs.get("data", run.inputs["data"]) != run.inputs["data"]:
        changed.append(f"data={run.inputs['data']}")
    if changed:
        raise YoloEdgeError(
            f"a resumed run keeps its options, and {run.folder} has {', '.join(changed)}"
        )
    return run


def _differences(run: ShrinkRun, given: Mapping[str, Any]) -> list[str]:
    stored = asdict(run.options)
    return [f"{key}={stored[key]}" for key, value in given.items() if stored[key] != value]
