"""The two large cuts, which are tried out whole: a smaller input, and a detection level less."""

import math
from copy import deepcopy

import numpy as np
import torch

from yolo_edge.data import Dataset
from yolo_edge.models import YoloV5
from yolo_edge.training import anchors
from yolo_edge.training.image_store import ImageStore
from yolo_edge.training.validation import validate

_BATCH = 16
# The share of mAP that halving the pixels may cost, before retraining wins most of it back.
_LOSS_FOR_EACH_HALVING = 0.12
_NEGLIGIBLE_LOSS = 0.01
_INPUT_SHARE = 0.55  # of the speed-up, as a power of it: pruning does the rest
_SMALL_OBJECTS, _LEAST_OBJECT_SIDE = 0.1, 12
_LEVEL_LOSS, _LEVEL_RECALL_LOSS = 0.002, 0.005


def validation_map(model: YoloV5, dataset: Dataset, imgsz: int) -> float:
    return validate(model, ImageStore(dataset.split("val"), imgsz, 0), _BATCH).map


def size_by_accuracy(start: YoloV5, dataset: Dataset, speedup: float, least: int) -> int:
    """The smallest input that the data bears. Unless it costs nothing, it does only its share."""
    before = validation_map(start, dataset, start.imgsz)
    for size in range(least, start.imgsz, start.size_step):
        halvings = 2 * math.log2(start.imgsz / size)
        if halvings > math.log2(speedup):
            continue
        is_its_share = halvings <= _INPUT_SHARE * math.log2(speedup)
        allowed = _LOSS_FOR_EACH_HALVING * halvings if is_its_share else _NEGLIGIBLE_LOSS
        if validation_map(start, dataset, size) >= before * (1 - allowed):
            return size
    return start.imgsz


def size_by_objects(start: YoloV5, dataset: Dataset, least: int) -> int:
    """The smallest input at which few of any class's objects are tiny.

    Against its own boxes a model seems perfect at its own size, so accuracy cannot decide.
    """
    samples = dataset.split("train")
    sides = np.concatenate([np.sqrt(s.area) / max(s.height, s.width) for s in samples])
    class_id = np.concatenate([sample.class_id for sample in samples])
    small = min(np.quantile(sides[class_id == index], _SMALL_OBJECTS) for index in set(class_id))
    steps = math.ceil(_LEAST_OBJECT_SIDE / max(small, 1e-6) / start.size_step)
    return min(max(steps * start.size_step, least), start.imgsz)


def idle_levels(model: YoloV5, dataset: Dataset) -> list[int]:
    """The strides of outer levels whose boxes add nothing, in the order to drop them."""
    sizes = anchors.box_sizes(dataset.split("train"), model.imgsz, np.random.default_rng(0))
    least_recall = _recall(sizes, model, model.strides) - _LEVEL_RECALL_LOSS
    least_map = (1 - _LEVEL_LOSS) * validation_map(model, dataset, model.imgsz)
    # Without its finest level, a dense block would have nothing to split.
    has_finest = model.strides[0] == model.spec.strides[0] and model.spec.block != "csp-dense"
    candidates = [model.strides[-1], model.strides[0]] if has_finest else [model.strides[-1]]
    idle: list[int] = []
    for stride in candidates:
        others = tuple(other for other in model.strides if other not in (*idle, stride))
        if not others or _recall(sizes, model, others) < least_recall:
            continue
        if validation_map(_silenced(model, others), dataset, model.imgsz) >= least_map > 0:
            idle.append(stride)
    return idle


def _recall(sizes: torch.Tensor, model: YoloV5, strides: tuple[int, ...]) -> float:
    levels = [model.strides.index(stride) for stride in strides]
    return anchors.coverage(sizes, model.anchors.cpu()[levels]).best_possible_recall


def _silenced(model: YoloV5, strides: tuple[int, ...]) -> YoloV5:
    """A copy in which only these levels report boxes."""
    copy = deepcopy(model)
    for stride, conv in zip(copy.strides, copy.head.convs, strict=True):
        if stride not in strides:
            conv.get_parameter("bias").detach().fill_(-1e4)
    return copy
