"""Each kind of output that a network can have, and the C++ decoder that turns it into boxes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from yolo_edge._native import Decoder
from yolo_edge.ops import Quantization
from yolo_edge.ops.decoding import logits_decoder
from yolo_edge.ops.sizes import Size
from yolo_edge.runtime.manifest import Manifest

Scales = tuple[Quantization, ...]
Unit = tuple[int, int]
"""The pixels that one unit of x and of y stands for."""


class Head(NamedTuple):
    build: Callable[[Manifest, Scales, Size, Unit], Decoder]
    outputs_for_each_level: int = 0
    """0 where one output holds all levels."""


def _logits(manifest: Manifest, scales: Scales, size: Size, unit: Unit) -> Decoder:
    assert manifest.anchors is not None
    return logits_decoder(len(manifest.names), manifest.anchors, manifest.strides, scales)


def _features(manifest: Manifest, scales: Scales, size: Size, unit: Unit) -> Decoder:
    assert manifest.anchors is not None
    decoder = Decoder(len(manifest.names))
    levels = zip(scales, manifest.strides, manifest.anchors, manifest.head, strict=True)
    for scale, stride, anchors, (weights, bias) in levels:
        decoder.add_features(scale, stride, anchors.ravel().tolist(), weights, bias)
    return decoder


def _branches(manifest: Manifest, scales: Scales, size: Size, unit: Unit) -> Decoder:
    decoder = Decoder(len(manifest.names))
    levels = zip(scales[::2], scales[1::2], manifest.strides, manifest.head, strict=True)
    for of_features, of_logits, stride, (weights, bias) in levels:
        decoder.add_branches(of_features, of_logits, stride, weights, bias, manifest.bins)
    return decoder


def _rows(manifest: Manifest, scales: Scales, size: Size, unit: Unit) -> Decoder:
    decoder = Decoder(len(manifest.names))
    decoder.add_rows(scales[0], *unit)
    return decoder


def _scored_boxes(
    are_corners: bool, by_column: bool, manifest: Manifest, scales: Scales, size: Size, unit: Unit
) -> Decoder:
    decoder = Decoder(len(manifest.names))
    decoder.add_scored_boxes(scales[0], *unit, are_corners, by_column)
    return decoder


def _ranked(manifest: Manifest, scales: Scales, size: Size, unit: Unit) -> Decoder:
    decoder = Decoder(len(manifest.names))
    decoder.add_ranked(scales[0], *unit)
    return decoder


def _offset_rows(manifest: Manifest, scales: Scales, size: Size, unit: Unit) -> Decoder:
    decoder = Decoder(len(manifest.names))
    decoder.add_offset_rows(scales[0], *size, manifest.strides)
    return decoder


UNIT = "unit-"
"""Ahead of a kind's name, this says that boxes are in 0..1, and not in pixels."""
HEADS = {
    # YOLOv5: the head's raw output; its input; rows of centre, size, objectness and classes.
    "logits": Head(_logits, outputs_for_each_level=1),
    "features": Head(_features, outputs_for_each_level=1),
    "boxes": Head(_rows),
    # Without anchors: the box branch's features and the class logits.
    "branches": Head(_branches, outputs_for_each_level=2),
    # A box and a score for each class, as (4 + classes, boxes) or the other way round.
    "columns": Head(partial(_scored_boxes, False, True)),
    "rows": Head(partial(_scored_boxes, False, False)),
    "corner-columns": Head(partial(_scored_boxes, True, True)),
    "corner-rows": Head(partial(_scored_boxes, True, False)),
    # Rows of corners, score and class, after top-k or NMS.
    "ranked": Head(_ranked),
    # YOLOX: rows of offsets from the cell, objectness and classes.
    "offsets": Head(_offset_rows),
}


def scales_of(manifest: Manifest) -> Scales:
    """For each output that is decoded."""
    head = HEADS[manifest.output_kind.removeprefix(UNIT)]
    count = head.outputs_for_each_level * len(manifest.strides) or 1
    return manifest.output_quantization or (Quantization(),) * count


def decoder_for(manifest: Manifest, size: Size) -> Decoder:
    """For an input of this height and width."""
    kind = manifest.output_kind
    unit = (size[1], size[0]) if kind.startswith(UNIT) else (1, 1)
    decoder = HEADS[kind.removeprefix(UNIT)].build(manifest, scales_of(manifest), size, unit)
    decoder.needs_nms = manifest.needs_nms
    return decoder
