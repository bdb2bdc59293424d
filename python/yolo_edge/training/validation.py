"""Scores a model in training: batched, but through the kernels that `Detector` uses."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import torch

from yolo_edge.detections import Detections
from yolo_edge.evaluation.evaluator import DETECTOR_DEFAULTS
from yolo_edge.evaluation.metrics import Metrics, score
from yolo_edge.models.head import channels_last
from yolo_edge.models.network import YoloV5
from yolo_edge.ops import Frame, InputWriter
from yolo_edge.ops.sizes import Size, input_size
from yolo_edge.parallel import map_in_order
from yolo_edge.runtime.backends.torch import manifest_of
from yolo_edge.runtime.heads import decoder_for
from yolo_edge.runtime.selection import Selection
from yolo_edge.training.image_store import ImageStore

_OPTIONS = Selection(
    **DETECTOR_DEFAULTS, nms="greedy", beta=1, classes=None, class_agnostic=False
).for_kernels(())


def validate(model: YoloV5, store: ImageStore, batch: int) -> Metrics:
    network, found = model.fused(), {}
    for size, indices in _batches(store, model.size_step, batch):
        frames = [Frame(image) for image in map_in_order(store.__getitem__, indices)]
        results = _detect(network, frames, size)
        for index, frame, detections in zip(indices, frames, results, strict=True):
            sample = store.samples[index]
            gain = [sample.width / frame.width, sample.height / frame.height] * 2
            found[index] = replace(detections, xyxy=detections.xyxy * np.array(gain, np.float32))
    return score(store.samples, [found[index] for index in range(len(store))], model.names)


def _batches(store: ImageStore, stride: int, batch: int) -> Iterator[tuple[Size, list[int]]]:
    by_size = defaultdict(list)
    for index, sample in enumerate(store.samples):
        by_size[input_size((sample.height, sample.width), store.imgsz, stride)].append(index)
    for size, indices in by_size.items():
        for start in range(0, len(indices), batch):
            yield size, indices[start : start + batch]


def _detect(network: YoloV5, frames: list[Frame], size: Size) -> list[Detections]:
    writer, device = InputWriter("channels_last", np.uint8), network.anchors.device
    on_cuda = device.type == "cuda"
    images = torch.empty((len(frames), *size, 3), dtype=torch.uint8, pin_memory=on_cuda)
    slots = zip(frames, images.numpy(), strict=True)
    places = [writer.write(frame, size, slot) for frame, slot in slots]
    with torch.inference_mode():
        batch = images.to(device).permute(0, 3, 1, 2) / 255
        levels = [channels_last(level).numpy() for level in network.logits(batch)]
    decoder = decoder_for(manifest_of(network), size)

    def finish(index: int) -> Detections:
        outputs = [level[index] for level in levels]
        boxes = decoder.detect(outputs, _OPTIONS.decode, _OPTIONS.nms, places[index])
        return Detections(*boxes, network.names)

    return list(map_in_order(finish, range(len(frames))))
