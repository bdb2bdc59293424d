"""Runs the manual's commands and snippets, page by page, on a tiny model and generated data.

Cameras give a few generated frames, and training is cut to one small epoch. Commands that install
are only checked for syntax and names here; the scripts in .ci run their like.
"""

import os
import re
import shlex
import shutil
import subprocess
from importlib.metadata import metadata
from importlib.util import find_spec
from pathlib import Path

import cv2
import pytest

import yolo_edge
from tests.support import ROOT, families, run_python
from yolo_edge import cli, demo, shrinking, training
from yolo_edge.models import checkpoint, published
from yolo_edge.video import run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
INSTALLS = re.compile(
    r"(sudo apt|python3 -m venv|pip install|\. \.venv|PYTHON=|\.ci/run|\S+/install)"
)
CAMERAS = ("0", "picamera", "csi")
# The models here know only shapes.
STAND_INS = {"person": "circle", "bird": "circle", "cat": "square", "dog": "triangle"}
NOT_ALWAYS_THERE = ("pandas", "supervision")
SHORT = {"epochs": 1, "imgsz": 64}


def quick_shrink(model, data, **options):
    """A model with random weights finds nothing in footage, so every run gets the labelled data."""
    small = {"min_imgsz": 64, "epochs": 1, "stages": 1, "speedup": None, "max_accuracy_loss": 100}
    return shrinking.shrink("best.pt", "data.yaml", **options | small | {"classes": None})


@pytest.fixture
def project(tiny_model, shapes_data, frames, detector, monkeypatch):
    shutil.copytree(shapes_data.parent, ".", dirs_exist_ok=True)
    shutil.copytree("images/val", "photos")
    shutil.copy(demo.MODEL, "model.tflite")
    cv2.imwrite("photo.jpg", frames[0])
    list(detector.stream(frames, output="video.mp4"))
    for name in ("empty.mp4", "empty-2.mp4"):
        shutil.copy("video.mp4", name)
    families.write(families.build("v8"), "yolo11n.onnx")
    checkpoint.save(tiny_model, "best.pt")
    checkpoint.save(tiny_model, "cache/yolov5n.pt")
    monkeypatch.delitem(published.SHA256, "yolov5n")
    choose, serve = run.choose_source, yolo_edge.Detector.stream

    def source(name, options):
        return choose(
            frames if isinstance(name, str | int) and str(name) in CAMERAS else name, options
        )

    def on_a_free_port(self, source, **options):
        return serve(self, source, **options | ({"serve": 0} if "serve" in options else {}))

    monkeypatch.setattr(run, "choose_source", source)
    monkeypatch.setattr(yolo_edge.Detector, "stream", on_a_free_port)
    monkeypatch.setattr(
        yolo_edge,
        "train",
        lambda *a, **options: training.train(*a, **options | SHORT),
        raising=False,
    )
    monkeypatch.setattr(yolo_edge, "shrink", quick_shrink, raising=False)
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")


def run_command(line):
    program, *words = shlex.split(line)
    if INSTALLS.match(line):
        subprocess.run(["bash", "-n", "-c", line], check=True)
        offered = metadata("yolo-edge").get_all("Provides-Extra")
        assert all(extra in offered for extra in re.findall(r"\.\[([\w-]+)\]", line)), line
        for script in re.findall(r"(?:\.ci|cmake)/\S+", line):
            assert os.access(ROOT / script, os.X_OK), line
    elif program == "yolo-edge":
        assert cli.main(words + ["--seconds=0"] * (words[0] == "bench")) == 0, line
    elif program == "torchrun":
        small = [
            "--model=best.pt",
            "--device=cpu",
            *(f"--{key}={value}" for key, value in SHORT.items()),
        ]
        run_python("-m", "torch.distributed.run", "--local-addr=127.0.0.1", *words, *small)
    else:
        assert program == "pytest", f"nothing runs `{line}`"
        run_python("-m", "pytest", "--collect-only", "-q", *words, cwd=ROOT)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text().lower(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_page_runs(page, project):
    text, names = page.read_text(), {}
    for link, heading in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", text):
        target = page.parent / link if link else page
        assert target.exists() and (not heading or heading in anchors(target)), (link, heading)
    for language, block in re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL):
        block = re.sub(r"\w+", lambda word: STAND_INS.get(word[0], word[0]), block)
        if any(f"import {name}" in block and not find_spec(name) for name in NOT_ALWAYS_THERE):
            continue
        if language == "python":
            exec(block, names)
        elif language == "yaml":
            Path(block.split()[1]).write_text(block)
        elif language == "sh":
            for line in block.replace("\\\n", "").splitlines():
                run_command(line)


def test_the_example_service_runs(project):
    unit = (ROOT / "examples" / "yolo-edge.service").read_text()
    setup = (ROOT / "examples" / "site.yaml").read_text()
    Path("site.yaml").write_text(setup.replace("[person]", "[circle]"))
    run_command(re.search("ExecStart=.*/(yolo-edge .*)", unit)[1])
    assert Path("counts.csv").exists()
