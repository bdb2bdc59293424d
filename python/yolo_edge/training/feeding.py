"""Builds batches in worker processes, and copies them to the device without waiting for it."""

import os
import shutil
from collections.abc import Callable, Generator, Iterable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset, get_worker_info

from yolo_edge.errors import YoloEdgeError
from yolo_edge.extras import needs
from yolo_edge.parallel import usable_cores
from yolo_edge.terminal import log
from yolo_edge.training.assignment import Matches
from yolo_edge.training.processes import Processes

with needs("cv2"):
    import cv2

Job = TypeVar("Job")
_MOST_WORKERS = 12
_BATCHES_AHEAD = 2  # for each worker
_SHARED_MEMORY = Path("/dev/shm")


class Batch(NamedTuple):
    images: Tensor
    """RGB. As built, uint8 and channels last; as fed, (batch, 3, side, side) in 0..1."""
    matches: Matches


def worker_count(processes: Processes, batch_bytes: int) -> int:
    """As asked or, by default, what the spare cores allow; but no more than shared memory holds."""
    on_this_machine = int(os.environ.get("LOCAL_WORLD_SIZE", 1))
    wanted = processes.workers
    if wanted is None:
        spare_cores = max(usable_cores() // on_this_machine - 1, 1)
        # On a CPU the cores are busy with the network, and workers would only get in its way.
        wanted = min(spare_cores, _MOST_WORKERS) if processes.device.type == "cuda" else 0
    if not wanted or not _SHARED_MEMORY.is_dir():
        return wanted
    free = shutil.disk_usage(_SHARED_MEMORY).free // on_this_machine
    fitting = free // ((_BATCHES_AHEAD + 1) * batch_bytes)
    if fitting < wanted:
        log.warning(
            f"{_SHARED_MEMORY} has room for the batches of {fitting} of {wanted} workers, so "
            "training may be slower. In Docker, raise --shm-size"
        )
    return min(wanted, fitting)


def empty_images(shape: tuple[int, ...]) -> Tensor:
    """In a worker it lies in shared memory from the start, which spares a copy."""
    if get_worker_info() is None:
        return torch.empty(shape, dtype=torch.uint8)
    storage = torch.UntypedStorage._new_shared(torch.Size(shape).numel())
    return torch.empty(0, dtype=torch.uint8).set_(storage).view(shape)


def feed(
    build: Callable[[Job], Batch], jobs: Iterable[Job], device: torch.device, workers: int
) -> Generator[Batch, None, None]:
    """The batch of each job, in order. Without workers, this process builds them."""
    on_cuda = device.type == "cuda"
    loader = DataLoader(
        _Builder(build),
        batch_size=None,
        sampler=jobs,
        num_workers=workers,
        prefetch_factor=_BATCHES_AHEAD if workers else None,
        pin_memory=on_cuda,
        # Any other way of starting would run the user's script again, and share no images.
        multiprocessing_context="fork" if workers else None,
        worker_init_fn=lambda _: cv2.setNumThreads(0),
        generator=torch.Generator(),  # so that the global one is left as it is
    )
    copying = torch.cuda.Stream(device) if on_cuda else None
    for batch in loader:
        if isinstance(batch, YoloEdgeError):
            raise batch
        images = _copy_beside_step(batch.images, copying) if copying else batch.images.to(device)
        yield Batch(images.permute(0, 3, 1, 2) / 255, batch.matches.to(device))


def _copy_beside_step(images: Tensor, copying: torch.cuda.Stream) -> Tensor:
    """On a stream of its own, the copy runs while the GPU still computes the step before."""
    computing = torch.cuda.current_stream(copying.device)
    with torch.cuda.stream(copying):
        copy = images.to(copying.device, non_blocking=True)
    computing.wait_stream(copying)
    copy.record_stream(computing)
    return copy


class _Builder(Dataset[Batch | YoloEdgeError]):
    def __init__(self, build: Callable[[Any], Batch]) -> None:
        self._build = build

    def __getitem__(self, job: Any) -> Batch | YoloEdgeError:
        try:
            return self._build(job)
        except YoloEdgeError as error:
            return error  # if it were raised, torch would bury its message in a traceback
