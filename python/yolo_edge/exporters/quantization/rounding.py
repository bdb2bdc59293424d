"""Rounds a convolution's weights to int8 so that its output, not each weight, changes least."""

import torch
from torch import Tensor

from yolo_edge.exporters.deployment import RoundedWeights
from yolo_edge.exporters.graph.nodes import Conv
from yolo_edge.exporters.quantization.calibration import PatchMoments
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
    groups = zip((weight / scales[:, None]).chunk(conv.groups), moments.products(), strict=True)
    values = torch.cat([_round_with_feedback(steps, products, limit) for steps, products in groups])
    errors = (weight - values * scales[:, None]).unflatten(0, (conv.groups, -1))
    bias = bias + (errors @ moments.mean()[..., None]).flatten()
    outputs, inputs, kernel, _ = conv.weight.shape
    values = values.view(outputs, kernel, kernel, inputs).permute(0, 3, 1, 2)
    return RoundedWeights(values.to(torch.int8).contiguous().numpy(), scales.numpy(), bias.numpy())


def _round_with_feedback(weight: Tensor, products: Tensor, limit: int) -> Tensor:
    """Rounds one input at a time, and moves its error onto the correlated inputs still to come.

    This is the method of GPTQ (Frantar et al., arXiv 2210.17323), in the equivalent form that
    needs one Cholesky factor and no inverse.
    """
    order = products.diagonal().argsort(descending=True, stable=True)
    backwards = order.flip(0)
    damped = products[backwards][:, backwards].double()
    damped.diagonal().add_(_DAMPING * damped.diagonal().mean() + 1e-12)
    upper = torch.linalg.cholesky(damped).float().flip(0, 1)
    spread = upper.div_(upper.diagonal().clone())
    exact = weight.T[order].contiguous()
    rows = exact.clone()
    for start in range(0, len(rows), _BLOCK):
        end = start + _BLOCK
        # NumPy, whose calls on such short rows cost a fraction of torch's.
        block, within = rows[start:end].numpy(), spread[start:end, start:end].numpy()
        errors = exact[start:end].numpy().copy()
        for index, row in enumerate(block):
            row[:] = row.round().clip(-limit, limit)
            errors[index] -= row
            block[index + 1 :] += within[index, index + 1 :, None] * errors[index]
        rows[end:].addmm_(spread[start:end, end:].T, torch.from_numpy(errors))
    return rows[order.argsort()].T.contiguous()
