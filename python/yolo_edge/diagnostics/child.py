"""Work in a process of its own: a package may crash, and a timing needs quiet."""

import json
import subprocess
import sys
from typing import Any

from yolo_edge.errors import YoloEdgeError

# `python -c` looks for modules in the working folder first, which may be anybody's dataset.
_PRELUDE = "import sys; sys.path[:] = filter(None, sys.path)\n"


def ask(script: str, argument: str) -> Any:
    """The JSON on the last line that `script` prints. A failure raises its last line of errors."""
    command = [sys.executable, "-c", _PRELUDE + script, argument]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        crash = f"the process crashed with status {done.returncode}"
        raise YoloEdgeError(done.stderr.strip().rpartition("\n")[2] or crash)
    return json.loads(done.stdout.splitlines()[-1])
