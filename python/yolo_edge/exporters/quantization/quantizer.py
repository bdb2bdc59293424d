"""From a float deployment to INT8: calibrate, choose the ranges, and round the weights."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from yolo_edge.exporters.deployment import Deployment
from yolo_edge.exporters.graph.nodes import Node
from yolo_edge.exporters.quantization.calibration import Calibration
from yolo_edge.exporters.quantization.object_search import Picture
from yolo_edge.exporters.quantization.padding import nudge_scales
from yolo_edge.exporters.quantization.ranges import choose_ranges
from yolo_edge.exporters.quantization.rounding import round_weights
from yolo_edge.ops import InputWriter, Quantization
from yolo_edge.photos import read_reduced
from yolo_edge.pictures import as_frame
from yolo_edge.runtime.manifest import Manifest
from yolo_edge.terminal import tracked

# A channel whose mean is stored above this int8 value, as after a layer without an activation,
# is often in the upper half of the range.
_BRIGHT = -20


def quantize(deployment: Deployment, pictures: Sequence[Picture]) -> Deployment:
    graph, scheme = deployment.graph, deployment.format.scheme
    calibration = _calibrate(deployment, pictures)
    scales = choose_ranges(graph, calibration.distribution, scheme)
    weights, convs = {}, calibration.moments
    for conv, moments in tracked(convs.items(), "Rounding weights", len(convs)):
        input_scale = scales[conv.inputs[0]]
        brightest = float(moments.mean().max()) / input_scale.scale + input_scale.zero_point
        sums_channels = conv.weight.shape[1] > 1
        is_bright = conv.inputs[0] is graph.input or (sums_channels and brightest > _BRIGHT)
        limit = scheme.bright_limit if is_bright else 127
        weights[conv] = round_weights(conv, moments, input_scale, limit)
    scales = nudge_scales(graph, scales, weights)
    if not scheme.fuses_activations:
        scales |= {conv: scales[relu] for conv, relu in graph.fused_relus.items()}
    manifest = _with_byte_ends(deployment, scales)
    return replace(deployment, manifest=manifest, scales=scales, weights=weights)


def _calibrate(deployment: Deployment, pictures: Sequence[Picture]) -> Calibration:
    """Pictures go through the same kernel as in `Detector`."""
    manifest, size = deployment.manifest, deployment.manifest.size
    assert deployment.head and not isinstance(size, int)
    calibration = Calibration(deployment.graph, deployment.head, len(pictures))
    layout = "focus" if manifest.input_layout == "focus" else "channels_last"
    writer = InputWriter(layout, np.float32, centered=manifest.centered)
    image = np.empty(writer.shape(size), np.float32)
    for picture in tracked(pictures, "Calibrating", len(pictures)):
        pixels = read_reduced(picture, size) if isinstance(picture, Path) else picture
        writer.write(as_frame(pixels), size, image)
        calibration.observe(image)
    return calibration


def _with_byte_ends(deployment: Deployment, scales: dict[Node, Quantization]) -> Manifest:
    """The manifest, with the scales of the input and the outputs where those are bytes."""
    graph, manifest, kind = deployment.graph, deployment.manifest, deployment.format
    is_fast = manifest.layout == "fast"
    offset = kind.byte_offset if is_fast else kind.standard_byte_offset
    if offset is None:
        return manifest
    ends = [scales[end] for end in (graph.input, *(graph.outputs if is_fast else ()))]
    image, *outputs = (Quantization(scale, zero_point + offset) for scale, zero_point in ends)
    return replace(manifest, input_quantization=image, output_quantization=tuple(outputs))
