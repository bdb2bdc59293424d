"""Imports upstream YOLOv5 checkpoints, from v2.0 on.

The saved layers are matched one by one with a network built from the inferred spec, so a modified
network is refused, never misread. Only the numbers of channels may differ, as after pruning.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from torch import nn

from yolo_edge import checks, limits
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.models import blocks
from yolo_edge.models.channels import map_channels
from yolo_edge.models.inert_pickle import Record, SavedFile
from yolo_edge.models.network import YoloV5
from yolo_edge.models.spec import ModelSpec
from yolo_edge.models.structure import resize

_LAYERS = {"Conv", "Focus", "C3", "BottleneckCSP", "SPP", "SPPF", "Upsample", "Concat", "Detect"}
_WRAPPERS = (
    "AutoShape",
    "autoShape",
    "DetectMultiBackend",
    "DataParallel",
    "DistributedDataParallel",
)
_ACTIVATIONS = {"SiLU": "silu", "LeakyReLU": "leaky-relu", "Hardswish": "hardswish", "ReLU": "relu"}
# For each of our blocks: its names upstream, and upstream's name for each of its parts.
_PARTS: dict[type, tuple[tuple[str, ...], dict[str, str]]] = {
    blocks.Cbl: (("Conv",), {"conv": "conv", "norm": "bn", "activation": "act"}),
    blocks.Focus: (("Focus",), {"mix": "conv"}),
    blocks.ResUnit: (("Bottleneck",), {"pointwise": "cv1", "spatial": "cv2"}),
    blocks.C3: (("C3",), {"entry": "cv1", "bypass": "cv2", "merge": "cv3", "units": "m"}),
    blocks.CspStage: (
        ("BottleneckCSP",),
        {"entry": "cv1", "bypass": "cv2", "exit": "cv3", "merge": "cv4", "units": "m"}
        | {"norm": "bn", "activation": "act"},
    ),
    blocks.PyramidPooling: (("SPP", "SPPF"), {"entry": "cv1", "merge": "cv2"}),
}
_SETTINGS = ("stride", "padding", "dilation", "groups", "negative_slope", "mode", "scale_factor")


def read_upstream(path: Path) -> YoloV5:
    # A damaged file can put any object anywhere, and so cause any error.
    with blame(path, YoloEdgeError), path.open("rb") as file:
        try:
            return _convert(SavedFile(file))
        except YoloEdgeError:
            raise
        except Exception as error:
            reason = f"{type(error).__name__}: {error!s:.120}"
            raise YoloEdgeError(
                f"the file is damaged, or no YOLOv5 checkpoint ({reason})"
            ) from error


def _convert(saved: SavedFile) -> YoloV5:
    entries = saved.content if isinstance(saved.content, dict) else {"model": saved.content}
    network = _unwrapped(entries.get("ema") or entries.get("model"))
    if not isinstance(network, Record) or not isinstance(network.get("model"), Record):
        raise YoloEdgeError("this holds no YOLOv5 network; give the .pt file that training wrote")
    layers = network.get("model").children()
    _refuse_foreign(network, layers)
    spec, detect = _infer_spec(network, layers), layers[-1]
    strides = torch.tensor(spec.strides).view(-1, 1, 1)
    anchors = saved.tensor(detect.get("anchors")).float()
    if len(anchors) != len(strides):
        raise YoloEdgeError(f"the network has {len(anchors)} levels; YOLOv5 has 3, or 4 for P6")
    names = _names(network, checks.integer("its class count", detect.get("nc"), 1, limits.CLASSES))
    model = YoloV5(spec, names, anchors * strides)
    expected = list(_flatten(model))
    if len(expected) != len(layers):
        raise YoloEdgeError(
            f"the network has {len(layers)} layers; this design has {len(expected)}"
        )
    for index, ((ours, sources), theirs) in enumerate(zip(expected, layers, strict=True)):
        with blame(f"layer {index} ({theirs.kind}) is not YOLOv5's", YoloEdgeError):
            _expect("its input", _sources(theirs, index), sources)
            _copy(saved, theirs.get("m") if theirs is detect else theirs, ours)
    with blame("its layers do not fit together", YoloEdgeError):
        map_channels(model)
    if any(conv.out_channels != anchors.shape[1] * (5 + len(names)) for conv in model.head.convs):
        raise YoloEdgeError("its head does not have 5 + classes outputs for each anchor")
    model.imgsz = _training_size(entries, spec)
    return model


def _unwrapped(network: Any) -> Any:
    """People also save what torch.hub gave them, or a model that is spread over several GPUs."""
    for _ in _WRAPPERS:
        if isinstance(network, Record) and network.kind in _WRAPPERS:
            network = network.get("model") or network.get("module")
    return network


def _refuse_foreign(network: Record, layers: list[Record]) -> None:
    if network.module.startswith("ultralytics"):
        raise YoloEdgeError(
            "this is a checkpoint of the ultralytics package (YOLOv8 or later, or the anchor-free "
            "YOLOv5u). Turn it into ONNX with that package, by `yolo export model=FILE.pt "
            "format=onnx`; yolo_edge can run and export the ONNX file"
        )
    repeated = [
        inner for outer in layers if outer.kind == "Sequential" for inner in outer.children()
    ]
    foreign = {layer.kind for layer in layers + repeated} - _LAYERS - {"Sequential"}
    if foreign:
        raise YoloEdgeError(f"it has foreign layers, not YOLOv5's: {', '.join(sorted(foreign))}")


def _infer_spec(network: Record, layers: list[Record]) -> ModelSpec:
    kinds = [layer.kind for layer in layers]
    pooling = next((layer for layer in layers if layer.kind in ("SPP", "SPPF")), None)
    if pooling is None:
        raise YoloEdgeError("the network has no SPP or SPPF layer, so it is not YOLOv5's")
    if pooling.kind == "SPP":
        pool_sizes = [pool.get("kernel_size") for pool in pooling.get("m").children()]
    else:
        pool_sizes = [(int(pooling.get("m").get("kernel_size")) - 1) * n + 1 for n in (1, 2, 3)]
    activation = checks.one_of("its activation", layers[1].get("act").kind, _ACTIVATIONS)
    return ModelSpec(
        depth=network.get("yaml")["depth_multiple"],
        width=network.get("yaml")["width_multiple"],
        stem="focus" if kinds[0] == "Focus" else "conv",
        block="csp" if "BottleneckCSP" in kinds else "c3",
        pooling=pooling.kind.lower(),
        activation=_ACTIVATIONS[activation],
        backbone="original" if kinds[layers.index(pooling) - 1] == "Conv" else "current",
        p6=kinds.count("Upsample") == 3,
        pool_sizes=tuple(pool_sizes),
    )


def _names(network: Record, classes: int) -> tuple[str, ...]:
    if not network.get("names"):
        return checks.numbered_names(classes)
    names = checks.class_names(network.get("names"))
    _expect("the number of class names", len(names), classes)
    return names


def _training_size(entries: dict[str, Any], spec: ModelSpec) -> int:
    options = entries.get("opt")
    size, stride = options.get("imgsz") if isinstance(options, dict) else None, spec.strides[-1]
    if not isinstance(size, int) or not 0 < size <= limits.NETWORK_SIDE:
        return 640
    return -(-size // stride) * stride


def _flatten(model: YoloV5) -> Iterator[tuple[nn.Module | None, list[int]]]:
    """Our modules in upstream's order, with the indices of their inputs. None is a join."""
    layers: list[tuple[nn.Module | None, list[int]]] = []

    def add(module: Any, *joined: int) -> int:
        layers.append((module, [len(layers) - 1, *joined]))
        return len(layers) - 1

    add(model.backbone.stem)
    stages = [[add(part) for part in stage.children()][-1] for stage in model.backbone.stages]
    laterals = []
    for step, fine in zip(model.neck.top_down, reversed(stages[1:-1]), strict=True):
        laterals.append(add(step.lateral))
        add(step.upsample)
        add(None, fine)
        add(step.block)
    levels = [len(layers) - 1]
    for step, lateral in zip(model.neck.bottom_up, reversed(laterals), strict=True):
        add(step.downsample)
        add(None, lateral)
        levels.append(add(step.block))
    yield from layers
    yield model.head.convs, levels


def _sources(layer: Record, index: int) -> list[int]:
    saved = layer.get("f")
    return [at if at >= 0 else index + at for at in (saved if isinstance(saved, list) else [saved])]


def _copy(saved: SavedFile, theirs: Record, ours: nn.Module | None) -> None:
    if ours is None:
        _expect("its type", theirs.kind, "Concat")
    elif type(ours) in _PARTS:
        _copy_block(saved, theirs, ours)
    elif isinstance(ours, nn.Sequential | nn.ModuleList):
        _expect("its number of parts", len(theirs.children()), len(ours))
        for their_part, our_part in zip(theirs.children(), ours, strict=True):
            _copy(saved, their_part, our_part)
    else:
        _copy_leaf(saved, theirs, ours)


def _copy_block(saved: SavedFile, theirs: Record, ours: nn.Module) -> None:
    kinds, parts = _PARTS[type(ours)]
    checks.one_of("a part's type", theirs.kind, kinds)
    _expect("a shortcut", bool(theirs.get("add")), getattr(ours, "residual", False))
    if extra := set(theirs.get("_modules")) - {*parts.values(), "m"}:
        raise YoloEdgeError(f"it has foreign parts: {', '.join(sorted(extra))}")
    for name, their_name in parts.items():
        part = ours.get_submodule(name)
        if isinstance(part, nn.BatchNorm2d) and theirs.get(their_name) is None:
            # Saved after fusing: let the norm add the convolution's bias and do nothing else.
            bias = saved.tensor(theirs.get("conv").get("bias"))
            resize(part, len(bias), len(bias))
            part.get_buffer("running_var").fill_(1 - part.eps)
            part.bias.detach().copy_(bias)
        else:
            _copy(saved, theirs.get(their_name), part)


def _copy_leaf(saved: SavedFile, theirs: Record, ours: nn.Module) -> None:
    _expect("a part's type", theirs.kind.removeprefix("Sync").removesuffix("2d"), _kind(ours))
    for setting in _SETTINGS:
        _expect(f"a {setting}", theirs.get(setting), getattr(ours, setting, None))
    if isinstance(ours, nn.Conv2d | nn.BatchNorm2d):
        outputs, *others = saved.tensor(theirs.get("weight")).shape
        resize(ours, others[0] if others else outputs, outputs)
    for name, tensor in ours.state_dict().items():
        if name != "num_batches_tracked":
            value = saved.tensor(theirs.get(name))
            _expect(f"the shape of a {name}", tuple(value.shape), tuple(tensor.shape))
            tensor.copy_(value)
    if isinstance(ours, nn.BatchNorm2d):
        ours.get_buffer("running_var").add_(theirs.get("eps") - ours.eps)


def _kind(module: nn.Module) -> str:
    return type(module).__name__.removesuffix("2d")


def _expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise YoloEdgeError(f"{what} is {found!r:.80}, not {wanted!r}")
