"""The detection head: one 1x1 convolution for each level."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn


class Head(nn.Module):
    anchors: Tensor
    """(levels, anchors, 2): width and height in pixels."""

    def __init__(
        self, widths: Sequence[int], strides: Sequence[int], anchors: Tensor, classes: int
    ) -> None:
        super().__init__()
        self.strides = tuple(strides)
        self.register_buffer("anchors", anchors.float().clone())
        self.convs = nn.ModuleList(
            _predictor(width, stride, anchors.shape[1], classes)
            for width, stride in zip(widths, strides, strict=True)
        )

    def drop_level(self, level: int) -> None:
        kept = [index for index in range(len(self.strides)) if index != level]
        self.strides = tuple(self.strides[index] for index in kept)
        self.anchors = self.anchors[kept]
        del self.convs[level]

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        """Logits for each level, (batch, anchors, rows, columns, 5 + classes)."""
        return [
            conv(x).unflatten(1, (self.anchors.shape[1], -1)).permute(0, 1, 3, 4, 2)
            for conv, x in zip(self.convs, features, strict=True)
        ]

    def decode(self, logits: list[Tensor]) -> Tensor:
        """(batch, boxes, 5 + classes): centre and size in pixels, objectness, class scores."""
        decoded = []
        for level, stride, anchors in zip(logits, self.strides, self.anchors, strict=True):
            rows, columns = (torch.arange(side, device=level.device) for side in level.shape[2:4])
            cells = torch.stack(torch.meshgrid(columns, rows, indexing="xy"), -1)
            boxes = box_in_cell(level[..., :4].float(), anchors[:, None, None] / stride)
            parts = [(boxes[..., :2] + cells) * stride, boxes[..., 2:] * stride]
            decoded.append(torch.cat([*parts, level[..., 4:].float().sigmoid()], -1).flatten(1, 3))
        return torch.cat(decoded, 1)


def box_in_cell(logits: Tensor, anchors: Tensor) -> Tensor:
    """Four logits to centre and size, in cells, with the centre measured from the cell's corner."""
    doubled = 2 * logits.sigmoid()
    return torch.cat([doubled[..., :2] - 0.5, doubled[..., 2:] ** 2 * anchors], -1)


def channels_last(logits: Tensor) -> Tensor:
    """One level's logits as the kernels read them: (batch, rows, columns, channels) on the CPU."""
    cells = logits.permute(0, 2, 3, 1, 4).flatten(3).float().contiguous()
    if not cells.is_cuda:
        return cells.cpu()
    # The copy from a GPU is several times as fast into pinned memory.
    return torch.empty(cells.shape, pin_memory=True).copy_(cells)


def _predictor(width: int, stride: int, anchors: int, classes: int) -> nn.Conv2d:
    """The biases start at the odds of 8 objects in a 640-pixel image, and of 0.6 / classes."""
    conv = nn.Conv2d(width, anchors * (5 + classes), 1)
    assert conv.bias is not None
    bias = conv.bias.detach().view(anchors, -1)
    bias[:, 4] = math.log(8 / (640 / stride) ** 2)
    bias[:, 5:] = math.log(0.6 / (classes - 0.99999))
    return conv
