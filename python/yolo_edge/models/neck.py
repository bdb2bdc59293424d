"""FPN downward, then PAN upward."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn

from yolo_edge.errors import YoloEdgeError
from yolo_edge.models.blocks import BLOCKS, Cbl
from yolo_edge.models.spec import ModelSpec


class TopDown(nn.Module):
    def __init__(self, fine: int, coarse: int, spec: ModelSpec) -> None:
        super().__init__()
        self.lateral = Cbl(coarse, fine, spec.activation)
        self.upsample = nn.Upsample(scale_factor=2)
        self.block: nn.Module | None = BLOCKS[spec.block](
            2 * fine, fine, spec.repeats(3), False, spec
        )

    def forward(self, coarse: Tensor, fine: Tensor) -> tuple[Tensor | None, Tensor]:
        """The merged fine level, and the narrowed coarse one that the way up joins again."""
        lateral = self.lateral(coarse)
        if self.block is None:
            return None, lateral
        return self.block(torch.cat([self.upsample(lateral), fine], 1)), lateral


class BottomUp(nn.Module):
    def __init__(self, fine: int, coarse: int, spec: ModelSpec) -> None:
        super().__init__()
        self.downsample: Cbl | None = Cbl(fine, fine, spec.activation, kernel=3, stride=2)
        self.block = BLOCKS[spec.block](2 * fine, coarse, spec.repeats(3), False, spec)

    def forward(self, fine: Tensor | None, lateral: Tensor) -> Tensor:
        if self.downsample is None:
            joined = lateral
        else:
            joined = torch.cat([self.downsample(fine), lateral], 1)
        merged: Tensor = self.block(joined)
        return merged


class Neck(nn.Module):
    def __init__(self, spec: ModelSpec) -> None:
        super().__init__()
        steps = list(pairwise(spec.widths[2:]))
        self.top_down = nn.ModuleList(TopDown(*widths, spec) for widths in reversed(steps))
        self.bottom_up = nn.ModuleList(BottomUp(*widths, spec) for widths in steps)

    def keep_levels(self, levels: Sequence[int]) -> None:
        """Removes the layers that only the other levels need. Level 0 is the finest."""
        if list(levels) != list(range(min(levels[0], 1), levels[-1] + 1)):
            raise YoloEdgeError("only the finest level and the coarsest ones can be left out")
        if levels[0] == 1:
            self.top_down[-1].block = self.bottom_up[0].downsample = None  # type: ignore[assignment]
        del self.bottom_up[levels[-1] :]

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        x, laterals = features[-1], []
        for step, fine in zip(self.top_down, reversed(features[:-1]), strict=True):
            x, lateral = step(x, fine)
            laterals.append(lateral)
        levels = [x]
        for step, lateral in zip(self.bottom_up, reversed(laterals), strict=False):
            levels.append(step(levels[-1], lateral))
        return [level for level in levels if level is not None]
