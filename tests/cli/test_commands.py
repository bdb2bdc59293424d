import json
from dataclasses import fields
from pathlib import Path

import cv2
import pytest

from tests.support import run_python, without
from yolo_edge import cli, demo
from yolo_edge.exporters import ExportOptions
from yolo_edge.models import checkpoint
from yolo_edge.runtime.detector import KEYWORDS
from yolo_edge.shrinking import ShrinkOptions
from yolo_edge.training import TrainOptions
from yolo_edge.video import StreamOptions

MAIN = "import sys, yolo_edge.cli; sys.exit(yolo_edge.cli.main())"


@pytest.fixture
def command(capsys):
    def run(*words, status=0):
        assert cli.main([str(word) for word in words]) == status
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("export", ExportOptions),
        ("train", TrainOptions),
        ("shrink", ShrinkOptions),
        ("detect", StreamOptions),
        ("evaluate", None),
    ],
)
def test_flags_match_the_python_keywords(name, options, capsys):
    with pytest.raises(SystemExit):
        cli.main([name, "--help"])
    text = capsys.readouterr().out
    keywords = [f.name for f in fields(options)] if options else KEYWORDS
    for keyword in set(keywords) - {"on_event", "steps", "pixel_format", "color_space"}:
        assert f"--{keyword.replace('_', '-')}" in text


def test_export_then_detect(command, tiny_model, frames):
    checkpoint.save(tiny_model, "m.safetensors")
    cv2.imwrite("a.png", frames[0])
    assert "latency" in command(
        "export", "--imgsz", 64, 96, "m.safetensors", "onnx", "--output", "m.onnx"
    )
    record = json.loads(
        command("detect", "m.onnx", "a.png", "--json", "--max_detections=2", "--output", "b.jpg")
    )
    assert len(record["detections"]) == 2 and cv2.imread("b.jpg").shape == frames[0].shape
    assert "square" in command("detect", demo.MODEL, ".", "--classes", "square,circle")


def test_check_and_evaluate(command, shapes_data):
    assert json.loads(command("check", shapes_data, "--json"))["images"] == 24
    assert (
        "0 errors" in command("check", shapes_data) and len(list(Path("runs/check").iterdir())) == 2
    )
    assert "triangle" in command("evaluate", demo.MODEL, shapes_data)
    Path("a.txt").write_text("0 5 5 5 5")
    cv2.imwrite("a.png", cv2.imread("runs/check/samples.jpg"))
    assert "line 1" in command("check", ".", status=1)


def test_bench_and_doctor(command):
    table = command("bench", demo.MODEL, "gone.tflite", "--seconds=0", "--threads=1,2", status=1)
    assert table.count("tflite") >= 3 and "--threads" in table.splitlines()[-1]
    report = json.loads(command("doctor", demo.MODEL, "--json"))["facts"]
    assert report["Model"].endswith("passed") and "ai_edge_litert" in report["Runtimes"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["detect", "gone.tflite", "0"], "gone.tflite"),
        (["detect", demo.MODEL, "gone.jpg"], "gone.jpg"),
        (["detect", demo.MODEL, "0", "--iou", "much"], "iou"),
        (["export", "m.pt", "tflite"], '".[export]"'),
        (["train", "data.yaml"], "pip install"),
        (["frobnicate"], "detect"),
    ],
)
def test_an_error_is_one_line(words, cause):
    done = run_python("-c", without("torch") + MAIN, *words, check=False)
    assert done.returncode and done.stderr.count("\n") == 1 and cause in done.stderr


def test_the_device_half_runs_without_the_workstation_packages(shapes_data):
    script = without("torch", "scipy", "matplotlib", "onnx", "onnxruntime", "openvino") + MAIN
    done = run_python("-c", script, "demo")
    assert "inference" in done.stdout and done.stderr == ""
    assert cv2.VideoCapture("runs/demo/demo.mp4").get(cv2.CAP_PROP_FRAME_COUNT) == 240
    assert (
        json.loads(run_python("-c", script, "evaluate", demo.MODEL, shapes_data, "--json").stdout)[
            "map50"
        ]
        > 0.9
    )
    assert demo.MODEL.stat().st_size < 1e6


def test_the_demo_model_can_be_made_again(frames):
    from yolo_edge import Detector
    from yolo_edge.demo.training import make_model

    detector = Detector(make_model(Path(), images=8, epochs=1))
    assert (detector.imgsz, detector.network.manifest.precision) == ((160, 256), "int8")


@pytest.mark.parametrize("flag", [["--name", "exp"], ["--every", "5"], ["--conf", "0.5"]])
def test_abbreviated_flags_are_refused(flag, capsys):
    with pytest.raises(SystemExit):
        cli.main(["detect", str(demo.MODEL), "a.png", *flag])
    assert f"unrecognized arguments: {flag[0]}" in capsys.readouterr().err
