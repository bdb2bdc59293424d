"""One stage: a short run that prunes, and then a longer one in which the smaller model recovers."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

from yolo_edge.data import Dataset
from yolo_edge.errors import blame
from yolo_edge.models import YoloV5, checkpoint, load
from yolo_edge.shrinking.cost import predicted_time
from yolo_edge.shrinking.distillation import Distillation
from yolo_edge.shrinking.options import ShrinkOptions
from yolo_edge.shrinking.pruning import Pruning
from yolo_edge.shrinking.run import ROUNDING
from yolo_edge.tables import counted
from yolo_edge.terminal import say
from yolo_edge.training import Run, TrainOptions
from yolo_edge.training.guide import Guide
from yolo_edge.training.material import image_stores
from yolo_edge.training.processes import Processes
from yolo_edge.training.trainer import Trainer, mixed_precision

_PRUNING_SHARE = 0.25
_IMAGES_BETWEEN_CHECKS = 1000  # a small dataset is gone over several times for each validation
_FEWEST_CHECKS = 12


@dataclass(frozen=True)
class StageTraining:
    """Each of the two runs has a folder of its own, and goes on from there after a kill."""

    dataset: Dataset
    options: ShrinkOptions
    processes: Processes

    def run(self, model: YoloV5, teacher: YoloV5 | None, target: float, folder: Path) -> YoloV5:
        """The model at its own `imgsz`, cut to a predicted time of `target`. It is used up."""
        images, epochs = len(self.dataset.split("train")), self.options.epochs
        passes = max(min(_IMAGES_BETWEEN_CHECKS // images, epochs // _FEWEST_CHECKS), 1)
        rounds = round(epochs / passes)
        dtype = mixed_precision(self.processes.device, self.options.amp)
        model.to(self.processes.device)
        if predicted_time(model, model.imgsz) > target * (1 + ROUNDING):
            pruning_rounds = max(round(_PRUNING_SHARE * rounds), 1)
            rounds = max(rounds - pruning_rounds, 1)
            steps = pruning_rounds * math.ceil(passes * images / self.options.batch)
            pruning = Pruning(model, teacher, dtype, passes, target, steps)
            options = self.options.for_training(model.imgsz, pruning_rounds)
            self._say("Pruning", options, passes)
            self._fit(
                model, replace(options, ema=False, close_mosaic=0), pruning, folder / "pruning"
            )
            pruning.cuts.apply(model)
        options = self.options.for_training(model.imgsz, rounds)
        self._say("Recovering", options, passes)
        guide = Distillation(model, teacher, dtype, passes)
        return self._fit(model, options, guide, folder / "recovery")

    def _fit(self, model: YoloV5, options: TrainOptions, guide: Guide, folder: Path) -> YoloV5:
        """Trains `model` in place, and returns the average of its weights."""
        run, tensors = Run(folder), None
        if self.processes.on_first(run.last.exists):
            record, tensors = checkpoint.read_training_state(run.last)
            run.history = record.get("history", [])
        stores = image_stores(self.dataset, options, self.processes)
        trainer = Trainer(model, stores, options, self.processes, run, {}, guide)
        if tensors:
            with blame(f"{run.last} is damaged", KeyError, ValueError, RuntimeError):
                trainer.restore(tensors, load(run.last))
        else:
            self.processes.on_first(trainer.save_last)
        trainer.fit()
        return self.processes.on_first(lambda: load(run.last))

    def _say(self, what: str, options: TrainOptions, passes: int) -> None:
        if self.processes.is_first:
            each = f" of {passes} passes" if passes > 1 else ""
            say(f"{what} for {counted(options.epochs, 'epoch')}{each}")
