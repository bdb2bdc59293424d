"""The training loop."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, nullcontext
from itertools import islice
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.models import YoloV5, checkpoint
from yolo_edge.terminal import progress, say
from yolo_edge.training.batches import Batches
from yolo_edge.training.feeding import Batch
from yolo_edge.training.guide import Guide
from yolo_edge.training.image_store import ImageStore
from yolo_edge.training.loss import PARTS, DetectionLoss
from yolo_edge.training.loss_monitor import LossMonitor
from yolo_edge.training.optimization import RELEARNING_STEPS, MovingAverage, Optimization
from yolo_edge.training.options import TrainOptions
from yolo_edge.training.processes import Processes
from yolo_edge.training.run import Row, Run, TensorBoardLog
from yolo_edge.training.scoring import scored, training_row
from yolo_edge.training.start import frozen_parts

OUT_OF_MEMORY = "the GPU is out of memory; lower `batch` or `imgsz`"


class Trainer:
    """`record` is stored in each last checkpoint, beside the history.

    Its "refines" says that the starting model already does the job, and is to be changed gently.
    """

    def __init__(
        self,
        model: YoloV5,
        stores: tuple[ImageStore, ImageStore],
        options: TrainOptions,
        processes: Processes,
        run: Run,
        record: dict[str, Any],
        guide: Guide | None = None,
    ) -> None:
        self._guide = guide = guide or Guide()
        self._options, self._processes, self._run, self._record = options, processes, run, record
        self.batches = Batches(stores[0], model, options, processes, guide.passes)
        self._validation = stores[1]
        self._model = model.to(processes.device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
        for part in frozen_parts(model, options.freeze):
            part.eval().requires_grad_(False)
        self._norms = [part for part in model.modules() if isinstance(part, torch.nn.BatchNorm2d)]
        steps, refines = options.epochs * len(self.batches), bool(record.get("refines"))
        # The average smooths BatchNorm's statistics too. Smoothed twice, they would lag behind.
        for norm in self._norms if options.ema else ():
            norm.momentum = 0.25
        # They would move to the new images faster than a short run's weights could follow.
        if refines and steps < RELEARNING_STEPS:
            self._hold_statistics()
        self._network = processes.wrap(model)
        self._loss = DetectionLoss(model, options.imgsz, options.box_loss)
        self._dtype = mixed_precision(processes.device, options.amp)
        is_half = self._dtype == torch.float16
        self._optimization = Optimization(model, options, steps, is_half, refines, guide)
        self._average = MovingAverage(model, options.ema)

    def fit(self) -> None:
        with blame(OUT_OF_MEMORY, torch.OutOfMemoryError):
            self._fit()

    def _fit(self) -> None:
        first, remaining = self._processes.is_first, self._options.epochs - self._run.epochs_done
        with (
            closing(TensorBoardLog(self._run.folder)) if first else nullcontext() as events,
            progress("Training", remaining * len(self.batches), shown=first) as advance,
            closing(self.batches.from_epoch(self._run.epochs_done)) as batches,
        ):
            if events and self._run.history and not self._run.epochs_done:
                events.add(self._run.history[0])
                say(_summary(self._run.history[0], self._options.epochs))
            while not self._run.is_finished(self._options):
                row = self._train_epoch(self._run.epochs_done, batches, advance)
                self._run.history.append(self._processes.on_first(lambda: self._score(row)))  # noqa: B023
                self._processes.on_first(self._save)
                if events:
                    events.add(self._run.history[-1])
                    say(_summary(self._run.history[-1], self._options.epochs))

    def step(self, batch: Batch, number: int) -> Tensor:
        """Changes the weights, and returns the loss's `PARTS`. It does not wait for a GPU."""
        images = batch.images
        with torch.autocast(images.device.type, self._dtype, enabled=self._dtype is not None):
            logits = self._network(images)
        parts = self._guide.loss(self._loss, images, logits, batch.matches)
        self._optimization.step(parts.sum(), number)
        self._average.update(number)
        return self._processes.mean(parts.detach())

    def save_start(self) -> None:
        if self._run.history:
            self._run.write_history()
        self.save_last()

    def save_last(self) -> None:
        """Its model is the average; the weights being trained are stored beside it."""
        tensors = {f"model/{name}": value for name, value in self._model.state_dict().items()}
        tensors |= {
            f"optimizer/{name}": value for name, value in self._optimization.state().items()
        }
        tensors |= {f"guide/{name}": value for name, value in self._guide.state().items()}
        state = {**self._record, "history": self._run.history}
        checkpoint.save(self._average.model, self._run.last, state, tensors)

    def restore(self, tensors: dict[str, Tensor], average: YoloV5) -> None:
        """From a last checkpoint's training tensors, and its model."""

        def under(prefix: str) -> dict[str, Tensor]:
            return {k.removeprefix(prefix): v for k, v in tensors.items() if k.startswith(prefix)}

        self._average.model.load_state_dict(average.state_dict())
        self._model.load_state_dict(under("model/"))
        self._optimization.restore(under("optimizer/"))
        self._guide.restore(under("guide/"))

    def _hold_statistics(self) -> None:
        for norm in self._norms:
            norm.eval()

    def _train_epoch(
        self, epoch: int, batches: Iterator[Batch], advance: Callable[[str], None]
    ) -> Row:
        started, losses, steps = time.perf_counter(), LossMonitor(), len(self.batches)
        if self._options.uses_mosaic(0) and not self._options.uses_mosaic(epoch):
            # Single images have more padding, and the statistics would jump just before the end.
            self._hold_statistics()
        for step, batch in enumerate(islice(batches, steps), epoch * steps):
            losses.add(self.step(batch, step))
            if not losses.is_finite():
                break
            advance(f"epoch {epoch + 1}, loss {losses.newest.sum():.3f}")
        losses.read_all()
        if not losses.is_finite():
            raise self._diverged(f"the loss is not finite in epoch {epoch + 1}")
        if not self._model.is_finite():
            raise self._diverged(f"the weights are not finite after epoch {epoch + 1}")
        rate = self._optimization.rate(step)
        return training_row(epoch + 1, losses.totals / steps, rate, time.perf_counter() - started)

    def _score(self, row: Row) -> Row:
        return scored(row, self._average.model, self._validation, self._options.batch)

    def _save(self) -> None:
        """The last checkpoint goes last: a run killed before it repeats the epoch and the rest."""
        if self._run.best_row is self._run.history[-1]:
            checkpoint.save(self._average.model, self._run.best)
        self._run.write_history()
        self.save_last()

    def _diverged(self, what: str) -> YoloEdgeError:
        return YoloEdgeError(
            f"{what}; {self._run.last} is from before that. Try a lower learning_rate, or amp=False"
        )


def mixed_precision(device: torch.device, wanted: bool | None) -> torch.dtype | None:
    if wanted is False:
        return None
    if device.type == "cuda":
        has_bf16 = torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.bfloat16 if has_bf16 else torch.float16
    return torch.bfloat16 if wanted or (device.type == "cpu" and cpu_has_bf16()) else None


def cpu_has_bf16() -> bool:
    """Emulated bf16 is many times slower than float32."""
    info = Path("/proc/cpuinfo")
    return info.exists() and bool({"avx512_bf16", "amx_bf16"} & set(info.read_text().split()))


def _summary(row: Row, epochs: int) -> str:
    loss = sum(row[f"{part}_loss"] for part in PARTS)
    return (
        f"epoch {row['epoch']:>{len(str(epochs))}}/{epochs}  loss {loss:.4f}  "
        f"mAP50 {row['map50']:.3f}  mAP50-95 {row['map']:.3f}  {row['seconds']:.1f} s"
    )
