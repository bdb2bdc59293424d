"""Counts instructions on the emulated boards that `arm/install` makes."""

import json
import os
import subprocess
from typing import NamedTuple

from tests.support import ROOT

CORES = {"pi4": "A72", "pi5": "A76"}


class Count(NamedTuple):
    name: str
    millions: float
    """For each call."""
    results: list


class EmulatedBoard:
    def __init__(self, root, name, frames_file):
        self.root, self.core = root, CORES[name]
        self._python, self._frames_file = root / "venv/bin" / name, frames_file

    def count(self, job, *files):
        """Runs that function of `arm/on_board.py`."""
        command = [self._python, "-m", "benchmarks.arm.on_board", job, self._frames_file, *files]
        environment = {**os.environ, "QEMU_PLUGIN": str(self.root / "count_instructions.so")}
        done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        lines, counts = done.stdout.splitlines(), []
        for before, after, text in zip(lines[::3], lines[1::3], lines[2::3], strict=True):
            work, executed = json.loads(text), int(after.split()[1]) - int(before.split()[1])
            millions = executed / len(work["results"]) / 1e6
            counts.append(Count(work["name"], millions, work["results"]))
        return counts
