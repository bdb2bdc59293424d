"""Takes a run through its stages: prepares each one's model, trains it, and scores it."""

import math
import shutil
from dataclasses import dataclass, replace
from functools import partial

from yolo_edge.data import Dataset
from yolo_edge.errors import YoloEdgeError
from yolo_edge.models import YoloV5, checkpoint, load
from yolo_edge.models.structure import drop_level
from yolo_edge.shrinking import choices
from yolo_edge.shrinking.cost import multiply_adds, predicted_time
from yolo_edge.shrinking.cuts import least_time
from yolo_edge.shrinking.options import ShrinkOptions
from yolo_edge.shrinking.run import ROUNDING, ShrinkRun, Stage
from yolo_edge.shrinking.schedule import Step, next_step
from yolo_edge.shrinking.stage import StageTraining
from yolo_edge.terminal import say
from yolo_edge.training.image_store import ImageStore
from yolo_edge.training.processes import Processes
from yolo_edge.training.validation import validate

_LEAST_SIZE_STEPS = 3


def check_speedup(model: YoloV5, options: ShrinkOptions) -> None:
    if options.speedup is not None:
        most = predicted_time(model, model.imgsz) / least_time(model, _least_size(model, options))
        if options.speedup > most:
            raise YoloEdgeError(
                f"speedup is {options.speedup:g}, but with every cut made this model is only "
                f"{most:.2f} times as fast"
            )


def _least_size(model: YoloV5, options: ShrinkOptions) -> int:
    step = model.size_step
    steps = math.ceil((options.min_imgsz or _LEAST_SIZE_STEPS * step) / step)
    return min(steps * step, model.imgsz)


@dataclass(frozen=True)
class Ladder:
    """`start` is stage 0."""

    run: ShrinkRun
    start: YoloV5
    dataset: Dataset
    processes: Processes

    def climb(self) -> None:
        if not self.run.stages:
            self._add(self.start)
        while step := next_step(self.run):
            number = len(self.run.stages)
            model, speedup = self.processes.on_first(partial(self._prepare, step))
            if step.speedup > step.base.predicted_speedup >= speedup * (1 - ROUNDING):
                return  # nothing is left to cut
            self._say(f"Stage {number}: {speedup:.1f} times as fast, at an input of {model.imgsz}")
            target = predicted_time(self.start, self.start.imgsz) / speedup
            rate = step.rate_share * self.run.options.learning_rate
            options = replace(self.run.options, learning_rate=rate)
            training = StageTraining(self.dataset, options, self.processes)
            folder = self.run.folder / f"stage-{number}"
            self._add(training.run(model, self._teacher(model.imgsz), target, folder))
            self.processes.on_first(partial(shutil.rmtree, folder, ignore_errors=True))

    def _prepare(self, step: Step) -> tuple[YoloV5, float]:
        """The model with its input size and levels chosen, and the speed-up to prune it to."""
        model = load(self.run.checkpoint(step.base.number))
        if step.speedup == step.base.predicted_speedup:
            return model, step.speedup
        model.imgsz = min(self._size_for(step.speedup), model.imgsz)
        while self.run.options.speedup and model.imgsz > self._least_size():
            if self._speedup_of(least_time(model, model.imgsz)) >= step.speedup:
                break
            model.imgsz -= model.size_step
        for stride in choices.idle_levels(model.to(self.processes.device), self.dataset):
            drop_level(model, stride)
            say(f"The detection level at stride {stride} finds nothing of its own, and is dropped.")
        uncut = self._speedup_of(predicted_time(model, model.imgsz))
        if self._adapts() and model.imgsz < self.start.imgsz:
            return model.cpu(), uncut
        most = self._speedup_of(least_time(model, model.imgsz))
        return model.cpu(), min(max(step.speedup, uncut), most)

    def _size_for(self, speedup: float) -> int:
        if self.run.has_labels:
            start = self.start.to(self.processes.device)
            return choices.size_by_accuracy(start, self.dataset, speedup, self._least_size())
        size = choices.size_by_objects(self.start, self.dataset, self._least_size())
        # The input alone must not overshoot what was asked for, or a step back from a miss.
        if wanted := self.run.options.speedup or (speedup if len(self.run.stages) > 1 else None):
            steps = math.ceil(self.start.imgsz / math.sqrt(wanted) / self.start.size_step)
            size = max(size, steps * self.start.size_step)
        return size

    def _least_size(self) -> int:
        return _least_size(self.start, self.run.options)

    def _adapts(self) -> bool:
        """Without labels, the first stage only learns the scene at its new size, if more follow."""
        is_first = len(self.run.stages) == 1
        return not self.run.has_labels and is_first and self.run.options.stages > 1

    def _teacher(self, imgsz: int) -> YoloV5 | None:
        """Without labels, at a smaller input, it is the first stage, which has learnt that size."""
        if self.run.has_labels or imgsz == self.start.imgsz:
            return self.start
        has_learnt = len(self.run.stages) > 1 and self.run.stages[1].imgsz == imgsz
        return load(self.run.checkpoint(1)) if has_learnt else None

    def _speedup_of(self, time: float) -> float:
        return predicted_time(self.start, self.start.imgsz) / time

    def _add(self, model: YoloV5) -> None:
        stage = self.processes.on_first(lambda: self._describe(model))
        self.run.stages.append(stage)
        if stage.number:
            self.processes.on_first(
                lambda: checkpoint.save(model, self.run.checkpoint(stage.number))
            )
        self.processes.on_first(self.run.save)

    def _describe(self, model: YoloV5) -> Stage:
        network = model.fused().to(self.processes.device)
        scores = {}
        for split in set(self.dataset.splits) - {"train"}:
            samples = self.dataset.split(split)
            if any(sample.objects.any() for sample in samples):
                store = ImageStore(samples, model.imgsz, budget=0)
                scores[split] = validate(network, store, self.run.options.batch)
        return Stage(
            number=len(self.run.stages),
            imgsz=model.imgsz,
            parameters=sum(parameter.numel() for parameter in model.parameters()),
            multiply_adds=multiply_adds(model, model.imgsz),
            predicted_speedup=self._speedup_of(predicted_time(model, model.imgsz)),
            map=scores["val"].map,
            f1=scores["val"].f1,
            test_map=scores["test"].map if "test" in scores else None,
        )

    def _say(self, text: str) -> None:
        if self.processes.is_first:
            say(text)
