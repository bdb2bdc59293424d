"""The cuts that a network offers, and the choice of the one that loses least for what it saves."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yolo_edge.models import YoloV5
from yolo_edge.models.channels import Channels, map_channels
from yolo_edge.models.structure import drop_unit, remove_channels
from yolo_edge.shrinking.cost import KERNEL_WIDTH, CostModel

FEWEST_CHANNELS = 8


class _Unit(NamedTuple):
    """A residual unit. Without it, its input passes on unchanged."""

    name: str
    layers: list[int]
    inner: Channels
    added_to: Channels


class Importance(NamedTuple):
    """How much the loss would rise without each channel, and without each residual unit."""

    channels: NDArray[np.float64]
    units: NDArray[np.float64]


class Cuts:
    """Keeps track of what has been cut, while the network itself keeps its shape until `apply`.

    A group is one convolution's outputs, or those of a residual chain. It loses its least
    important channels in blocks that leave a multiple of the kernels' width, and then half of one.
    """

    def __init__(self, model: YoloV5, imgsz: int) -> None:
        self.found = found = map_channels(model)
        self._cost = CostModel(model, found, imgsz)
        layers = self._cost.layers
        self._groups = list({group[0]: group for group in found.outputs.values()}.values())
        self.units = [
            _Unit(
                name,
                [layers.index(f"{name}.{part}.conv") for part in ("pointwise", "spatial")],
                found.outputs[f"{name}.pointwise.conv"],
                found.outputs[f"{name}.spatial.conv"],
            )
            for name, part in model.named_modules()
            if getattr(part, "residual", False)
        ]
        # How often each layer reads, and writes, each channel.
        self._reads, self._writes = np.zeros((2, found.count, len(layers)), np.float32)
        for index, name in enumerate(layers):
            np.add.at(self._reads[:, index], found.inputs[name], 1)
            self._writes[found.outputs.get(name, []), index] = 1
        # A dense block splits its input in two, and neither side may become empty.
        self._is_kept = np.zeros(found.count, bool)
        for channels in found.splits.values():
            self._is_kept[channels[[0, -1]]] = True
        self.alive = np.ones(found.count, bool)
        self.units_alive = np.ones(len(self.units), bool)
        self.recount()

    def recount(self) -> None:
        """To be called after `alive` or `units_alive` was set from outside."""
        self._inputs = self._cost.inputs - self._reads[~self.alive].sum(0)
        self._outputs = self._cost.outputs - self._writes[~self.alive].sum(0)
        for unit, is_alive in zip(self.units, self.units_alive, strict=True):
            if not is_alive:
                self._outputs[unit.layers] = 0

    @property
    def time(self) -> float:
        """Predicted, with the cuts so far."""
        return float(self._cost.time(self._inputs, self._outputs))

    def cut_to(self, time: float, importance: Importance) -> bool:
        """Whether anything was cut. It stops short of `time` when nothing is left to cut."""
        has_cut = False
        while self.time > time and self._cut_once(importance):
            has_cut = True
        return has_cut

    def apply(self, model: YoloV5) -> None:
        """Really removes what was cut."""
        remove_channels(model, self.alive)
        for unit, is_alive in zip(self.units, self.units_alive, strict=True):
            if not is_alive:
                drop_unit(model, unit.name)

    def _cut_once(self, importance: Importance) -> bool:
        offers = [self._next_block(group, importance.channels) for group in self._groups]
        blocks = [block for block in offers if len(block)]
        units = np.flatnonzero(self.units_alive).tolist()
        # One row for each choice: the layers' counts after it, and what it loses.
        inputs = np.tile(self._inputs, (len(blocks) + len(units), 1))
        outputs = np.tile(self._outputs, (len(inputs), 1))
        losses = np.empty(len(inputs))
        for row, block in enumerate(blocks):
            inputs[row] -= self._reads[block].sum(0)
            outputs[row] -= self._writes[block].sum(0)
            losses[row] = importance.channels[block].sum()
        for row, index in enumerate(units, len(blocks)):
            outputs[row, self.units[index].layers] = 0
            losses[row] = importance.units[index]
        savings = self.time - self._cost.time(inputs, outputs)
        useful = np.flatnonzero(savings > 1e-3)
        if not len(useful):
            return False
        best = useful[np.argmin(losses[useful] / savings[useful])]
        if best < len(blocks):
            self.alive[blocks[best]] = False
        else:
            self.units_alive[units[best - len(blocks)]] = False
        self._inputs, self._outputs = inputs[best], outputs[best].clip(min=0)
        return True

    def _next_block(self, group: Channels, importance: NDArray[np.float64]) -> Channels:
        left = group[self.alive[group]]
        keep = max((len(left) - 1) // KERNEL_WIDTH * KERNEL_WIDTH, FEWEST_CHANNELS)
        free = left[~self._is_kept[left]]
        return free[np.argsort(importance[free], kind="stable")[: max(len(left) - keep, 0)]]


def least_time(model: YoloV5, imgsz: int) -> float:
    """Predicted, with every cut made."""
    cuts = Cuts(model, imgsz)
    for group in cuts.found.outputs.values():
        cuts.alive[group[FEWEST_CHANNELS:]] = False
    cuts.units_alive[:] = False
    cuts.recount()
    return cuts.time
