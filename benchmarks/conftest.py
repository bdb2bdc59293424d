"""Prints each figure with its baseline and the ratio. No benchmark fails for being slow."""

import json
import logging
import platform
from pathlib import Path

import cv2
import pytest

from benchmarks.support.material import Material
from tests.support import real_data
from yolo_edge import files, ops
from yolo_edge.board import Board
from yolo_edge.parallel import usable_cores

ROWS = []


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the long benchmarks")
    parser.addoption("--save", type=Path, help="write the results to this JSON file")
    parser.addoption("--alternatives", type=Path, help="the venv that alternatives/install made")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full", False):
        config.hook.pytest_deselected(
            items=[item for item in items if item.get_closest_marker("full")]
        )
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture(scope="session")
def material(tmp_path_factory):
    logging.getLogger("yolo_edge").setLevel(logging.ERROR)
    return Material(tmp_path_factory.mktemp("material"))


@pytest.fixture(autouse=True)
def two_opencv_threads():
    cv2.setNumThreads(2)


@pytest.fixture
def report(request):
    def add(work, ours, baseline, against, target=None, unit="ms"):
        """Less is better, so the ratio is the baseline's figure over ours."""
        row = {
            "work": work,
            "ours": ours,
            "baseline": baseline,
            "unit": unit,
            "ratio": baseline / ours,
        }
        ROWS.append(
            {
                "group": request.path.stem.removeprefix("test_"),
                **row,
                "target": target,
                "against": against,
            }
        )

    return add


def pytest_terminal_summary(terminalreporter, config):
    if not ROWS:
        return
    machine = {
        "processor": f"{Board().name}, {usable_cores()} cores, {ops.instruction_set()}",
        "python": platform.python_version(),
        "inputs": "real" if real_data() else "generated",
    }
    terminalreporter.section(f"{machine['processor']}; {machine['inputs']} inputs")
    width = max(len(row["work"]) for row in ROWS)
    terminalreporter.line(
        f"{'':{width}} {'ours':>12} {'baseline':>9} {'ratio':>7} {'target':>13}  baseline is"
    )
    for row in ROWS:
        target = (
            f"{row['target']:.2f} {'met' if row['ratio'] >= row['target'] else 'MISSED'}"
            if row["target"]
            else ""
        )
        figures = f"{row['ours']:9.3f} {row['unit']:2} {row['baseline']:9.3f} {row['ratio']:6.2f}x"
        terminalreporter.line(f"{row['work']:{width}} {figures} {target:>13}  {row['against']}")
    if path := config.getoption("--save", None):
        files.write(path, json.dumps({"machine": machine, "results": ROWS}, indent=1))
