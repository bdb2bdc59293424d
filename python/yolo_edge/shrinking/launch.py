"""`shrink`: sets a run up, new or resumed, takes it through its stages, and reports."""

import shutil
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from yolo_edge import checks, files, limits
from yolo_edge.data import Dataset, open_dataset, open_if_labelled
from yolo_edge.errors import AccuracyError, YoloEdgeError
from yolo_edge.models import YoloV5, checkpoint, load
from yolo_edge.models.classes import with_classes
from yolo_edge.models.loading import ModelSource
from yolo_edge.ops.sizes import check_size
from yolo_edge.runtime.selection import class_indices
from yolo_edge.shrinking import report
from yolo_edge.shrinking.footage import label_footage
from yolo_edge.shrinking.ladder import Ladder, check_speedup
from yolo_edge.shrinking.material import matched, relabelled
from yolo_edge.shrinking.options import ShrinkOptions
from yolo_edge.shrinking.resuming import run_to_resume
from yolo_edge.shrinking.run import ShrinkRun
from yolo_edge.terminal import log, say
from yolo_edge.training.material import check_batch_norm, fingerprint, image_stores
from yolo_edge.training.processes import Processes, joined

_FOOTAGE = "footage"
Data = Dataset | checks.PathLike


def shrink(
    model: ModelSource | None = None,
    data: Data | None = None,
    *,
    output: checks.PathLike = "runs/shrink",
    resume: bool | checks.PathLike = False,
    device: str | None = None,
    workers: int | None = None,
    **options: Any,
) -> ShrinkRun:
    """Prunes a trained model in stages. `options` are the fields of `ShrinkOptions`.

    If no stage is accurate enough, it raises `AccuracyError`. The stages and their table are kept.

    Args:
        model: A checkpoint, a published name or a model. It is left as it is.
        data: What `open_dataset` takes; or a video or a folder of images without labels.
        output: The run's folder. If an earlier run is there, a numbered one beside it is used.
        resume: A run's folder to go on with; True for this command's own, at or beside `output`.
        device: By default CUDA when present. Under `torchrun`, each process takes its own GPU.
        workers: Processes that build batches. By default up to 12 for a GPU, and none for a CPU.
    """
    folder, inputs = checks.path("output", output), _inputs(model, data)
    settings = checks.build(ShrinkOptions, _with_listed_classes(options))
    given = {key: getattr(settings, key) for key in options}
    with (
        joined(device, workers) as processes,
        torch.random.fork_rng(devices=[]),
        torch.enable_grad(),
        ExitStack() as locks,
    ):
        earlier = processes.on_first(lambda: run_to_resume(resume, folder, inputs, given))
        if earlier is not None:
            run = earlier
            processes.on_first(lambda: locks.enter_context(files.locked(run.folder)))
        elif model is None or data is None:
            raise YoloEdgeError("shrink needs `model` and `data`, or a run to `resume`")
        else:
            # Opened once, so that its warnings are given once.
            data = source = open_if_labelled(data) or data
            new = ShrinkRun(folder, settings, inputs)
            run = processes.on_first(lambda: _begin(new, model, source, processes, locks))
        ladder = _ladder(run, data, processes)
        if not run.is_finished:
            ladder.climb()
        return processes.on_first(lambda: _finish(ladder.run, ladder.dataset))


def _inputs(model: ModelSource | None, data: Data | None) -> dict[str, str]:
    inputs = {}
    if model is not None:
        inputs["model"] = (
            model.name if isinstance(model, YoloV5) else str(checks.path("the model", model))
        )
    if data is not None:
        path = data.path if isinstance(data, Dataset) else checks.path("data", data)
        inputs["data"] = str(path.absolute())
    return inputs


def _with_listed_classes(options: dict[str, Any]) -> dict[str, Any]:
    """As they will be read back from the run's record."""
    classes = options.get("classes")
    if classes is None:
        return options
    is_one = isinstance(classes, str) or not hasattr(classes, "__iter__")
    return {**options, "classes": [classes] if is_one else list(classes)}


def _begin(
    run: ShrinkRun, source: ModelSource, data: Data, processes: Processes, locks: ExitStack
) -> ShrinkRun:
    """Whatever can be refused is refused before the folder is made, except for poor footage."""
    given, options = load(source), run.options
    model = with_classes(given, range(len(given.names))).float().cpu().eval()
    model.imgsz = options.imgsz or model.imgsz
    check_size("imgsz", model.imgsz, model.size_step)
    chosen = None if options.classes is None else class_indices(model.names, options.classes)
    dataset = data if isinstance(data, Dataset) else None
    if dataset is not None:
        model = _pair(run, model, dataset, chosen, processes)
    elif not Path(run.inputs["data"]).exists():
        raise YoloEdgeError(f"cannot read {data}: no such file or folder")
    check_speedup(model, options)
    folder = files.new_folder(run.folder, claims=True)
    locks.enter_context(files.locked(folder))
    run = replace(run, folder=folder, has_labels=dataset is not None)
    if dataset is None:
        try:
            footage = Path(run.inputs["data"])
            label_footage(model, footage, chosen, folder / _FOOTAGE, str(processes.device))
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)  # it was empty, and holds nothing to resume
            raise
        model = _pair(run, model, open_dataset(folder / _FOOTAGE), chosen, processes)
        if options.max_accuracy_loss not in (None, 100):
            log.warning("without labels, min_agreement decides, and max_accuracy_loss is not used")
    elif chosen is None and len(model.names) < len(given.names):
        log.warning("keeping only the classes that have labels: %s", ", ".join(model.names))
    model.name, model.origin = folder.resolve().name, f"{given.name}, from {given.origin}"
    checkpoint.save(model, run.checkpoint(0))
    run.save()
    say(f"Shrinking on {processes.device}, in {folder}")
    return run


def _pair(
    run: ShrinkRun, model: YoloV5, dataset: Dataset, chosen: list[int] | None, processes: Processes
) -> YoloV5:
    """The model with the classes that are kept. The run notes how they pair with the dataset's."""
    model, run.class_indices = matched(model, dataset, chosen)
    kept = relabelled(dataset, model.names, run.class_indices)
    run.inputs["fingerprint"] = _fingerprint(model, kept, run.options, processes)
    return model


def _ladder(run: ShrinkRun, data: Data | None, processes: Processes) -> Ladder:
    place = (data or run.inputs["data"]) if run.has_labels else run.folder / _FOOTAGE
    start, whole = load(run.checkpoint(0)), open_dataset(place)
    dataset = relabelled(whole, start.names, run.class_indices)
    if _fingerprint(start, dataset, run.options, processes) != run.inputs["fingerprint"]:
        raise YoloEdgeError(f"{dataset.path} is not the data that {run.folder} began with")
    return Ladder(run, start, dataset, processes)


def _fingerprint(
    model: YoloV5, dataset: Dataset, options: ShrinkOptions, processes: Processes
) -> str:
    """Also refuses data and options that cannot be trained with."""
    training = options.for_training(model.imgsz, options.epochs)
    check_batch_norm(model, training, processes)
    return fingerprint(dataset, image_stores(dataset, training, processes))


def _finish(run: ShrinkRun, dataset: Dataset) -> ShrinkRun:
    if not run.is_finished:
        report.measure(run, dataset)
        report.save(run)
        if best := run.best_stage:
            content = files.read_bytes(run.checkpoint(best.number), limits.MODEL_BYTES)
            files.write(run.best, content)
        run.is_finished = True
        run.save()
    say(report.as_text(run))
    if not run.has_labels:
        say(
            "The labels were model-labelled, so these scores show agreement with the starting "
            "model, not accuracy. The result is only for scenes like this footage."
        )
    if run.best_stage is None:
        raise AccuracyError(_why_none_fits(run))
    say(f"Best: stage {run.best_stage.number}, {run.best}")
    return run


def _why_none_fits(run: ShrinkRun) -> str:
    if len(run.stages) == 1:
        return "this model has nothing left to cut"
    if not run.is_fast_enough(run.stages[-1]):
        reached = run.stages[-1].predicted_speedup
        return f"no stage is more than {reached:.2f} times as fast. They are kept in {run.folder}"
    if run.has_labels:
        limit = f"within max_accuracy_loss ({run.options.allowed_loss:g} points) of the start"
    else:
        limit = f"within min_agreement ({run.options.needed_agreement:g}) of the start"
    return (
        f"no stage is {limit}, so there is no best model. Allow more, ask for a small `speedup`, "
        f"or train for more `epochs`. The stages are kept in {run.folder}"
    )
