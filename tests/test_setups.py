import shutil
from pathlib import Path

import pytest

import yolo_edge
from tests.support import run_python, videos, without
from yolo_edge import YoloEdgeError, cli, demo
from yolo_edge.demo import scenes

SETUP = """\
# The shop.
model: model.tflite
source:
  door: video.mp4
  "no": video.mp4
classes: [circle, square]
confidence: 0.4
motion_gate: yes
hflip:
  no: true
anchor: center
lines:
  door:
    gate: [[480, 0], [480, 540]]
  no:
    007: [[0.5, 0], [0.5, 1]]
zones:
  till: [[0, 0], [300, 0], [300, 540]]
csv: out/counts.csv
keep:
"""
KEYWORDS = {
    "motion_gate": True,
    "hflip": {"no": True},
    "anchor": "center",
    "lines": {"door": {"gate": ((480, 0), (480, 540))}, "no": {"007": demo.LINE}},
    "zones": {"till": [(0, 0), (300, 0), (300, 540)]},
}


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    return videos.write(tmp_path_factory.mktemp("film") / "video.mp4", list(scenes.film(40)))


@pytest.fixture(scope="module")
def wanted(film):
    detector = yolo_edge.Detector(demo.MODEL, classes=["circle", "square"], confidence=0.4)
    return outcome(detector.stream({"door": film, "no": film}, **KEYWORDS))


@pytest.fixture(autouse=True)
def site(film, in_scratch_folder):
    Path("site").mkdir()
    shutil.copy(demo.MODEL, "site/model.tflite")
    shutil.copy(film, "site")
    Path("site/a.yaml").write_text(SETUP)


def outcome(stream):
    return {result.source: (result.counts, result.detections.to_list()) for result in stream}


@pytest.mark.parametrize(
    "saved",
    [
        SETUP.encode(),
        SETUP.replace("\n", "  \r\n").encode("utf-8-sig"),
        SETUP.encode("utf-16"),
        SETUP.replace("  ", "\u00a0\u00a0").replace(", ", ",\u00a0").encode(),
        SETUP.replace("motion_gate: yes", "motion-gate: 'True'").replace("0.4", "4e-1").encode(),
        SETUP.replace("[[480, 0], [480, 540]]", "((480, 0), (480, 540))").encode(),
        SETUP.replace("[[0, 0], [300, 0], [300, 540]]", "[(0, 0), (300, 0), (300, 540)]").encode(),
        SETUP.replace("[[480, 0], [480, 540]]", "\n    - 480, 0\n    - 480, 540").encode(),
    ],
    ids=range(8),
)
def test_a_file_does_what_its_keywords_do_however_it_is_saved(saved, wanted):
    Path("site/a.yaml").write_bytes(saved)
    assert outcome(yolo_edge.stream_from("site/a.yaml")) == wanted
    assert Path("site/out/counts-door.csv").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("confidence", "confidense", "line 7, confidense: .* did you mean 'confidence'"),
        ("0.4", "0,4", "line 7, confidence: confidence is '0,4'"),
        ("0.4", "40", "line 7, confidence: .* from 0 to 1"),
        ("square", "sqare", "line 6, classes: the model has no class 'sqare'"),
        ("model.tflite", "gone.tflite", "line 2, model: .*gone.tflite"),
        ("door: video.mp4", "door: gone.mp4", r"line 4, source\.door: .*gone.mp4"),
        ("door: video.mp4", "door:", r"line 4, source\.door: it has no value"),
        ("no: true", "yard: true", r"line 10, hflip\.yard: .*not among the sources"),
        (", [480, 540]]", "]", r"line 14, lines\.door\.gate: .*two different points"),
        ("[300, 540]", "[300, abc]", r"line 18, zones\.till: .*'abc'"),
        ("keep:", "keep: 5", "line 20, keep: .*must be a size"),
        ("keep:", "anchor: bottom", "line 20, anchor: .*twice; the first is on line 11"),
        ("keep:", "steps: [print]", "line 20, steps: unknown option"),
        ("keep:", "output: a.xyz", "line 20, output: cannot write"),
        ("keep:", "webhook: ftp://me:SECRET@127.0.0.1", "line 20, webhook: .*must be a URL"),
        ("keep:", 'mqtt: "mqtt://me:SECRET@127.0.0.1', "not valid YAML.*line 20"),
        ("  till", "\ttill", "not valid YAML.*line 18"),
        ("model: model.tflite", "", "has no `model:` line"),
    ],
)
def test_a_mistake_names_its_key_and_its_line(old, new, message):
    Path("site/a.yaml").write_text(SETUP.replace(old, new))
    with pytest.raises(YoloEdgeError, match=message) as refusal:
        yolo_edge.stream_from("site/a.yaml")
    assert "a.yaml" in str(refusal.value) and "SECRET" not in str(refusal.value)


def test_flags_replace_the_files_values_and_nothing_needs_torch():
    main = without("torch") + "import yolo_edge.cli; sys.exit(yolo_edge.cli.main())"
    done = run_python("-c", main, "detect", "--config=site/a.yaml", "--csv=b.csv", "--alerts=a")
    assert "door: gate: " in done.stderr and Path("b-no.csv").exists()
    assert list(Path("a/door").glob("*.mp4")) and not Path("site/out").exists()


def test_flags_say_the_same_as_the_file(wanted, capsys):
    words = ["detect", "site/model.tflite", "--anchor=center", "door=site/video.mp4"]
    words += ["--lines=door:gate=480,0,480,540", "--zones", "till=(0,0) (300,0) (300,540)"]
    words += ["--classes=circle,square", "--confidence=0.4", "--motion-gate", "--jsonl=a.jsonl"]
    assert cli.main(words) == 0
    assert [r for r in videos.records("a-door.jsonl") if "index" in r][-1]["counts"] == wanted[
        "door"
    ][0]
    assert "entered till" in capsys.readouterr().out
    assert cli.main([*words, "--lines=yard:gate=0,0,9,9"]) == cli.main(["detect"]) == 1
