"""The stem, and the stages that each halve the resolution."""

from torch import Tensor, nn

from yolo_edge.models.blocks import BLOCKS, Cbl, Focus, PyramidPooling
from yolo_edge.models.spec import ModelSpec


class Backbone(nn.Module):
    def __init__(self, spec: ModelSpec) -> None:
        super().__init__()
        self.stem = (
            Focus(spec.widths[0], spec.activation)
            if spec.stem == "focus"
            else Cbl(3, spec.widths[0], spec.activation, kernel=6, stride=2)
        )
        self.stages = nn.ModuleList(_stage(spec, index) for index in range(len(spec.stage_repeats)))

    def forward(self, x: Tensor) -> list[Tensor]:
        """Features at strides 8, 16, 32 and, for P6, 64."""
        features = [self.stem(x)]
        for stage in self.stages:
            features.append(stage(features[-1]))
        return features[2:]


def _stage(spec: ModelSpec, index: int) -> nn.Sequential:
    inputs, outputs = spec.widths[index : index + 2]
    last = index == len(spec.stage_repeats) - 1
    pools_first = last and spec.backbone == "original"
    stage = nn.Sequential(
        Cbl(inputs, outputs, spec.activation, kernel=3, stride=2),
        BLOCKS[spec.block](outputs, outputs, spec.stage_repeats[index], not pools_first, spec),
    )
    if last:
        pooling = PyramidPooling(outputs, spec.pool_sizes, spec.pooling == "sppf", spec.activation)
        stage.insert(1 if pools_first else 2, pooling)
    return stage
