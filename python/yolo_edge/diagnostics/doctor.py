"""The facts about a device, the known traps that it has fallen into, and a model's proof."""

import os
import platform
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from yolo_edge import ops
from yolo_edge.board import Board, run_tool
from yolo_edge.diagnostics.packages import RUNTIMES, Package
from yolo_edge.extras import FIXES
from yolo_edge.parallel import usable_cores
from yolo_edge.runtime import probe
from yolo_edge.runtime.detector import Detector
from yolo_edge.tables import counted

_HOT = 80
_OPEN_VENV = "make the venv again with `python3 -m venv --system-site-packages`"
_CUDA_FIX = (
    'install the bindings that match the driver: `pip install "cuda-python==12.6.*"` on JetPack 6, '
    'and "cuda-python==13.*" on JetPack 7. On a Jetson, the user must also be in the video group'
)


@dataclass(frozen=True)
class Trap:
    cause: str
    fix: str


def has_gstreamer(packages: Mapping[str, Package]) -> bool:
    if "cv2" not in packages or packages["cv2"].error:
        return False
    from yolo_edge.video.sources import gstreamer

    return gstreamer.is_available()


def facts(board: Board, packages: Mapping[str, Package], gstreamer: bool) -> dict[str, str]:
    def versions(names: tuple[str, ...]) -> str:
        working = (name for name in names if name in packages and not packages[name].error)
        return ", ".join(f"{name} {packages[name].version}".strip() for name in working) or "none"

    throttling = board.throttling()
    cameras = [f"{source} ({name})" for source, name in board.camera_sources.items()]
    return {
        "Board": f"{board.name}, {usable_cores()} cores",
        "System": f"{platform.platform()}, Python {platform.python_version()}",
        "Instruction set": (
            f"{ops.instruction_set()} (available: {', '.join(ops.instruction_sets())})"
        ),
        "Runtimes": versions(RUNTIMES),
        "Libraries": versions(("numpy", "cv2", "av", "picamera2")),
        "GStreamer": "yes" if gstreamer else "no",
        "Cameras": ", ".join(cameras) or "none",
        "Temperature": "not reported" if board.celsius is None else f"{board.celsius:.0f} C",
        "Throttling": "not reported" if throttling is None else ", ".join(throttling) or "none",
    }


def traps(board: Board, packages: Mapping[str, Package], gstreamer: bool) -> list[Trap]:
    return [*_package_traps(board, packages, gstreamer), *_machine_traps(board)]


def _package_traps(
    board: Board, packages: Mapping[str, Package], gstreamer: bool
) -> Iterator[Trap]:
    numpy = packages.get("numpy", Package())
    numpy_2 = numpy.is_from_pip and not numpy.version.startswith("1.")
    for name, package in packages.items():
        blames_numpy = "numpy" in package.error.lower() or "_ARRAY_API" in package.error
        if numpy_2 and blames_numpy:
            yield Trap(
                f"{name} was built for NumPy 1, and pip's NumPy {numpy.version} hides that",
                'pip install "numpy<2"',
            )
        elif package.error:
            yield Trap(
                f"{name} cannot be imported: {package.error}", FIXES.get(name, "install it again")
            )
    for name, needed in (("cv2", True), ("picamera2", board.is_pi), ("tensorrt", board.is_jetson)):
        if needed and name not in packages:
            if board.system_has(name):
                yield Trap(f"the system has {name}, but this venv hides it", _OPEN_VENV)
            else:
                yield Trap(f"{name} is not installed", FIXES[name])
    if board.is_jetson and "cuda" not in packages:
        yield Trap("the TensorRT backend needs cuda-python", FIXES["cuda"])
    cuda = packages.get("cuda", Package())
    if cuda.fault and (board.is_jetson or "tensorrt" in packages):
        yield Trap(f"cuda-python cannot use the GPU: {cuda.fault}", _CUDA_FIX)
    if board.is_jetson and not gstreamer and packages.get("cv2", Package()).is_from_pip:
        yield Trap(
            "pip's OpenCV has no GStreamer and hides JetPack's, so CSI cameras cannot open",
            "pip uninstall opencv-python opencv-python-headless",
        )
    if not {"ai_edge_litert", "tflite_runtime"} & packages.keys():
        yield Trap("there is no TFLite interpreter", FIXES["tflite_runtime"])
    elif "ai_edge_litert" not in packages:
        yield Trap(
            "tflite-runtime has no fast path for INT8, and is several times slower than LiteRT",
            "pip install ai-edge-litert",
        )


def _machine_traps(board: Board) -> Iterator[Trap]:
    if ops.instruction_set() != ops.instruction_sets()[0]:
        yield Trap(f"the kernels are held to {ops.instruction_set()}", "unset YOLO_EDGE_ISA")
    for path in board.cameras:
        if path.exists() and not os.access(path, os.R_OK | os.W_OK):
            yield Trap(
                f"this user may not open {path}", "sudo usermod -aG video $USER, then log in again"
            )
    flags = ", ".join(board.throttling() or ())
    if "under-voltage" in flags:
        yield Trap(f"the supply is too weak ({flags})", "use the official power supply and cable")
    elif flags or (board.celsius or 0) >= _HOT:
        yield Trap(
            f"the board is too hot ({flags or board.celsius})",
            "add a fan or a heat sink, or set max_fps",
        )
    if board.governor == "powersave" and (board.is_pi or board.is_jetson):
        yield Trap(
            "the CPU is held at its lowest clock",
            "set the cpufreq governor to ondemand or performance",
        )
    mode = run_tool("nvpmodel", "-q").partition("\n")[0] if board.is_jetson else ""
    if mode.endswith((" 7W", " 10W")):
        yield Trap(
            f"the Jetson is in a low power mode ({mode})",
            "choose a higher one with `sudo nvpmodel -m`",
        )


def prove(model: Any, **options: Any) -> tuple[str, Trap | None]:
    """Runs the generated probe, and compares the outputs with those recorded at export."""
    detector = Detector(model, **options)
    manifest = detector.network.manifest
    classes = counted(len(detector.names), "class")
    summary = f"{classes}, size {detector.imgsz}, on {detector.backend}"
    if not manifest.probe:
        detector(probe.probe_frame((480, 640)))
        return f"{summary}; it runs, but only yolo_edge's exports record outputs to compare", None
    error, tolerance = probe.probe_error(detector.network), probe.tolerance(detector.network)
    verdict = f"{summary}; outputs differ from those at export by {error:.1e}"
    verdict += f" ({tolerance:g} allowed)"
    if error <= tolerance:
        return f"{verdict}: passed", None
    return f"{verdict}: FAILED", Trap(
        "the model computes something else here than where it was exported",
        "copy the file again; if it still fails, upgrade the runtime or try another format",
    )
