"""An epoch's batches. Each depends only on the seed, the epoch and its place, for resuming."""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from yolo_edge.parallel import map_in_order
from yolo_edge.training.image_store import ImageStore
from yolo_edge.training.mosaic import Augmenter, Example
from yolo_edge.training.options import TrainOptions
from yolo_edge.training.processes import Processes


class Batches:
    """An epoch goes over the images `passes` times."""

    def __init__(
        self, store: ImageStore, options: TrainOptions, processes: Processes, passes: int = 1
    ) -> None:
        self._passes = passes
        self._store, self._options, self._processes = store, options, processes
        self._augmenter = Augmenter(store, options)

    def __len__(self) -> int:
        return math.ceil(self._passes * len(self._store) / self._options.batch)

    def epoch(self, epoch: int) -> Iterator[tuple[Tensor, Tensor]]:
        """This process's share: RGB images in 0..1, and targets as `assign` takes them."""
        count, device = len(self) * self._options.batch, self._processes.device
        rng = np.random.default_rng([self._options.seed, epoch])
        order = np.concatenate([rng.permutation(len(self._store)) for _ in range(self._passes)])
        # The last batch is filled up from the start, so that all have one size.
        draws = np.column_stack([np.arange(count), np.resize(order, count)])
        shares = draws.reshape(len(self), -1, 2)[:, self._processes.rank :: self._processes.count]
        # On a CPU the cores are busy with the network, and more threads would only get in its way.
        mapper = map if device.type == "cpu" else map_in_order
        for images, targets in mapper(partial(self._batch, epoch), shares):
            yield images.to(device).permute(0, 3, 1, 2).float().div_(255), targets.to(device)

    def example(self, epoch: int, place: int, index: int) -> Example:
        rng = np.random.default_rng([self._options.seed, epoch, place + 1])
        if self._options.uses_mosaic(epoch):
            return self._augmenter.mosaic(index, rng)
        return self._augmenter.single(index, rng)

    def _batch(self, epoch: int, draws: NDArray[np.int64]) -> tuple[Tensor, Tensor]:
        examples = [self.example(epoch, place, index) for place, index in draws.tolist()]
        images = np.empty((len(examples), *examples[0].image.shape), np.uint8)
        targets = []
        for number, (image, xyxy, class_id) in enumerate(examples):
            for channel in range(3):  # several times faster than a reversed copy
                images[number, ..., channel] = image[..., 2 - channel]
            low, high = xyxy[:, :2], xyxy[:, 2:]
            numbers = np.full(len(xyxy), number)
            targets.append(np.column_stack([numbers, class_id, (low + high) / 2, high - low]))
        return torch.from_numpy(images), torch.from_numpy(np.concatenate(targets)).float()
