"""How a pruned network differs from its design, and the cuts that make it so."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from yolo_edge import checks, limits
from yolo_edge.errors import YoloEdgeError
from yolo_edge.models.blocks import CspDenseBlock, ResUnit
from yolo_edge.models.channels import map_channels

if TYPE_CHECKING:
    from yolo_edge.models.network import YoloV5


@dataclass(frozen=True)
class Structure:
    strides: tuple[int, ...]
    """Of the detection levels that are left."""
    channels: Mapping[str, int]
    """The outputs of each convolution before the head. A residual unit with none is left out."""
    splits: Mapping[str, int] = field(default_factory=dict)
    """For each CSP dense block, how many channels go through its dense layers."""


def structure_of(model: "YoloV5") -> Structure:
    layers = [(name, part) for name, part in model.named_modules() if not name.startswith("head")]
    return Structure(
        strides=model.strides,
        channels={name: len(conv.weight) for name, conv in layers if isinstance(conv, nn.Conv2d)},
        splits={name: block.part for name, block in layers if isinstance(block, CspDenseBlock)},
    )


def restructure(model: "YoloV5", structure: Structure) -> None:
    """For a model that has just been built. The layers that change get new, random weights."""
    for name, part in list(model.named_modules()):
        if isinstance(part, ResUnit) and f"{name}.spatial.conv" not in structure.channels:
            drop_unit(model, name)
        elif isinstance(part, CspDenseBlock):
            part.part = checks.integer(f"the split of {name}", structure.splits.get(name))

    def fit(name: str, inputs: int) -> None:
        layer = model.get_submodule(name)
        outputs = inputs
        if isinstance(layer, nn.Conv2d):
            outputs = len(layer.weight)
            if not name.startswith("head."):
                given = structure.channels.get(name)
                outputs = checks.integer(f"the width of {name}", given, 1, limits.CHANNELS)
        resize(layer, inputs, outputs)

    map_channels(model, fit)


def resize(layer: nn.Module, inputs: int, outputs: int) -> None:
    """A convolution or a BatchNorm, in place. Its weights start afresh if its size changes."""
    if isinstance(layer, nn.Conv2d) and layer.weight.shape[:2] != (outputs, inputs):
        bias = layer.bias if layer.bias is not None and len(layer.bias) == outputs else None
        _select(layer, np.zeros(inputs, int), np.zeros(outputs, int))
        layer.reset_parameters()
        if bias is not None:  # the head's starts at the odds of an object
            layer.bias = bias
    elif isinstance(layer, nn.BatchNorm2d) and layer.num_features != outputs:
        _select(layer, np.zeros(outputs, int))
        layer.reset_parameters()


def remove_channels(model: "YoloV5", alive: NDArray[np.bool_]) -> None:
    """In place. `alive` has a flag for each of the numbers that `map_channels` gives."""
    found = map_channels(model)
    for name, channels in found.inputs.items():
        outputs = np.flatnonzero(alive[found.outputs[name]]) if name in found.outputs else None
        _select(model.get_submodule(name), np.flatnonzero(alive[channels]), outputs)
    for name, channels in found.splits.items():
        block: Any = model.get_submodule(name)
        block.part = int(alive[channels[: block.part]].sum())


def drop_unit(model: "YoloV5", name: str) -> None:
    """The units after it keep their names."""
    parent, _, index = name.rpartition(".")
    setattr(model.get_submodule(parent), index, nn.Identity())


def drop_level(model: "YoloV5", stride: int) -> None:
    """In place: the finest or the coarsest detection level, with the layers that only it needs."""
    if len(model.strides) == 1 or stride not in (model.strides[0], model.strides[-1]):
        raise YoloEdgeError(f"stride {stride} is not an outer level of {model.strides}")
    level = model.strides.index(stride)
    if level == 0:
        # The next level is left with its lateral input alone.
        found = map_channels(model)
        step = model.spec.strides.index(stride)
        alive = np.ones(found.count, bool)
        alive[found.outputs[f"neck.bottom_up.{step}.downsample.conv"]] = False
        remove_channels(model, alive)
    model.head.drop_level(level)
    model.neck.keep_levels([model.spec.strides.index(kept) for kept in model.strides])


def _select(layer: nn.Module, inputs: NDArray[Any], outputs: NDArray[Any] | None = None) -> None:
    """Keeps these channels of a convolution, or of a BatchNorm, which has only `inputs`."""
    is_conv = isinstance(layer, nn.Conv2d)
    rows = outputs if is_conv else inputs
    for name, tensor in layer.state_dict(keep_vars=True).items():
        if not tensor.ndim:
            continue
        kept = tensor.detach()
        if rows is not None:
            kept = kept[torch.from_numpy(rows)]
        if tensor.ndim > 1:
            kept = kept[:, torch.from_numpy(inputs)].contiguous()
        setattr(layer, name, nn.Parameter(kept) if isinstance(tensor, nn.Parameter) else kept)
    if isinstance(layer, nn.Conv2d):
        layer.out_channels, layer.in_channels = layer.weight.shape[:2]
    elif isinstance(layer, nn.BatchNorm2d):
        layer.num_features = len(inputs)
