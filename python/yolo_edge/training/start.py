"""The model that a run starts from."""

from collections.abc import Sequence
from typing import NamedTuple

from torch import nn

from yolo_edge.models import DESIGNS, ModelSpec, YoloV5, create, load
from yolo_edge.models.classes import copy_head
from yolo_edge.models.loading import ModelSource, is_spec_file
from yolo_edge.models.published import PUBLISHED
from yolo_edge.models.structure import structure_of
from yolo_edge.terminal import say

# A model is only refined if it has most of the classes, and already finds some of their objects.
_MOST_CLASSES, _USEFUL_MAP50 = 0.75, 0.05


class Start(NamedTuple):
    model: YoloV5
    known_classes: int
    """How many of its classes have weights from a class of the same name."""

    def is_worth_keeping(self, map50: float) -> bool:
        has_the_classes = self.known_classes >= _MOST_CLASSES * len(self.model.names)
        return has_the_classes and map50 >= _USEFUL_MAP50


def starting_model(
    source: ModelSource | ModelSpec, names: Sequence[str], pretrained: bool
) -> Start:
    """A new model for these classes. A model that is passed in is left as it is."""
    is_name = isinstance(source, str) and source in DESIGNS
    if is_name and pretrained and source not in PUBLISHED:
        say(f"{source} has no published weights, so it starts from scratch.")
        pretrained = False
    if isinstance(source, ModelSpec) or is_spec_file(source) or (is_name and not pretrained):
        return Start(create(source, names), 0)  # type: ignore[arg-type]
    donor = load(source)
    model = YoloV5(
        donor.spec, names, donor.anchors.cpu() if pretrained else None, structure_of(donor)
    )
    model.name = donor.name
    if not pretrained:
        return Start(model, 0)
    model.origin = f"{donor.name}, from {donor.origin}"
    model.backbone.load_state_dict(donor.backbone.state_dict())
    model.neck.load_state_dict(donor.neck.state_dict())
    known = _known_classes(donor, model)
    copy_head(donor, model, known)
    return Start(model, len(known))


def _known_classes(donor: YoloV5, model: YoloV5) -> dict[int, int]:
    """The donor's index for each class whose weights carry over: those of the same name."""
    in_donor = {name: index for index, name in enumerate(donor.names)}
    # A single class has learnt only to say yes, which is no start for telling it from others.
    if len(donor.names) == 1 < len(model.names):
        in_donor = {}
    return {index: in_donor[name] for index, name in enumerate(model.names) if name in in_donor}


def frozen_parts(model: YoloV5, freeze: int | str) -> list[nn.Module]:
    parts = [model.backbone.stem, *model.backbone.stages]
    return parts[:freeze] if isinstance(freeze, int) else parts
