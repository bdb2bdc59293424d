"""The processes of a run: one, or those that `torchrun` started."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

import torch
from torch import Tensor, distributed, nn

from yolo_edge import checks
from yolo_edge.errors import YoloEdgeError
from yolo_edge.models.devices import choose_device

T = TypeVar("T")
# The others wait while the first process validates.
_TIMEOUT = timedelta(hours=3)


@dataclass(frozen=True)
class Processes:
    device: torch.device
    rank: int = 0
    count: int = 1
    workers: int | None = None
    """That build batches for each of them; None to choose by the machine."""

    @property
    def is_first(self) -> bool:
        return self.rank == 0

    def on_first(self, function: Callable[[], T]) -> T:
        """Runs it in the first process, and gives all of them its result or its error."""
        if self.count == 1:
            return function()
        outcome: list[Any] = [None]
        if self.is_first:
            try:
                outcome[0] = function()
            except YoloEdgeError as error:
                outcome[0] = error
        distributed.broadcast_object_list(outcome)
        if isinstance(outcome[0], YoloEdgeError):
            raise outcome[0]
        result: T = outcome[0]
        return result

    def mean(self, values: Tensor) -> Tensor:
        if self.count > 1:
            distributed.all_reduce(values)
        return values / self.count

    def wrap(self, model: nn.Module) -> nn.Module:
        if self.count == 1:
            return model
        devices = [self.device] if self.device.type == "cuda" else None
        return nn.parallel.DistributedDataParallel(model, devices)


@contextmanager
def joined(device_name: str | None, workers: int | None) -> Iterator[Processes]:
    if workers is not None:
        workers = checks.integer("workers", workers, 0, 256)
    device = choose_device(device_name)
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        yield Processes(device, workers=workers)
        return
    if device.type == "cuda":
        device = choose_device(os.environ.get("LOCAL_RANK", "0"))
        torch.cuda.set_device(device)
    owns_group = not distributed.is_initialized()
    if owns_group:
        distributed.init_process_group(
            "nccl" if device.type == "cuda" else "gloo", timeout=_TIMEOUT
        )
    try:
        yield Processes(device, distributed.get_rank(), distributed.get_world_size(), workers)
    finally:
        if owns_group:
            distributed.destroy_process_group()
