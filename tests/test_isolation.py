"""Nothing leaves the machine, and a failed write loses nothing. Both use Linux namespaces."""

import os
from pathlib import Path

import pytest

from tests.support import namespace, run_python
from yolo_edge.models import checkpoint

EVERYTHING = """
import sys, time, yolo_edge
for format in ("tflite", "openvino", "onnx"):
    path = yolo_edge.export("m.safetensors", format, precision="int8", data=sys.argv[1])
    yolo_edge.evaluate(path, sys.argv[1])
time.sleep(2)
"""
# With no interface up, every try at sending, a DNS query included, counts as having no route.
COUNT_TRIES = """
import subprocess, sys
subprocess.run([sys.executable, "-c", *sys.argv[1:]], check=True)
names, values = (line.split() for line in open("/proc/net/snmp") if line.startswith("Ip:"))
print(int(values[names.index("OutNoRoutes")]) + int(values[names.index("OutRequests")]))
"""
WRITERS = """
import os, sys, yolo_edge
from pathlib import Path
from yolo_edge import cli, demo
data, images = sys.argv[1], str(Path(sys.argv[1]).parent / "images")
for words in (
    *(["export", "m.safetensors", kind, "--output", f"disk/old.{suffix}"]
      for kind, suffix in (("tflite", "tflite"), ("onnx", "onnx"), ("openvino", "xml"))),
    *(["detect", str(demo.MODEL), images, flag, f"disk/{name}"]
      for flag, name in (("--output", "old.mp4"), ("--output", "new"),
                         ("--jsonl", "old.jsonl"), ("--labels", "new"))),
    ["evaluate", str(demo.MODEL), data, "--output", "disk"],
    ["check", data, "--output", "disk"],
    ["train", data, "--model", "m.safetensors", "--imgsz=64", "--epochs=1", "--output", "disk/run"],
    ["demo", "--output", "disk/demo"],
):
    assert cli.main(words) == 1, words
assert all(path.read_text() == "{oldftyp\\n" for path in Path("disk").glob("old.*"))
assert not list(Path("disk").rglob(".partial*"))
"""


def test_no_traffic_and_no_chatter(tiny_model, shapes_data, tmp_path):
    checkpoint.save(tiny_model, "m.safetensors")
    Path("home").mkdir()
    ours = ("CI", "OPENVINO_TELEMETRY_OPTOUT", "ORT_DISABLE_TELEMETRY")
    environment = {key: value for key, value in os.environ.items() if key not in ours}
    settings = {
        "prefix": namespace("--net"),
        "env": {**environment, "HOME": str(tmp_path / "home")},
    }
    control = "import socket; socket.socket().connect_ex(('127.0.0.1', 9))"
    assert int(run_python("-c", COUNT_TRIES, control, **settings).stdout) > 0
    done = run_python("-c", COUNT_TRIES, EVERYTHING, shapes_data, **settings)
    assert done.stdout == "0\n" and not list(Path("home").iterdir())
    assert all(line.startswith(("Exported", "  ")) for line in done.stderr.splitlines())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        ("cat /dev/zero > disk/filler 2> /dev/null", "space"),
        ("mount -o remount,ro disk", "Read-only"),
    ],
)
def test_every_writer_on_a_full_or_read_only_disk(tiny_model, shapes_data, spoil, cause):
    checkpoint.save(tiny_model, "m.safetensors")
    Path("disk").mkdir()
    # The old files begin both as JSON Lines and as a video do, so that they may be replaced.
    script = (
        "mount -t tmpfs -o size=64k tmpfs disk || exit; "
        "for kind in tflite onnx xml bin mp4 jsonl; do echo {oldftyp > disk/old.$kind; done; "
        f'{spoil}; exec "$@"'
    )
    done = run_python(
        "-c", WRITERS, shapes_data, prefix=[*namespace("--mount"), "sh", "-c", script, "sh"]
    )
    errors = [line for line in done.stderr.splitlines() if line.startswith("yolo-edge:")]
    assert len(errors) == 11 and all("disk" in line for line in errors), done.stderr
    assert sum(cause in line for line in errors) >= 10 and "Traceback" not in done.stderr
