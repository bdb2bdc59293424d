"""From a float deployment to INT8: calibrate, choose the ranges, and round the weights."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from yolo_edge.exporters.deployment import Deployment
from yolo_edge.exporters.graph.nodes import Array, Node
from yolo_edge.exporters.quantization.calibration import Calibration
from yolo_edge.exporters.quantization.object_search import Picture
from yolo_edge.exporters.quantization.padding import nudge_scales
from yolo_edge.exporters.quantization.ranges import choose_ranges
from yolo_edge.exporters.quantization.rounding import round_weights
from yolo_edge.ops import InputWriter, Quantization
from yolo_edge.runtime.detector import as_frame
from yolo_edge.runtime.manifest import Manifest
from yolo_edge.terminal import tracked


def quantize(
    deployment: Deployment, head: Sequence[tuple[Array, Array]], pictures: Sequence[Picture]
) -> Deployment:
    graph, scheme = deployment.graph, deployment.format.scheme
    calibration = _calibrate(deployment, head, pictures)
    scales = choose_ranges(graph, calibration.distribution, scheme)
    weights, convs = {}, calibration.moments
    for conv, moments in tracked(convs.items(), "Rounding weights", len(convs)):
        limit = scheme.stem_limit if conv.inputs[0] is graph.input else 127
        weights[conv] = round_weights(conv, moments, scales[conv.inputs[0]], limit)
    scales = nudge_scales(graph, scales, weights)
    if not scheme.fuses_activations:
        scales |= {conv: scales[relu] for conv, relu in graph.fused_relus.items()}
    manifest = _with_byte_ends(deployment, scales)
    return replace(deployment, manifest=manifest, scales=scales, weights=weights)


def _calibrate(
    deployment: Deployment, head: Sequence[tuple[Array, Array]], pictures: Sequence[Picture]
) -> Calibration:
    """Pictures go through the same kernel as in `Detector`."""
    manifest, size = deployment.manifest, deployment.manifest.size
    assert not isinstance(size, int)
    calibration = Calibration(deployment.graph, head, len(manifest.names), len(pictures))
    writer = InputWriter("focus" if manifest.layout == "fast" else "channels_last", np.float32)
    image = np.empty(writer.shape(size), np.float32)
    for picture in tracked(pictures, "Calibrating", len(pictures)):
        writer.write(as_frame(picture), size, image)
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
