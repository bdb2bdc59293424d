"""Checkpoints and models in memory, on PyTorch."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from yolo_edge.errors import blame
from yolo_edge.extras import needs
from yolo_edge.runtime.backends import BackendOptions, BaseBackend
from yolo_edge.runtime.manifest import Manifest

with needs("torch"):
    import torch

from yolo_edge.models.devices import choose_device
from yolo_edge.models.head import channels_last
from yolo_edge.models.loading import ModelSource, load
from yolo_edge.models.network import YoloV5


class Backend(BaseBackend):
    input_dtype = np.float32

    def __init__(self, source: ModelSource, options: BackendOptions) -> None:
        model = load(source)
        self._device = choose_device(options.device)
        self._threads = options.threads
        with blame(f"cannot run on {self._device}", RuntimeError):
            self._model = model.fused().to(self._device)
        self.manifest = manifest_of(model)

    def run(self) -> list[NDArray[Any]]:
        # torch has one thread count for everyone, so the caller's is put back.
        threads = torch.get_num_threads()
        torch.set_num_threads(self._threads or threads)
        try:
            image = torch.from_numpy(self._input).to(self._device).permute(0, 3, 1, 2)
            with torch.inference_mode(), torch.backends.cudnn.flags(True, allow_tf32=False):
                logits = self._model.logits(image)
                return [channels_last(level).numpy() for level in logits]
        finally:
            torch.set_num_threads(threads)


def manifest_of(model: YoloV5) -> Manifest:
    """For its logits, channels last."""
    return Manifest(
        names=model.names,
        size=model.imgsz,
        strides=model.strides,
        input_layout="channels_last",
        output_kind="logits",
        anchors=model.anchors.float().cpu().numpy(),
        origin=model.origin,
        size_step=model.size_step,
    )
