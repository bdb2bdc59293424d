"""Adaptive anchors: k-means on the box sizes, then mutation."""

import warnings
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from yolo_edge.data import Sample
from yolo_edge.extras import needs
from yolo_edge.terminal import log
from yolo_edge.training.assignment import LEAST_FIT, anchor_fit

GOOD_RECALL = 0.98
_GENERATIONS = 1000
_MOST_BOXES = 10_000
_LEAST_SIDE = 2


class Coverage(NamedTuple):
    best_possible_recall: float
    """The share of boxes that fit at least one anchor."""
    anchors_per_box: float

    def __str__(self) -> str:
        recall, matches = self
        return f"best possible recall {recall:.3f}, {matches:.2f} anchors a box"


def box_sizes(samples: Sequence[Sample], imgsz: int, rng: np.random.Generator) -> Tensor:
    """(N, 2) widths and heights at training size, jittered by 0.9 to 1.1 for each image."""
    sizes = [
        (s.xyxy[:, 2:] - s.xyxy[:, :2])[s.objects] * (imgsz / max(s.height, s.width) * jitter)
        for s, jitter in zip(samples, rng.uniform(0.9, 1.1, len(samples)), strict=True)
    ]
    return torch.from_numpy(np.concatenate(sizes)).float()


def coverage(sizes: Tensor, anchors: Tensor) -> Coverage:
    matches = anchor_fit(sizes, anchors.reshape(-1, 2)) > LEAST_FIT
    return Coverage(float(matches.any(1).float().mean()), float(matches.sum(1).float().mean()))


def adapt_anchors(sizes: Tensor, anchors: Tensor, rng: np.random.Generator) -> Tensor:
    """New anchors of the same shape, smallest first; or these, if they are good or no worse."""
    recall = coverage(sizes, anchors).best_possible_recall
    if recall > GOOD_RECALL:
        return anchors
    if tiny := int((sizes < 3).any(1).sum()):
        message = "%d of %d boxes are under 3 px at training size; a larger imgsz would help"
        log.warning(message, tiny, len(sizes))
    usable = sizes[(sizes >= _LEAST_SIDE).any(1)]
    if not len(usable):
        return anchors
    usable = usable[rng.permutation(len(usable))[:_MOST_BOXES]]
    found = _evolve(usable, _cluster(usable, anchors.numel() // 2, rng), rng)
    found = found[found.prod(1).argsort(stable=True)].view_as(anchors)
    return found if coverage(sizes, found).best_possible_recall > recall else anchors


def _cluster(sizes: Tensor, count: int, rng: np.random.Generator) -> Tensor:
    with needs("scipy"):
        from scipy.cluster.vq import kmeans

    points = sizes.double().numpy()
    spread = points.std(0)
    if len(points) >= count and spread.all():
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            centres = kmeans(points / spread, count, 30, seed=rng)[0] * spread
        if len(centres) == count:
            return torch.from_numpy(centres).float()
    # Too few distinct boxes: start from some of them, scattered.
    return torch.from_numpy(rng.choice(points, count) * rng.uniform(0.5, 2, (count, 2))).float()


def _evolve(sizes: Tensor, anchors: Tensor, rng: np.random.Generator) -> Tensor:
    def fitness(candidate: Tensor) -> float:
        best = anchor_fit(sizes, candidate).amax(1)
        return float((best * (best > LEAST_FIT)).mean())

    anchors = anchors.clamp(min=_LEAST_SIDE)
    record = fitness(anchors)
    for _ in range(_GENERATIONS):
        mutates = rng.random(anchors.shape) < 0.9
        factors = 1 + mutates * rng.normal(0, 0.1 * rng.random(), anchors.shape)
        mutant = (anchors * torch.from_numpy(factors.clip(0.3, 3)).float()).clamp(min=_LEAST_SIDE)
        if (score := fitness(mutant)) > record:
            anchors, record = mutant, score
    return anchors
