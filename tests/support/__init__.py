import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).parents[2]
_DATA = os.environ.get("YOLO_EDGE_TEST_DATA")
_DATA_FOLDER = Path(_DATA).absolute() if _DATA else None


def real_data():
    return _DATA_FOLDER


def assert_same(found, wanted, atol=0.0):
    assert found.class_id.tolist() == wanted.class_id.tolist()
    np.testing.assert_allclose(found.xyxy, wanted.xyxy, rtol=0, atol=atol)
    np.testing.assert_allclose(found.confidence, wanted.confidence, rtol=0, atol=atol / 100)


def run_python(*arguments, check=True, prefix=(), **settings):
    command = [*prefix, sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **settings)
    assert not check or done.returncode == 0, done.stderr
    return done


def without(*modules):
    """Python source that makes these modules fail to import."""
    return f"import sys; sys.modules.update(dict.fromkeys({modules!r}))\n"


def namespace(kind):
    """The words that run a command in a Linux namespace of its own."""
    prefix = ["unshare", "--map-root-user", kind]
    if subprocess.run(["sh", "-c", " ".join([*prefix, "true"])], capture_output=True).returncode:
        pytest.skip("needs unshare and user namespaces")
    return prefix
