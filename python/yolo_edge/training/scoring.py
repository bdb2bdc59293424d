"""The rows of a run's history."""

import time

import torch
from torch import Tensor

from yolo_edge.models import YoloV5
from yolo_edge.training.batches import Batches
from yolo_edge.training.image_store import ImageStore
from yolo_edge.training.loss import PARTS, DetectionLoss
from yolo_edge.training.options import TrainOptions
from yolo_edge.training.processes import Processes
from yolo_edge.training.run import Row
from yolo_edge.training.validation import validate


def training_row(epoch: int, losses: Tensor, learning_rate: float, seconds: float) -> Row:
    return {
        "epoch": epoch,
        **{f"{part}_loss": loss for part, loss in zip(PARTS, losses.tolist(), strict=True)},
        "learning_rate": learning_rate,
        "seconds": seconds,
    }


def scored(row: Row, model: YoloV5, validation: ImageStore, batch: int) -> Row:
    """The row with the model's validation scores, and the time that they took."""
    started = time.perf_counter()
    metrics = validate(model, validation, batch)
    scores = {key: getattr(metrics, key) for key in ("precision", "recall", "map50", "map")}
    return {**row, **scores, "seconds": row["seconds"] + time.perf_counter() - started}


def starting_row(
    model: YoloV5,
    stores: tuple[ImageStore, ImageStore],
    options: TrainOptions,
    processes: Processes,
) -> Row:
    """Epoch 0. Its losses are those of the first batch."""
    network = model.fused().to(processes.device)
    images, matches = Batches(stores[0], network, options, processes).first()
    with torch.no_grad():
        loss = DetectionLoss(network, options.imgsz, options.box_loss)
        losses = loss(network.logits(images), matches)
    return scored(training_row(0, losses, 0.0, 0.0), network, stores[1], options.batch)
