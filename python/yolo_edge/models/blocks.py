"""The building blocks. Tensors are (batch, channels, height, width)."""

from collections.abc import Callable, Sequence
from functools import partial

import torch
from torch import Tensor, nn

from yolo_edge.models.spec import ModelSpec

LEAKY_SLOPE = 0.1
ACTIVATIONS: dict[str, Callable[[], nn.Module]] = {
    "silu": partial(nn.SiLU, inplace=True),
    "leaky-relu": partial(nn.LeakyReLU, LEAKY_SLOPE, inplace=True),
    "hardswish": partial(nn.Hardswish, inplace=True),
    "relu": partial(nn.ReLU, inplace=True),
}


def batch_norm(channels: int) -> nn.BatchNorm2d:
    return nn.BatchNorm2d(channels, eps=1e-3, momentum=0.03)


class Cbl(nn.Sequential):
    """Convolution, BatchNorm, activation."""

    def __init__(
        self, inputs: int, outputs: int, activation: str, kernel: int = 1, stride: int = 1
    ) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False)
        self.norm: nn.Module = batch_norm(outputs)
        self.activation = ACTIVATIONS[activation]()


class FocusSlice(nn.Module):
    """Every second pixel, in (row, column) parity order (0,0), (1,0), (0,1), (1,1)."""

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([x[..., row::2, column::2] for column in (0, 1) for row in (0, 1)], 1)


class Focus(nn.Sequential):
    def __init__(self, outputs: int, activation: str) -> None:
        super().__init__()
        self.slice = FocusSlice()
        self.mix = Cbl(12, outputs, activation, 3)


class ResUnit(nn.Module):
    def __init__(self, channels: int, activation: str, residual: bool) -> None:
        super().__init__()
        self.pointwise = Cbl(channels, channels, activation)
        self.spatial = Cbl(channels, channels, activation, 3)
        self.residual = residual

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.spatial(self.pointwise(x))
        return x + y if self.residual else y


class C3(nn.Module):
    def __init__(
        self, inputs: int, outputs: int, repeats: int, residual: bool, spec: ModelSpec
    ) -> None:
        super().__init__()
        half = outputs // 2
        self.entry = Cbl(inputs, half, spec.activation)
        self.units = _units(half, repeats, residual, spec)
        self.bypass = Cbl(inputs, half, spec.activation)
        self.merge = Cbl(2 * half, outputs, spec.activation)

    def forward(self, x: Tensor) -> Tensor:
        merged: Tensor = self.merge(torch.cat([self.units(self.entry(x)), self.bypass(x)], 1))
        return merged


class CspStage(nn.Module):
    """CSP1 with residual units, CSP2 without."""

    def __init__(
        self, inputs: int, outputs: int, repeats: int, residual: bool, spec: ModelSpec
    ) -> None:
        super().__init__()
        half = outputs // 2
        self.entry = Cbl(inputs, half, spec.activation)
        self.units = _units(half, repeats, residual, spec)
        self.exit = nn.Conv2d(half, half, 1, bias=False)
        self.bypass = nn.Conv2d(inputs, half, 1, bias=False)
        self.norm = batch_norm(2 * half)
        self.activation = ACTIVATIONS["leaky-relu"]()
        self.merge = Cbl(2 * half, outputs, spec.activation)

    def forward(self, x: Tensor) -> Tensor:
        joined = torch.cat([self.exit(self.units(self.entry(x))), self.bypass(x)], 1)
        merged: Tensor = self.merge(self.activation(self.norm(joined)))
        return merged


class CspDenseBlock(nn.Module):
    """CSPNet's block: part of the channels goes through dense layers, and the rest joins after."""

    def __init__(
        self, inputs: int, outputs: int, repeats: int, residual: bool, spec: ModelSpec
    ) -> None:
        super().__init__()
        self.part = round(inputs * spec.part_ratio)
        growth = max(outputs // 32, 1) * 8
        self.layers = nn.ModuleList(
            nn.Sequential(
                Cbl(self.part + index * growth, 4 * growth, spec.activation),
                Cbl(4 * growth, growth, spec.activation, 3),
            )
            for index in range(repeats)
        )
        self.merge = Cbl(inputs + repeats * growth, outputs, spec.activation)

    def forward(self, x: Tensor) -> Tensor:
        dense = x[:, : self.part]
        for layer in self.layers:
            dense = torch.cat([dense, layer(dense)], 1)
        merged: Tensor = self.merge(torch.cat([dense, x[:, self.part :]], 1))
        return merged


class PyramidPooling(nn.Module):
    """SPP. When `chained` it is SPPF, which gets each size by pooling the one before."""

    def __init__(self, channels: int, sizes: Sequence[int], chained: bool, activation: str) -> None:
        super().__init__()
        if chained:
            sizes = [size - before + 1 for before, size in zip([1, *sizes], sizes, strict=False)]
        self.entry = Cbl(channels, channels // 2, activation)
        self.pools = nn.ModuleList(nn.MaxPool2d(size, 1, size // 2) for size in sizes)
        self.merge = Cbl(channels // 2 * (len(sizes) + 1), channels, activation)
        self.chained = chained

    def forward(self, x: Tensor) -> Tensor:
        pyramid = [self.entry(x)]
        for pool in self.pools:
            pyramid.append(pool(pyramid[-1 if self.chained else 0]))
        merged: Tensor = self.merge(torch.cat(pyramid, 1))
        return merged


BLOCKS: dict[str, Callable[[int, int, int, bool, ModelSpec], nn.Module]] = {
    "c3": C3,
    "csp": CspStage,
    "csp-dense": CspDenseBlock,
}


def _units(channels: int, repeats: int, residual: bool, spec: ModelSpec) -> nn.Sequential:
    return nn.Sequential(*(ResUnit(channels, spec.activation, residual) for _ in range(repeats)))
