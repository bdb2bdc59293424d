"""What newcomers type, and what they are told."""

import json
import shlex
import shutil
from pathlib import Path

import cv2
import pytest

import yolo_edge
from tests.support import ROOT, videos
from yolo_edge import cli, demo
from yolo_edge.models import checkpoint


@pytest.fixture
def command(capsys):
    def run(*words, status=0):
        assert cli.main([str(word) for word in words]) == status
        return capsys.readouterr()

    return run


def test_a_bare_command_prints_help(command):
    assert "detect" in command().out


@pytest.mark.parametrize("module", cli.COMMANDS)
def test_each_help_ends_with_examples_that_parse(module, capsys):
    examples = module.EXAMPLES.strip().splitlines()
    for example in examples:
        assert cli.parse(shlex.split(example)[1:])["run"] is module.run
    with pytest.raises(SystemExit):
        cli.main([examples[0].split()[1], "--help"])
    assert examples[-1] in capsys.readouterr().out.rstrip().splitlines()[-1]


@pytest.mark.parametrize(
    ("typed", "ours"),
    [
        ("val --weights m.pt", "yolo-edge evaluate MODEL DATA"),
        ("predict model=m.pt source=0", "yolo-edge detect MODEL SOURCE"),
        ("task=detect mode=predict", "yolo-edge detect MODEL SOURCE"),
        ("detect predict model=m.pt", "yolo-edge detect MODEL SOURCE"),
        ("detect train data=d.yaml", "yolo-edge train DATA"),
        ("detect --weights m.pt --source 0", "yolo-edge detect MODEL SOURCE"),
        ("detect model=m.pt source=0", "yolo-edge detect MODEL SOURCE"),
        ("detect m.pt 0 conf=0.4", "--confidence"),
        ("detect m.pt 0 --conf-thres=0.4", "--confidence"),
        ("detect m.pt 0 --save_txt", "--labels FOLDER"),
        ("detect m.pt 0 --half", "when you export"),
        ("export m.pt tflite --int8", "--precision int8"),
        ("export m.pt format=onnx", "yolo-edge export MODEL FORMAT"),
        ("train d.yaml --batch-size 8", "write --batch"),
        ("train d.yaml --weights m.pt", "write --model"),
        ("train --data d.yaml", "yolo-edge train DATA"),
        ("train d.yaml epochs=3", "write --epochs"),
    ],
)
def test_upstream_s_words_get_our_spelling(typed, ours, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(typed.split())
    complaint = capsys.readouterr().err
    assert ours in complaint and complaint.count("\n") == 1


def test_our_own_words_with_an_equals_sign_pass():
    Path("conf=1.jpg").touch()
    words = ["detect", "m.pt", "conf=1.jpg", "door=0", "--lines", "data=0,0,1,1"]
    assert cli.parse(words)["source"] == ["conf=1.jpg", "door=0"]


def test_detect_takes_several_files_and_sums_up(command, frames, detector):
    for name, frame in zip("ab", frames, strict=False):
        cv2.imwrite(f"{name}.png", frame)
    told = command("detect", demo.MODEL, "a.png", "--device", "cpu").err
    assert " in 1 frame," in told and "Nothing was saved" in told
    Path("c.png").write_text("damaged")
    told = command("detect", demo.MODEL, "a.png", "c.png", "b.png", "--output=out", status=1).err
    circles = sum(detector(frame).labels.count("circle") for frame in frames[:2])
    assert f"{circles} circle" in told and "Nothing was saved" not in told
    assert sorted(path.name for path in Path("out").iterdir()) == ["a.png", "b.png"]
    films = [videos.write(Path(f"{name}.mp4"), frames[:2]) for name in "ab"]
    command("detect", demo.MODEL, *films, "--output=seen.mp4")
    assert Path("seen-a.mp4").exists() and Path("seen-b.mp4").exists()
    assert "needs a name" in command("detect", demo.MODEL, "a.mp4", "0", status=1).err


def test_info(command, tiny_model):
    path = checkpoint.save(tiny_model, "m.safetensors")
    facts = json.loads(command("info", path, "--json").out)
    assert (facts["names"], facts["origin"]) == (list(tiny_model.names), "scratch")
    exported = yolo_edge.export(path, "tensorrt", precision="fp16", imgsz=(64, 96))
    text = command("info", exported).out
    assert all(fact in text for fact in ("64x96", "fp16", "fast", "from scratch", "3: circle"))
    assert "int8" in command("info", demo.MODEL).out
    assert "checkpoint" in command("info", ROOT / "tests/released/v1.safetensors").out
    assert yolo_edge.Detector(exported, device="cpu").backend == "onnx"


def test_info_gives_the_licence_of_others_weights(command, data):
    assert "AGPL" in command("info", data / "checkpoints/yolov5n.pt").out
    text = command("info", data / "other-families/yolo11n_384x640.onnx").out
    assert "AGPL" in text and "another exporter" in text and "80: person" in text


def test_bench_recommends_only_among_files_of_one_model(command, tiny_model):
    own = [yolo_edge.export(tiny_model, format, imgsz=64) for format in ("tflite", "onnx")]
    shutil.copy(demo.MODEL, "other.tflite")
    table = command("bench", *own, "other.tflite", "--seconds=0", "--threads=1", "--device=cpu").out
    assert "64x64" in table and table.count("Use:") == 2 and "Use: other.tflite" in table
