"""Compares every output of a float export with the torch model's, box by box."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import linear

from yolo_edge.exporters.checking.report import Comparison
from yolo_edge.exporters.quantization.object_search import Picture
from yolo_edge.models import YoloV5
from yolo_edge.ops import Frame, InputWriter
from yolo_edge.ops.sizes import Size
from yolo_edge.pictures import as_frame
from yolo_edge.runtime.network import Network
from yolo_edge.runtime.probe import probe_frame

# What the scores and the sides of all but one box in 1,000 may be off by.
_TOLERANCES = {"fp32": 0.002, "fp16": 0.05}
_SHARE_JUDGED = 0.999


def compare_raw(model: YoloV5, network: Network, pictures: Sequence[Picture]) -> Comparison:
    size, reference = network.size, model.fused().cpu()
    assert not isinstance(size, int)
    frames = [as_frame(picture) for picture in pictures] or [probe_frame(size)]
    wanted = torch.cat([_model_rows(reference, frame, size) for frame in frames])
    found = torch.cat([_file_rows(reference, network, frame, size) for frame in frames])
    errors = (found - wanted).abs().nan_to_num(torch.inf).numpy()
    box_errors = errors[:, :4].max(1) / wanted[:, 2:4].amax(1).clamp(min=model.strides[0]).numpy()
    box, score = (
        float(np.quantile(e, _SHARE_JUDGED, method="higher"))
        for e in (box_errors, errors[:, 4:].max(1))
    )
    return judged(len(pictures), box, score, network.manifest.precision)


def judged(images: int, box: float, score: float, precision: str) -> Comparison:
    """From the error of the boxes, as a share of their size, and that of the scores."""
    tolerance, failure = _TOLERANCES[precision], None
    if max(box, score) > tolerance:
        failure = (
            f"its boxes are off by {box:.2g} of their size and its scores by {score:.2g}, over "
            f"{tolerance:g}"
        )
    return Comparison(images, failure, box_error=box, score_error=score)


def _model_rows(model: YoloV5, frame: Frame, size: Size) -> Tensor:
    image = np.empty((1, 3, *size), np.float32)
    InputWriter("channels_first", np.float32).write(frame, size, image)
    rows: Tensor = model(torch.from_numpy(image))[0]
    return rows


def _file_rows(model: YoloV5, network: Network, frame: Frame, size: Size) -> Tensor:
    """In the order and the units of the model's own rows."""
    manifest, outputs = network.manifest, [torch.from_numpy(out) for out in network.outputs(frame)]
    anchors = model.anchors.shape[1]
    if manifest.layout == "fast":
        layers = [[torch.tensor(part).float() for part in layer] for layer in manifest.head]
        logits = [linear(x, *layer) for x, layer in zip(outputs, layers, strict=True)]
        return model.head.decode(
            [x.unflatten(3, (anchors, -1)).permute(0, 3, 1, 2, 4) for x in logits]
        )[0]
    rows = outputs[0][0]
    if manifest.output_kind == "boxes":
        return rows
    rows[:, :4] *= torch.tensor([size[1], size[0]] * 2)
    levels = rows.split(
        [anchors * (size[0] // stride) * (size[1] // stride) for stride in model.strides]
    )
    return torch.cat(
        [level.unflatten(0, (-1, anchors)).transpose(0, 1).flatten(0, 1) for level in levels]
    )
