"""NEON against scalar, in instructions executed under qemu. An estimate of speed, not a timing."""

import shutil
import subprocess

import pytest

from tests.support import ROOT
from yolo_edge import ops

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    if not all(map(shutil.which, ["cmake", "aarch64-linux-gnu-g++", "qemu-aarch64"])):
        pytest.skip("needs cmake, g++-aarch64-linux-gnu and qemu-user")
    build = tmp_path_factory.mktemp("arm")
    settings = [
        "--toolchain",
        ROOT / "cmake/aarch64-linux-gnu.cmake",
        "-DYOLO_EDGE_NATIVE_TESTS=ON",
        "-DCMAKE_EXE_LINKER_FLAGS=-static",
    ]
    subprocess.run(["cmake", "-S", ROOT, "-B", build, *settings], check=True)
    subprocess.run(["cmake", "--build", build, "--target", "run_kernel", "-j2"], check=True)
    return build / "run_kernel"


def instructions(*command):
    """qemu logs each block of code when it translates it, and then each time that it runs it."""
    trace = ["qemu-aarch64", "-cpu", "cortex-a72", "-d", "in_asm,exec,nochain", "-D", "/dev/stdout"]
    sizes, listed, total = {}, 0, 0
    with subprocess.Popen([*trace, *command], stdout=subprocess.PIPE) as process:
        for line in process.stdout:
            if line.startswith(b"Trace"):
                if listed:
                    sizes[line], listed = listed, 0
                total += sizes[line]
            elif line.startswith(b"0x"):
                listed += 1
            elif line.startswith(b"OBJD-T:"):  # without a disassembler: the code, in hexadecimal
                listed += len(line.split()[1]) // 8
    return total


@pytest.mark.parametrize("kernel", [*ops.PIXEL_FORMATS, "focus", "decode", "nms"])
def test_instructions(program, report, kernel):
    counts = [
        (instructions(program, name, kernel, "1") - instructions(program, name, kernel, "0")) / 1e6
        for name in ("neon", "scalar")
    ]
    work = f"{kernel} 1640x922 to INT8 input" if kernel in ops.PIXEL_FORMATS else kernel
    report(f"NEON instructions, {work}", *counts, "the scalar build; an estimate", 3, "M")
