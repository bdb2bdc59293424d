"""The instruction set that the kernels use: the fastest, unless YOLO_EDGE_ISA names one."""

import os

from yolo_edge import _native


def instruction_set() -> str:
    """The one in use: "avx512", "avx2", "neon" or "scalar"."""
    return _native.instruction_set()


def instruction_sets() -> tuple[str, ...]:
    """Those that this processor can run, fastest first."""
    return tuple(_native.instruction_sets())


def use_instruction_set(name: str) -> None:
    """Switches the whole process."""
    _native.use_instruction_set(str(name))


if _forced := os.environ.get("YOLO_EDGE_ISA"):
    use_instruction_set(_forced.strip().lower())
