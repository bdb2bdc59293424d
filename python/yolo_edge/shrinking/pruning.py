"""Gradual pruning, as a guide for the training loop.

Think of a gate after each BatchNorm channel, with the value 1. The mean square of the loss's
gradient with respect to that gate estimates what removing the channel would cost (Molchanov and
others, arXiv 1906.10771). Gates of channels that must go together are summed first, and cuts are
ranked by loss for each unit of time saved (Liu and others, arXiv 2108.00708).
"""

import numpy as np
import torch
from torch import Tensor, nn

from yolo_edge.models import YoloV5
from yolo_edge.shrinking.cuts import Cuts, Importance
from yolo_edge.shrinking.distillation import Distillation

_MEMORY = 0.97  # of the running mean, for each step
# As shares of the steps: the estimate settles before the first cut, and the model after the last.
_FIRST_CUT, _LAST_CUT = 0.1, 0.95


class Pruning(Distillation):
    """Cuts until the predicted time is `target`, fast at first and gently at the end.

    A channel that is cut has its gain and shift held at zero, which every activation maps to zero.
    """

    lowers_rate = False

    def __init__(
        self,
        model: YoloV5,
        teacher: YoloV5 | None,
        dtype: torch.dtype | None,
        passes: int,
        target: float,
        steps: int,
    ) -> None:
        super().__init__(model, teacher, dtype, passes)
        self.cuts = Cuts(self._model, self._model.imgsz)
        self._start, self._target, self._steps = self.cuts.time, target, steps
        self._norms = {
            name: norm
            for name, norm in self._model.named_modules()
            if isinstance(norm, nn.BatchNorm2d)
        }
        self._gated = np.concatenate([self.cuts.found.inputs[name] for name in self._norms])
        sizes = [norm.num_features for norm in self._norms.values()]
        places = np.split(np.arange(sum(sizes)), np.cumsum(sizes)[:-1])
        gates_of = dict(zip(self._norms, places, strict=True))
        self._unit_gates = [gates_of[f"{unit.name}.spatial.norm"] for unit in self.cuts.units]
        self._importance = Importance(
            np.zeros(len(self.cuts.alive)), np.zeros(len(self.cuts.units))
        )
        self._update_masks()

    def see_gradients(self, step: int) -> None:
        gains, shifts = self._gains_and_shifts()
        products = [
            torch.cat(values).detach() * torch.cat([value.grad for value in values])  # type: ignore[misc]
            for values in (gains, shifts)
        ]
        gates = (products[0] + products[1]).double().cpu().numpy()
        if not np.isfinite(gates).all():  # a step that fp16's loss scaling skips
            return
        channels = np.bincount(self._gated, gates, len(self.cuts.alive)).astype(float) ** 2
        # A unit is worth no less than the channels inside it, or than what it adds.
        units = [
            max(channels[unit.inner].sum(), np.square(gates[places]).sum())
            for unit, places in zip(self.cuts.units, self._unit_gates, strict=True)
        ]
        for mean, newest in zip(
            self._importance, Importance(channels, np.array(units)), strict=True
        ):
            mean += (1 - _MEMORY) * (newest - mean)

    def after_step(self, step: int) -> None:
        done = (step + 1) / self._steps
        left = np.clip((_LAST_CUT - done) / (_LAST_CUT - _FIRST_CUT), 0, 1)
        allowed = self._target + (self._start - self._target) * left**3
        if left < 1 and self.cuts.cut_to(allowed, self._importance):
            self._update_masks()
        with torch.no_grad():
            for values in self._gains_and_shifts():
                torch._foreach_mul_(values, self._masks)

    def state(self) -> dict[str, Tensor]:
        return {name: torch.from_numpy(array) for name, array in self._arrays().items()}

    def restore(self, state: dict[str, Tensor]) -> None:
        for name, array in self._arrays().items():
            array[:] = state[name].numpy()
        self.cuts.recount()
        self._update_masks()

    def _arrays(self) -> dict[str, np.ndarray]:
        return {
            "alive": self.cuts.alive,
            "units_alive": self.cuts.units_alive,
            "importance": self._importance.channels,
            "unit_importance": self._importance.units,
        }

    def _gains_and_shifts(self) -> tuple[list[Tensor], list[Tensor]]:
        norms = self._norms.values()
        return [norm.weight for norm in norms], [norm.bias for norm in norms]

    def _update_masks(self) -> None:
        mask = self.cuts.alive[self._gated]
        for places, is_alive in zip(self._unit_gates, self.cuts.units_alive, strict=True):
            mask[places] &= is_alive
        on_device = torch.from_numpy(mask).to(self._model.anchors.device, torch.float32)
        self._masks = on_device.split([norm.num_features for norm in self._norms.values()])
