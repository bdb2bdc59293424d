"""A run's batches. Each depends only on the seed and its place in the run, for resuming."""

import math
from collections.abc import Generator, Iterator
from typing import NamedTuple

import numpy as np
import torch

from yolo_edge.models import YoloV5
from yolo_edge.training import feeding
from yolo_edge.training.assignment import Assigner
from yolo_edge.training.feeding import Batch
from yolo_edge.training.image_store import ImageStore
from yolo_edge.training.mosaic import Augmenter, Example
from yolo_edge.training.options import TrainOptions
from yolo_edge.training.processes import Processes


class _Draw(NamedTuple):
    """What to build one example from."""

    epoch: int
    place: int
    """In the epoch."""
    image: int


class Batches:
    """An epoch goes over the images `passes` times. Labels are assigned to `model`'s anchors."""

    def __init__(
        self,
        store: ImageStore,
        model: YoloV5,
        options: TrainOptions,
        processes: Processes,
        passes: int = 1,
    ) -> None:
        self._passes = passes
        self._store, self._options, self._processes = store, options, processes
        self._augmenter = Augmenter(store, options)
        self._assigner = Assigner(model, options.imgsz)

    def __len__(self) -> int:
        """In one epoch."""
        return math.ceil(self._passes * len(self._store) / self._options.batch)

    def from_epoch(self, first: int) -> Generator[Batch, None, None]:
        """This process's share of each batch, on its device, to the end of the run.

        Workers go on into the next epoch while the last one is validated. Close it to end them.
        """
        share = self._options.batch // self._processes.count
        workers = feeding.worker_count(self._processes, 3 * share * self._options.imgsz**2)
        return feeding.feed(self._build, self._draws(first), self._processes.device, workers)

    def first(self) -> Batch:
        return next(feeding.feed(self._build, self._draws(0), self._processes.device, workers=0))

    def example(self, epoch: int, place: int, index: int) -> Example:
        rng = np.random.default_rng([self._options.seed, epoch, place + 1])
        if self._options.uses_mosaic(epoch):
            return self._augmenter.mosaic(index, rng)
        return self._augmenter.single(index, rng)

    def _draws(self, first_epoch: int) -> Iterator[list[_Draw]]:
        size, processes = self._options.batch, self._processes
        for epoch in range(first_epoch, self._options.epochs):
            rng = np.random.default_rng([self._options.seed, epoch])
            order = np.concatenate([rng.permutation(len(self._store)) for _ in range(self._passes)])
            for start in range(0, len(order), size):
                places = range(start + processes.rank, start + size, processes.count)
                # The last batch is filled up from the start, so that all have one size.
                yield [_Draw(epoch, place, int(order[place % len(order)])) for place in places]

    def _build(self, draws: list[_Draw]) -> Batch:
        side = self._options.imgsz
        images = feeding.empty_images((len(draws), side, side, 3))
        targets = []
        for number, draw in enumerate(draws):
            image, xyxy, class_id = self.example(*draw)
            images.numpy()[number] = image
            low, high = xyxy[:, :2], xyxy[:, 2:]
            numbers = np.full(len(xyxy), number)
            targets.append(np.column_stack([numbers, class_id, (low + high) / 2, high - low]))
        return Batch(images, self._assigner(torch.from_numpy(np.concatenate(targets)).float()))
