"""The whole detector as one module."""

from collections.abc import Sequence
from copy import deepcopy

import torch
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from yolo_edge import checks, limits
from yolo_edge.errors import YoloEdgeError
from yolo_edge.models.backbone import Backbone
from yolo_edge.models.blocks import Cbl
from yolo_edge.models.head import Head
from yolo_edge.models.neck import Neck
from yolo_edge.models.spec import ModelSpec
from yolo_edge.models.structure import Structure, restructure, structure_of


class YoloV5(nn.Module):
    """Takes RGB in 0..1, (batch, 3, height, width), with sides that are multiples of the stride.

    In training mode it returns each level's logits; in evaluation mode, decoded boxes (see `Head`).
    A pruned network has a `structure`, which says how it differs from its design.
    """

    def __init__(
        self,
        spec: ModelSpec,
        names: Sequence[str],
        anchors: Tensor | None = None,
        structure: Structure | None = None,
    ) -> None:
        super().__init__()
        self.spec = spec
        self.names = checks.class_names(names)
        self.name = "model"
        """What an export of this model is called by default."""
        self.imgsz = 640
        """The long side that it was trained at."""
        self.origin = "scratch"
        """Where its starting weights came from."""
        strides = spec.strides if structure is None else structure.strides
        levels = [spec.strides.index(checks.one_of("a stride", s, spec.strides)) for s in strides]
        if anchors is None:
            anchors = torch.tensor(spec.default_anchors, device="cpu")[levels]
        _check_anchors(anchors, len(levels))
        self.backbone = Backbone(spec)
        self.neck = Neck(spec)
        self.neck.keep_levels(levels)
        widths = [spec.widths[2 + level] for level in levels]
        self.head = Head(widths, strides, anchors, len(self.names))
        if structure is not None and (levels[0] or structure != structure_of(self)):
            restructure(self, structure)

    @property
    def anchors(self) -> Tensor:
        return self.head.anchors

    @property
    def strides(self) -> tuple[int, ...]:
        """Of the detection levels."""
        return self.head.strides

    @property
    def size_step(self) -> int:
        """Input sides are multiples of this: the backbone's stride, even without that level."""
        return self.spec.strides[-1]

    def forward(self, images: Tensor) -> list[Tensor] | Tensor:
        logits = self.logits(images)
        return logits if self.training else self.head.decode(logits)

    def logits(self, images: Tensor) -> list[Tensor]:
        levels: list[Tensor] = self.head(self.neck(self.backbone(images)))
        return levels

    def fused(self) -> "YoloV5":
        """A float32, channels-last copy for inference, with each CBL's BatchNorm folded in."""
        copy = deepcopy(self).float().eval().requires_grad_(False)
        for block in copy.modules():
            if isinstance(block, Cbl) and isinstance(block.norm, nn.BatchNorm2d):
                block.conv, block.norm = fuse_conv_bn_eval(block.conv, block.norm), nn.Identity()
        return copy.to(memory_format=torch.channels_last)

    def is_finite(self) -> bool:
        return bool(torch.stack([t.isfinite().all() for t in self.state_dict().values()]).all())


def _check_anchors(anchors: Tensor, levels: int) -> None:
    if anchors.ndim != 3 or anchors.shape[::2] != (levels, 2) or not anchors.numel():
        raise YoloEdgeError(f"anchors must have shape ({levels}, N, 2), not {tuple(anchors.shape)}")
    limits.check("a level", anchors.shape[1], limits.ANCHORS_PER_LEVEL, "anchors")
    if not (anchors.isfinite() & (anchors > 0)).all():
        raise YoloEdgeError("anchors must be positive and finite")
