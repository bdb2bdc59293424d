"""The optimiser, its schedule and the moving average, all sized to the length of the run."""

import math
from copy import deepcopy

import torch
from torch import Tensor

from yolo_edge.models.network import YoloV5
from yolo_edge.training.guide import Guide
from yolo_edge.training.options import TrainOptions

# The peak rate, and the head's multiple of it: trained features need care; a head has far to go.
_FROM_SCRATCH, _FINE_TUNING = (0.004, 3), (0.001, 15)
_REFINING_HEAD_GAIN = 3
_NORM_GAIN = 3  # BatchNorm's gains and shifts are large beside weights
_WARM_UP_SHARE, _LONGEST_WARM_UP = 0.05, 1000
_FINAL_RATE = 0.02
_SHORT_RUN = 5000
_MOST_GRADIENT = 10.0
# A model that already does the job forgets faster than a short run can teach it. Its rate is cut,
# to no less than a tenth, in runs of under so many steps; and it warms up for longer.
RELEARNING_STEPS, _LEAST_RATE_SHARE, _REFINING_WARM_UP = 1000, 0.1, 50


class Optimization:
    """AdamW, with a linear warm-up and then a linear fall. `refines` spares a useful start."""

    def __init__(
        self,
        model: YoloV5,
        options: TrainOptions,
        steps: int,
        half: bool,
        refines: bool,
        guide: Guide,
    ) -> None:
        self._steps, self._guide = steps, guide
        refines = refines or guide.has_trained_head
        least_warm_up = _REFINING_WARM_UP if refines else 1
        self._warm_up = min(max(_WARM_UP_SHARE * steps, least_warm_up), _LONGEST_WARM_UP)
        rate, head_gain = _FROM_SCRATCH if model.origin == "scratch" else _FINE_TUNING
        if refines:
            rate *= min(max(steps / RELEARNING_STEPS, _LEAST_RATE_SHARE), 1)
            head_gain = _REFINING_HEAD_GAIN
        # Lower for wide networks and for long runs.
        rate *= math.sqrt(0.25 / max(model.spec.width, 0.25)) * min(_SHORT_RUN / steps, 1) ** 0.3
        self._peak = rate if options.learning_rate is None else options.learning_rate
        self._parameters = {name: p for name, p in model.named_parameters() if p.requires_grad}
        groups: dict[tuple[bool, bool], list[Tensor]] = {}
        for name, parameter in self._parameters.items():
            groups.setdefault((name.startswith("head."), parameter.ndim > 1), []).append(parameter)
        self._optimizer = torch.optim.AdamW(
            [
                {
                    "params": found,
                    "gain": head_gain if head else 1 if weights else _NORM_GAIN,
                    "weight_decay": options.weight_decay * weights,
                }
                for (head, weights), found in groups.items()
            ],
            betas=(0.9, 0.99),
            eps=1e-12,
            fused=True,
        )
        self._scaler = torch.amp.GradScaler(model.anchors.device.type, enabled=half)

    def rate(self, step: int) -> float:
        falling = 1 - (1 - _FINAL_RATE) * step / self._steps if self._guide.lowers_rate else 1
        return self._peak * min((step + 1) / self._warm_up, falling)

    def step(self, loss: Tensor, step: int) -> None:
        for group in self._optimizer.param_groups:
            group["lr"] = self.rate(step) * group["gain"]
        self._scaler.scale(loss).backward()
        self._scaler.unscale_(self._optimizer)
        torch.nn.utils.clip_grad_norm_(self._parameters.values(), _MOST_GRADIENT, foreach=True)
        self._guide.see_gradients(step)
        self._scaler.step(self._optimizer)
        self._scaler.update()
        self._optimizer.zero_grad()
        self._guide.after_step(step)

    def state(self) -> dict[str, Tensor]:
        return {
            f"{name}/{key}": value
            for name, parameter in self._parameters.items()
            for key, value in self._optimizer.state.get(parameter, {}).items()
        }

    def restore(self, state: dict[str, Tensor]) -> None:
        for path, value in state.items():
            name, key = path.split("/")
            parameter = self._parameters[name]
            # The fused step needs each moment laid out in memory as its parameter is.
            place = torch.empty_like(parameter) if value.ndim else value.to(parameter.device)
            self._optimizer.state[parameter][key] = place.copy_(value)


class MovingAverage:
    """An exponential average of the weights, over about the last twentieth of the steps so far."""

    def __init__(self, model: YoloV5, enabled: bool) -> None:
        self.model = deepcopy(model).eval().requires_grad_(False)
        self._enabled = enabled
        self._average, self._current = _float_tensors(self.model), _float_tensors(model)

    def update(self, step: int) -> None:
        weight = max(20 / (step + 20), 1e-4) if self._enabled else 1.0
        torch._foreach_lerp_(self._average, self._current, weight)


def _float_tensors(model: YoloV5) -> list[Tensor]:
    return [tensor for tensor in model.state_dict().values() if tensor.is_floating_point()]
