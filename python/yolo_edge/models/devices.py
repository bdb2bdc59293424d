"""Where torch runs."""

import torch

from yolo_edge.errors import blame


def choose_device(name: str | None) -> torch.device:
    """The named device, or else CUDA when present, or else the CPU."""
    if name is None:
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    with blame(f"cannot use device {name!r}", RuntimeError, AssertionError, TypeError, ImportError):
        return torch.empty(0, device=f"cuda:{name}" if str(name).isdigit() else name.lower()).device
