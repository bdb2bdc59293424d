from pathlib import Path

import pytest
from ai_edge_litert import schema_py_generated as schema

from yolo_edge import demo
from yolo_edge.board import Board
from yolo_edge.diagnostics import bench, doctor
from yolo_edge.diagnostics.packages import Package, _try_import

PI = {"proc/device-tree/model": "Raspberry Pi 4 Model B\0"}
JETSON = {"etc/nv_tegra_release": "# R36"}
THROTTLED = "sys/devices/platform/soc/soc:firmware/get_throttled"
SOUND = {
    name: Package("1.0", "/usr/lib/x")
    for name in ("numpy", "cv2", "ai_edge_litert", "picamera2", "tensorrt", "cuda")
}
FROM_PIP = Package("2.2", "/venv/site-packages/x")


def board(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    return Board(Path.cwd())


def test_a_sound_pi():
    pi = board(
        {
            **PI,
            THROTTLED: "0",
            "sys/class/video4linux/video0/name": "C920",
            "sys/class/thermal/thermal_zone0/temp": "51200",
        }
    )
    facts = doctor.facts(pi, SOUND, True)
    assert "Raspberry Pi 4" in facts["Board"] and "C920" in facts["Cameras"]
    assert (facts["Temperature"], facts["Throttling"]) == ("51 C", "none")
    assert doctor.traps(pi, SOUND, True) == []


@pytest.mark.parametrize(
    ("files", "changes", "fix"),
    [
        (
            PI,
            {"numpy": FROM_PIP, "picamera2": Package(error="numpy.dtype size changed")},
            "numpy<2",
        ),
        (PI, {"cv2": None}, "python3-opencv"),
        ({**PI, THROTTLED: "50005"}, {}, "power supply"),
        ({**PI, THROTTLED: "80000"}, {}, "fan"),
        (
            {**JETSON, "usr/lib/python3.10/dist-packages/tensorrt/a": ""},
            {"tensorrt": None},
            "make the venv again",
        ),
        (JETSON, {"cv2": FROM_PIP}, "pip uninstall opencv-python"),
        (JETSON, {"cuda": None}, "[tensorrt]"),
    ],
)
def test_each_trap_has_its_fix(files, changes, fix):
    packages = {name: package for name, package in {**SOUND, **changes}.items() if package}
    (trap,) = doctor.traps(board(files), packages, False)
    assert fix in trap.fix


def test_a_model_is_proved_and_a_corrupted_one_is_not():
    assert doctor.prove(demo.MODEL)[1] is None
    content = bytearray(demo.MODEL.read_bytes())
    # The file is whole, but its weights are not those that the probe was recorded with.
    model = schema.Model.GetRootAs(content)
    for index in range(model.BuffersLength()):
        if 1000 < model.Buffers(index).DataLength() < 20_000:
            model.Buffers(index).DataAsNumpy()[::3] = 0
    Path("m.tflite").write_bytes(content)
    assert "FAILED" in doctor.prove("m.tflite")[0]


def test_child_processes_import_nothing_from_the_working_folder():
    Path("json.py").write_text("open('ran', 'w')")
    assert _try_import("numpy").version
    assert bench.measure(str(demo.MODEL), 1, seconds=0).calls == 10
    assert not Path("ran").exists()


def test_more_threads_are_advised_only_where_they_pay():
    def timed(threads, total):
        return bench.Measurement("m", "tflite", threads, 9, {"total": total}, {}, 0, 0)

    assert bench.best([timed(1, 20), timed(2, 10.3), timed(4, 10)]).threads == 2
