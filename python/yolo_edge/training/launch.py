"""`train`: sets a run up, new or resumed, and hands it to the trainer."""

import json
from contextlib import ExitStack
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch

from yolo_edge import checks, files
from yolo_edge.data import Dataset, open_dataset
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.models import ModelSpec, YoloV5, checkpoint, load
from yolo_edge.models.loading import ModelSource
from yolo_edge.ops.sizes import check_size
from yolo_edge.tables import counted
from yolo_edge.terminal import say
from yolo_edge.training import anchors, pictures
from yolo_edge.training.backgrounds import background_samples, pick_backgrounds, save_backgrounds
from yolo_edge.training.image_store import ImageStore
from yolo_edge.training.material import check_batch_norm, fingerprint, image_stores
from yolo_edge.training.options import TrainOptions
from yolo_edge.training.processes import Processes, joined
from yolo_edge.training.resuming import checkpoint_to_resume
from yolo_edge.training.run import Run
from yolo_edge.training.scoring import starting_row
from yolo_edge.training.start import starting_model
from yolo_edge.training.trainer import OUT_OF_MEMORY, Trainer

_SHEET_EXAMPLES = 12
_NO_BACKGROUNDS = (
    "Every training image has an object, so the model may see objects in empty scenes. Give "
    "footage without any as `backgrounds`, to reduce that here or to measure it in `evaluate`."
)


def train(
    data: Dataset | checks.PathLike | None = None,
    model: ModelSource | ModelSpec = "yolov5n",
    *,
    output: checks.PathLike = "runs/train",
    resume: bool | checks.PathLike = False,
    backgrounds: checks.PathLike | None = None,
    device: str | None = None,
    workers: int | None = None,
    **options: Any,
) -> Run:
    """Trains a detector. `options` are the fields of `TrainOptions`.

    Args:
        data: What `open_dataset` takes. A resumed run remembers its own.
        model: A published name, a checkpoint, a model, a spec or a YAML file of one.
        output: The run's folder. If an earlier run is there, a numbered one beside it is used.
        resume: A run's folder or last checkpoint to go on from; True for this command's own, at
            `output` or in a numbered folder beside it.
        backgrounds: A video or a folder of images that show none of the objects.
        device: By default CUDA when present. Under `torchrun`, each process takes its own GPU.
        workers: Processes that build batches. By default up to 12 for a GPU, and none for a CPU.
    """
    folder = checks.path("output", output)
    footage = None if backgrounds is None else checks.path("backgrounds", backgrounds).absolute()
    with (
        joined(device, workers) as processes,
        torch.random.fork_rng(devices=[]),
        torch.enable_grad(),
        ExitStack() as locks,
    ):
        command = options if data is None else {**options, **_inputs(data, model, footage)}
        find = partial(checkpoint_to_resume, resume, folder, command, can_start=data is not None)
        last = processes.on_first(find)
        if last:
            processes.on_first(lambda: locks.enter_context(files.locked(last.parent)))
            run, trainer = _resume(last, data, footage, options, processes)
        elif data is None:
            raise YoloEdgeError("train needs `data`, or a run to `resume`")
        else:
            settings = checks.build(TrainOptions, options)
            run, trainer = _begin(data, model, footage, folder, settings, processes, locks)
        trainer.fit()
        processes.on_first(lambda: _finish(run))
    return run


def _inputs(
    data: Dataset | checks.PathLike, model: ModelSource | ModelSpec, backgrounds: Path | None
) -> dict[str, str]:
    """What a run remembers of its data and its starting model."""
    path = data.path if isinstance(data, Dataset) else checks.path("data", data).absolute()
    return {
        "given_data": str(path),
        "backgrounds": str(backgrounds or ""),
        "model": model.name if isinstance(model, YoloV5) else str(model),
    }


def _begin(
    data: Dataset | checks.PathLike,
    source: ModelSource | ModelSpec,
    backgrounds: Path | None,
    output: Path,
    options: TrainOptions,
    processes: Processes,
    locks: ExitStack,
) -> tuple[Run, Trainer]:
    dataset = open_dataset(data)
    stores = image_stores(dataset, options, processes)
    torch.default_generator.manual_seed(options.seed)
    start = starting_model(source, dataset.names, options.pretrained)
    model = start.model
    check_size("imgsz", options.imgsz, model.size_step)
    check_batch_norm(model, options, processes)
    model.imgsz = int(options.imgsz)
    picked = backgrounds and processes.on_first(partial(pick_backgrounds, backgrounds, stores[0]))
    run = Run(processes.on_first(lambda: files.new_folder(output, claims=True)))
    processes.on_first(lambda: locks.enter_context(files.locked(run.folder)))
    if picked:
        processes.on_first(partial(save_backgrounds, picked, run.folder))
        stores = image_stores(dataset, options, processes, background_samples(run.folder))
    model.name = run.folder.resolve().name
    if start.known_classes:
        with blame(OUT_OF_MEMORY, torch.OutOfMemoryError):
            row = processes.on_first(lambda: starting_row(model, stores, options, processes))
        run.history.append(row)
        processes.on_first(lambda: checkpoint.save(model, run.best))
    refines = bool(run.history) and start.is_worth_keeping(run.history[0]["map50"])
    rng = np.random.default_rng(options.seed)
    sizes = anchors.box_sizes(stores[0].samples, options.imgsz, rng)
    before = anchors.coverage(sizes, model.anchors)
    # Other anchors would change the size of every box that the model has learnt.
    if options.adaptive_anchors and not refines:
        model.anchors.copy_(
            processes.on_first(lambda: anchors.adapt_anchors(sizes, model.anchors, rng))
        )
    record = {
        **_inputs(data, source, backgrounds),
        "data": str(dataset.path),
        "fingerprint": fingerprint(dataset, stores),
        "options": json.loads(json.dumps(asdict(options), default=lambda number: number.item())),
        "refines": refines,
    }
    trainer = Trainer(model, stores, options, processes, run, record)

    def introduce() -> None:
        trainer.save_start()
        after = anchors.coverage(sizes, model.anchors.cpu())
        _say_what_is_trained(stores[0], len(picked or ()), refines, run, processes)
        say(f"Anchors: {before}" + ("" if after == before else f"; adapted: {after}"))
        pictures.save_anchors(
            run.folder / "anchors.png", sizes, model.anchors.cpu(), model.strides, str(after)
        )
        examples = [
            trainer.batches.example(0, i, i % len(stores[0])) for i in range(_SHEET_EXAMPLES)
        ]
        pictures.save_examples(run.folder / "mosaic.jpg", examples, model.names)

    processes.on_first(introduce)
    return run, trainer


def _say_what_is_trained(
    training: ImageStore, backgrounds: int, refines: bool, run: Run, processes: Processes
) -> None:
    count = counted(len(training), "image")
    added = f" ({backgrounds} from the backgrounds)" if backgrounds else ""
    say(f"Training on {count}{added}, on {processes.device}, in {run.folder}")
    if all(len(sample.xyxy) for sample in training.samples):
        say(_NO_BACKGROUNDS)
    if refines:
        say("The model already knows these classes, so it keeps its anchors and changes gently.")


def _resume(
    last: Path,
    data: Dataset | checks.PathLike | None,
    backgrounds: Path | None,
    given: dict[str, Any],
    processes: Processes,
) -> tuple[Run, Trainer]:
    record, tensors = checkpoint.read_training_state(last)
    with blame(f"{last} is damaged", KeyError, TypeError):
        stored = checks.build(TrainOptions, record["options"])
        run = Run(last.parent, list(record["history"]))
        dataset = open_dataset(record["data"] if data is None else data)
    asked = asdict(checks.build(TrainOptions, {**asdict(stored), **given}))
    changed = [f"{key}={value}" for key, value in asdict(stored).items() if asked[key] != value]
    if backgrounds and str(backgrounds) != record.get("backgrounds"):
        changed.append(f"backgrounds={record.get('backgrounds') or None}")
    if changed:
        raise YoloEdgeError(
            f"a resumed run keeps its options, and this one has {', '.join(changed)}; to train "
            "further with others, pass its checkpoint as `model`"
        )
    added = background_samples(run.folder) if record.get("backgrounds") else []
    stores = image_stores(dataset, stored, processes, added)
    if fingerprint(dataset, stores) != record.get("fingerprint"):
        raise YoloEdgeError(
            f"{dataset.path} is not the data that this run began with; to go on with it, pass the "
            "run's checkpoint as `model`"
        )
    model: YoloV5 = load(last)
    trainer = Trainer(model, stores, stored, processes, run, {**record, "data": str(dataset.path)})
    with blame(f"{last} is damaged", KeyError, ValueError, RuntimeError):
        trainer.restore(tensors, average=model)
    state = "has already finished, at" if run.is_finished(stored) else "resumes after"
    processes.on_first(lambda: say(f"{run.folder} {state} epoch {run.epochs_done}"))
    return run, trainer


def _finish(run: Run) -> None:
    pictures.save_curves(run.folder / "curves.png", run.history)
    best = run.best_row
    if not best["epoch"]:
        say("No epoch scored better than the starting model, so that is kept as the best.")
    say(
        f"Best: mAP50 {best['map50']:.3f}, mAP50-95 {best['map']:.3f} in epoch {best['epoch']}: "
        f"{run.best}"
    )
