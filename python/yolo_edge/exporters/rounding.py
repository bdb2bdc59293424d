"""Rounds a convolution's weights to int8 so that its output, not each weight, changes least."""

import torch
from torch import Tensor

from yolo_edge.exporters.calibration import PatchMoments
from yolo_edge.exporters.deployment import RoundedWeights
from yolo_edge.exporters.graph import Conv
from yolo_edge.ops import Quantization

_BLOCK = 64
_DAMPING = 0.01


def round_weights(
    conv: Conv, moments: PatchMoments, input_scale: Quantization, limit: int
) -> RoundedWeights:
    """Each output channel has its own scale. What mean error remains is taken out of the bias."""
    weight = torch.from_numpy(conv.weight).permute(0, 2, 3, 1).flatten(1)
    bias = torch.from_numpy(conv.bias)
    least = (bias.abs() + 1) / input_scale.scale / 2**29  # keeps the bias within 32 bits
    scales = (weight.abs().amax(1) / limit).maximum(least)
    values = _round_with_feedback(weight / scales[:, None], moments.products(), limit)
    bias = bias + (weight - values * scales[:, None]) @ moments.mean()
    outputs, inputs, kernel, _ = conv.weight.shape
    values = values.view(outputs, kernel, kernel, inputs).permute(0, 3, 1, 2)
    return RoundedWeights(values.to(torch.int8).contiguous().numpy(), scales.numpy(), bias.numpy())


def _round_with_feedback(weight: Tensor, products: Tensor, limit: int) -> Tensor:
    """Rounds one input at a time, and moves its error onto the correlated inputs still to come.

    This is the method of GPTQ (Frantar et al., arXiv 2210.17323).
    """
    order = products.diagonal().argsort(descending=True, stable=True)
    damped = products[order][:, order]
    damped.diagonal().add_(_DAMPING * products.diagonal().mean() + 1e-12)
    inverse = torch.cholesky_inverse(torch.linalg.cholesky(damped))
    factor = torch.linalg.cholesky(inverse, upper=True)
    spread, rows = (factor / factor.diagonal()[:, None]).float(), weight.T[order].contiguous()
    for start in range(0, len(rows), _BLOCK):
        end = start + _BLOCK
        # NumPy, whose calls on such short rows cost a fraction of torch's.
        block, within = rows[start:end].numpy(), spread[start:end, start:end].numpy()
        errors = block.copy()
        for index, row in enumerate(block):
            whole = row.round().clip(-limit, limit)
            errors[index], row[:] = row - whole, whole
            block[index + 1 :] -= within[index, index + 1 :, None] * errors[index]
        rows[end:] -= spread[start:end, end:].T @ torch.from_numpy(errors)
    return rows[order.argsort()].T.contiguous()
