"""The model that a run starts from."""

from collections.abc import Sequence

import torch
from torch import nn

from yolo_edge.models import DESIGNS, ModelSpec, YoloV5, create, load
from yolo_edge.models.loading import ModelSource, is_spec_file
from yolo_edge.models.published import PUBLISHED
from yolo_edge.terminal import say


def starting_model(
    source: ModelSource | ModelSpec, names: Sequence[str], pretrained: bool
) -> YoloV5:
    """A new model for these classes. A model that is passed in is left as it is."""
    is_name = isinstance(source, str) and source in DESIGNS
    if is_name and pretrained and source not in PUBLISHED:
        say(f"{source} has no published weights, so it starts from scratch.")
        pretrained = False
    if isinstance(source, ModelSpec) or is_spec_file(source) or (is_name and not pretrained):
        return create(source, names)  # type: ignore[arg-type]
    donor = load(source)
    model = YoloV5(donor.spec, names, donor.anchors.cpu() if pretrained else None)
    model.name = donor.name
    if pretrained:
        model.origin = f"{donor.name}, from {donor.origin}"
        model.backbone.load_state_dict(donor.backbone.state_dict())
        model.neck.load_state_dict(donor.neck.state_dict())
        _copy_head(donor, model)
    return model


def _copy_head(donor: YoloV5, model: YoloV5) -> None:
    """Box and objectness weights carry over to any classes, as does a class of the same name."""
    known = {name: index for index, name in enumerate(donor.names)}
    # A single class has no class loss, so its weights neither teach nor learn anything.
    several = min(len(donor.names), len(model.names)) > 1
    shared = [
        (5 + i, 5 + known[name]) for i, name in enumerate(model.names) if several and name in known
    ]
    ours, theirs = map(list, zip(*((row, row) for row in range(5)), *shared, strict=True))
    anchors = model.anchors.shape[1]
    pairs = zip(model.head.convs.parameters(), donor.head.convs.parameters(), strict=True)
    with torch.no_grad():
        for new, old in pairs:
            rows = old.cpu().float().reshape(anchors, 5 + len(donor.names), -1)[:, theirs]
            new.view(anchors, 5 + len(model.names), -1)[:, ours] = rows


def frozen_parts(model: YoloV5, freeze: int | str) -> list[nn.Module]:
    parts = [model.backbone.stem, *model.backbone.stages]
    return parts[:freeze] if isinstance(freeze, int) else parts
