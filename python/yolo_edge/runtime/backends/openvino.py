"""OpenVINO models: an .xml file with its .bin, or the folder that holds them."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yolo_edge import files, limits
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.extras import needs
from yolo_edge.runtime import foreign, manifest
from yolo_edge.runtime.backends import BackendOptions
from yolo_edge.terminal import native_messages_hidden

with needs("openvino"):
    import openvino


class Backend:
    def __init__(self, path: Path, options: BackendOptions) -> None:
        path = _model_file(path)
        for part in filter(Path.exists, (path, path.with_suffix(".bin"))):
            files.check_size(part, limits.MODEL_BYTES)
        core, device = openvino.Core(), str(options.device or "CPU").upper()
        with blame(f"OpenVINO cannot read {path}", RuntimeError), native_messages_hidden():
            model = core.read_model(path)
        own = model.has_rt_info(manifest.KEY)
        if own:
            with blame(path, YoloEdgeError):
                text = model.get_rt_info(manifest.KEY).astype(str)
                self.manifest = manifest.Manifest.from_json(text)
        settings: dict[str, Any] = {"PERFORMANCE_HINT": "LATENCY"}
        if device == "CPU":
            # Pinning would put two detectors on one core.
            settings |= {"INFERENCE_NUM_THREADS": options.thread_count, "ENABLE_CPU_PINNING": False}
        if device == "CPU" or (own and self.manifest.precision == "fp32"):
            # Left alone, it picks bf16 or f16 where the hardware has them.
            settings["INFERENCE_PRECISION_HINT"] = "f32"
        complaint = f"OpenVINO cannot run {path} on {device} (it has {core.available_devices})"
        with blame(complaint, RuntimeError):
            self._request = core.compile_model(model, device, settings).create_infer_request()
        image = model.inputs[0]
        self.input_dtype = image.element_type.to_dtype()
        self._input: NDArray[Any] = np.empty(0)
        if not own:
            shape = tuple(s.get_length() if s.is_static else None for s in image.partial_shape)
            with blame(path, YoloEdgeError):
                spec = foreign.TensorSpec(shape, self.input_dtype)
                self.manifest = foreign.infer_by_trial(self, spec, _sidecar(path))

    def input_buffer(self, shape: tuple[int, ...]) -> NDArray[Any]:
        if self._input.shape != shape:
            self._input = np.empty(shape, self.input_dtype)
            self._request.set_input_tensor(openvino.Tensor(self._input, shared_memory=True))
        return self._input

    def run(self) -> list[NDArray[Any]]:
        return list(self._request.infer(share_outputs=True).to_tuple())


def _model_file(path: Path) -> Path:
    if not path.is_dir():
        return path
    found = sorted(path.glob("*.xml"))
    if len(found) != 1:
        raise YoloEdgeError(f"{path} holds {len(found)} .xml files; name the one to run")
    return found[0]


def _sidecar(path: Path) -> dict[str, Any]:
    """Other exporters keep the class names in a YAML file beside the model."""
    for sidecar in (path.with_suffix(".yaml"), path.with_name("metadata.yaml")):
        if sidecar.is_file():
            return files.read_yaml(sidecar)
    return {}
