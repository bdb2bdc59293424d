"""OpenVINO models: an .xml file with its .bin, or the folder that holds them."""

import platform
from copy import copy
from functools import cache
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from yolo_edge import files, limits
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.extras import needs
from yolo_edge.runtime import foreign, manifest
from yolo_edge.runtime.backends import BackendOptions, BaseBackend
from yolo_edge.terminal import native_messages_hidden

with needs("openvino"):
    import openvino

_IS_ARM = platform.machine() in ("aarch64", "arm64")


class Backend(BaseBackend):
    def __init__(self, path: Path, options: BackendOptions) -> None:
        path = _model_file(path)
        for part in filter(Path.exists, (path, path.with_suffix(".bin"))):
            files.refuse_placeholder(part)
            files.check_size(part, limits.MODEL_BYTES)
        core, device = _core(), str(options.device or "CPU").upper()
        with blame(f"OpenVINO cannot read {path}", RuntimeError), native_messages_hidden():
            model = core.read_model(path)
        own = model.has_rt_info(manifest.KEY)
        if own:
            with blame(path, YoloEdgeError):
                text = model.get_rt_info(manifest.KEY).astype(str)
                self.manifest = manifest.Manifest.from_json(text)
        settings = _cpu_settings(options.thread_count) if device == "CPU" else {}
        if device != "CPU" and own and self.manifest.precision == "fp32":
            # This keeps a GPU in f32. An NPU has only f16, and refuses to be asked for f32 by name.
            settings = {"EXECUTION_MODE_HINT": "ACCURACY"}
        self.computes_in_fp16 = "NPU" in device
        complaint = f"OpenVINO cannot run {path} on {device} (it has {core.available_devices})"
        with blame(complaint, RuntimeError):
            compiled = core.compile_model(
                model, device, {"PERFORMANCE_HINT": "LATENCY", **settings}
            )
            self._request = compiled.create_infer_request()
        # Only integer sums are the same however they are shared out.
        if own and device == "CPU" and self.manifest.precision == "int8" and not _IS_ARM:
            self._model, self.replicas_pay_from = model, 250
        image = model.inputs[0]
        self.input_dtype = image.element_type.to_dtype()
        if not own:
            shape = tuple(s.get_length() if s.is_static else None for s in image.partial_shape)
            with blame(path, YoloEdgeError):
                spec = foreign.TensorSpec(shape, self.input_dtype)
                self.manifest = foreign.infer_by_trial(self, spec, _sidecar(path))

    def replicas(self, count: int) -> list["Backend"]:
        settings = {**_cpu_settings(count), "NUM_STREAMS": count}
        compiled = _core().compile_model(self._model, "CPU", settings)
        others = [copy(self) for _ in range(count)]
        for other in others:
            other._request, other._input = compiled.create_infer_request(), BaseBackend._input
        return others

    def input_buffer(self, shape: tuple[int, ...]) -> NDArray[Any]:
        if self._input.shape != shape:
            shared = openvino.Tensor(super().input_buffer(shape), shared_memory=True)
            self._request.set_input_tensor(shared)
        return self._input

    def run(self) -> list[NDArray[Any]]:
        return list(self._request.infer(share_outputs=True).to_tuple())


@cache
def _core() -> Any:
    """One for the process. Each core sets a stack for signal handlers, and restores the one before.

    If two are freed in the order of their making, a freed stack is restored, and Ctrl-C crashes.
    """
    core = openvino.Core()
    core.set_property({"ENABLE_MMAP": False})  # or a file that is copied over would change it
    return core


def _cpu_settings(threads: int) -> dict[str, Any]:
    settings = {
        "INFERENCE_NUM_THREADS": threads,
        # Left alone, it picks bf16 or f16 where the hardware has them.
        "INFERENCE_PRECISION_HINT": "f32",
        # Pinning would put two detectors on one core.
        "ENABLE_CPU_PINNING": False,
    }
    if _IS_ARM:
        # On ARM it has no int8 kernel for these convolutions. It would fall back to a plain f16
        # loop on a Pi 5, and fail to load on a Pi 4. This has it compute INT8 files in float.
        settings["LP_TRANSFORMS_MODE"] = False
    return settings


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
