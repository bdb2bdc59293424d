"""Our checkpoint: a safetensors file with a JSON description in its metadata."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from operator import itemgetter
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from yolo_edge import checks, files, limits
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.extras import needs
from yolo_edge.models.network import YoloV5
from yolo_edge.models.spec import ModelSpec
from yolo_edge.models.structure import Structure, structure_of

with needs("safetensors"):
    import safetensors.torch

FORMAT_VERSION = 2
_KEY = "yolo_edge"
_TRAINING = "training/"
_FAULTS = (safetensors.SafetensorError, OSError, RuntimeError, *files.MALFORMED_JSON, IndexError)
_SETTINGS = ("stride", "padding", "dilation", "groups", "eps", "negative_slope", "residual")


def save(
    model: YoloV5,
    path: checks.PathLike,
    training: Mapping[str, Any] | None = None,
    training_tensors: Mapping[str, Tensor] | None = None,
) -> Path:
    """Writes atomically. The two `training` arguments hold what resuming a run needs."""
    path = checks.path("the checkpoint", path)
    if not model.is_finite():
        raise YoloEdgeError(f"not writing {path}: the model's weights hold NaN or infinity")
    description = {
        "format_version": FORMAT_VERSION,
        "name": model.name,
        "spec": asdict(model.spec),
        "structure": asdict(structure_of(model)),
        "names": model.names,
        "anchors": model.anchors.tolist(),
        "imgsz": model.imgsz,
        "origin": model.origin,
        "training": training,
    }
    with blame(f"not writing {path}, as it could not be read again", YoloEdgeError, *_FAULTS):
        _check_readable(model, description)
    extra = {_TRAINING + name: tensor for name, tensor in (training_tensors or {}).items()}
    tensors = {
        name: tensor.detach().to("cpu", copy=True, memory_format=torch.contiguous_format)
        for name, tensor in {**model.state_dict(), **extra}.items()
    }
    files.write(path, safetensors.torch.save(tensors, {_KEY: json.dumps(description)}))
    return path


def is_safetensors(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(9)[8:] == b"{"


def read_checkpoint(path: Path) -> YoloV5:
    description, tensors = _read(path, training=False)
    with blame(f"{path} is damaged", YoloEdgeError, *_FAULTS):
        _check_widths(description, tensors)
        model = _build(description)
        model.load_state_dict(tensors)
    return model


def _build(description: Mapping[str, Any]) -> YoloV5:
    """With random weights. Format 1 has no structure: each of its networks is as designed."""
    spec = checks.build(ModelSpec, description["spec"])
    structure = None
    if description["format_version"] > 1:
        entries = description["structure"]
        structure = checks.build(Structure, {**entries, "strides": tuple(entries["strides"])})
    anchors = torch.tensor(description["anchors"], device="cpu")
    model = YoloV5(spec, description["names"], anchors, structure)
    model.imgsz = checks.integer("imgsz", description["imgsz"], 1, limits.NETWORK_SIDE)
    model.name, model.origin = Path(description["name"]).name, str(description["origin"])
    return model


def _check_widths(description: Mapping[str, Any], tensors: Mapping[str, Tensor]) -> None:
    """So that a small file cannot make us build a huge network."""
    for name, count in description.get("structure", {}).get("channels", {}).items():
        if len(tensors[f"{name}.weight"]) != count:
            raise YoloEdgeError(f"{name} does not have the {count} channels that are listed")


def _check_readable(model: YoloV5, description: Mapping[str, Any]) -> None:
    """Builds the network that `load` would, and compares it with this one, layer by layer."""
    with torch.device("meta"):  # shapes only
        rebuilt = _layers(_build(description))
    own = _layers(model)
    for name in {**own, **rebuilt}:
        if own.get(name) != rebuilt.get(name):
            raise YoloEdgeError(
                f"its layer {name} is {own.get(name, 'missing')}, where its design has "
                f"{rebuilt.get(name, 'none')}"
            )


def _layers(model: YoloV5) -> dict[str, str]:
    """What decides each layer's result, apart from its weights."""
    layers = {}
    for name, layer in model.named_modules():
        tensors = [*layer.named_parameters(recurse=False), *layer.named_buffers(recurse=False)]
        facts = [
            f"{key} {tuple(tensor.shape)}" for key, tensor in sorted(tensors, key=itemgetter(0))
        ]
        facts += [f"{key} {getattr(layer, key)}" for key in _SETTINGS if hasattr(layer, key)]
        kind = "BatchNorm2d" if isinstance(layer, nn.SyncBatchNorm) else type(layer).__name__
        layers[name] = f"{kind}({', '.join(facts)})"
    del layers[""]  # a subclass of the whole network is saved as the network
    return layers


def read_training_state(path: Path) -> tuple[dict[str, Any], dict[str, Tensor]]:
    description, tensors = _read(path, training=True)
    if not description.get("training"):
        raise YoloEdgeError(f"{path} holds weights only; resume from the run's last.safetensors")
    return description["training"], tensors


def _read(path: Path, training: bool) -> tuple[dict[str, Any], dict[str, Tensor]]:
    faults = (*_FAULTS, RecursionError)
    with (
        blame(f"{path} is truncated or damaged", *faults),
        safetensors.safe_open(path, "pt") as file,
    ):
        if _KEY not in (file.metadata() or {}):
            raise YoloEdgeError(f"{path} is a safetensors file, but not a yolo_edge checkpoint")
        description = json.loads(file.metadata()[_KEY])
        if description["format_version"] > FORMAT_VERSION:
            raise YoloEdgeError(
                f"{path} has checkpoint format {description['format_version']}, newer than the "
                f"{FORMAT_VERSION} that this yolo_edge reads; upgrade yolo_edge"
            )
        names = [name for name in file.keys() if name.startswith(_TRAINING) == training]  # noqa: SIM118
        return description, {name.removeprefix(_TRAINING): file.get_tensor(name) for name in names}
