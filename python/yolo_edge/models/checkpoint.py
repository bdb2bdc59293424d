"""Our checkpoint: a safetensors file with a JSON description in its metadata."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from yolo_edge import checks, files, limits
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.extras import needs
from yolo_edge.models.network import YoloV5
from yolo_edge.models.spec import ModelSpec

with needs("safetensors"):
    import safetensors.torch

FORMAT_VERSION = 1
_KEY = "yolo_edge"
_TRAINING = "training/"
_FAULTS = (safetensors.SafetensorError, OSError, ValueError, KeyError, TypeError, RuntimeError)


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
        "names": model.names,
        "anchors": model.anchors.tolist(),
        "imgsz": model.imgsz,
        "origin": model.origin,
        "training": training,
    }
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
        spec = checks.build(ModelSpec, description["spec"])
        model = YoloV5(spec, description["names"], torch.tensor(description["anchors"]))
        model.load_state_dict(tensors)
        model.imgsz = checks.integer("imgsz", description["imgsz"], 1, limits.NETWORK_SIDE)
        model.name, model.origin = Path(description["name"]).name, str(description["origin"])
    return model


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
