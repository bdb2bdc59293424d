"""Prints each figure with its baseline and the ratio. No benchmark fails for being slow."""

import json
import logging
import platform
from pathlib import Path
from typing import NamedTuple

import cv2
import pytest

from benchmarks.support.material import Material
from tests.support import real_data
from yolo_edge import files, ops
from yolo_edge.board import Board
from yolo_edge.parallel import usable_cores

ROWS = []


class Row(NamedTuple):
    group: str
    work: str
    ours: float
    baseline: float
    unit: str
    ratio: float
    target: float | None
    against: str
    is_headline: bool

    def line(self, width):
        figures = f"{self.ours:9.3f} {self.unit:2} {self.baseline:9.3f} {self.ratio:6.2f}x"
        verdict = ""
        if self.target:
            verdict = f"{self.target:.2f} {'met' if self.ratio >= self.target else 'MISSED'}"
        return f"{self.work:{width}} {figures} {verdict:>13}  {self.against}"


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the long benchmarks")
    parser.addoption("--save", type=Path, help="write the results to this JSON file")
    parser.addoption("--alternatives", type=Path, help="the venv that alternatives/install made")
    parser.addoption("--boards", type=Path, help="the emulated boards that arm/install made")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full", False):
        long = [item for item in items if item.get_closest_marker("full")]
        config.hook.pytest_deselected(items=long)
        items[:] = [item for item in items if item not in long]


@pytest.fixture(scope="session")
def material(tmp_path_factory):
    logging.getLogger("yolo_edge").setLevel(logging.ERROR)
    return Material(tmp_path_factory.mktemp("material"))


@pytest.fixture(autouse=True)
def two_opencv_threads():
    cv2.setNumThreads(2)


@pytest.fixture
def report(request):
    def add(work, ours, baseline, against, target=None, unit="ms", headline=False):
        """Less is better, so the ratio is the baseline's figure over ours."""
        group = request.path.stem.removeprefix("test_")
        ratio = baseline / ours
        ROWS.append(Row(group, work, ours, baseline, unit, ratio, target, against, headline))

    return add


def pytest_terminal_summary(terminalreporter, config):
    if not ROWS:
        return
    machine = {
        "processor": f"{Board().name}, {usable_cores()} cores, {ops.instruction_set()}",
        "python": platform.python_version(),
        "inputs": "real inputs" if real_data() else "generated images, random weights",
    }
    terminalreporter.section(f"{machine['processor']}; {machine['inputs']}")
    width = max(len(row.work) for row in ROWS)
    terminalreporter.line(
        f"{'':{width}} {'ours':>12} {'baseline':>9} {'ratio':>7} {'target':>13}  baseline is"
    )
    sections = {"headline": []}
    for row in ROWS:
        sections.setdefault("headline" if row.is_headline else row.group, []).append(row)
    for title, rows in sections.items():
        if rows:
            terminalreporter.line(f"[{title}]")
        for row in rows:
            terminalreporter.line(row.line(width))
    if path := config.getoption("--save", None):
        results = [row._asdict() for row in ROWS]
        files.write(path, json.dumps({"machine": machine, "results": results}, indent=1))
