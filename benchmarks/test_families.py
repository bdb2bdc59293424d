"""YOLOv8, YOLO11, YOLO26 and YOLOX: their own files, and our INT8 exports of them.

Each accuracy row gives the points of mAP50-95 that are missing from 100, so that less is better.
"""

import pytest

import yolo_edge
from benchmarks.support.family_script import family_scripts
from benchmarks.support.timing import ONNX_PAUSE, race
from yolo_edge import Detections, Detector
from yolo_edge.evaluation.metrics import score
from yolo_edge.images import read_image

pytestmark = pytest.mark.full
SOURCES = (
    "yolov8n_384x640.onnx",
    "yolo11n_384x640.onnx",
    "yolo26n_384x640.onnx",
    "yolox_nano.onnx",
)
FORMATS = ("tflite", "openvino")
QUANTISED = (
    "yolo11n_full_integer_quant.tflite",
    "yolov8n_int8.tflite",
    "yolo26n_int8.tflite",
    "yolo11n_int8_openvino_model",
)


@pytest.fixture
def folder(material):
    return (material.data or pytest.skip("needs the real data")) / "other-families"


@pytest.fixture
def coco(folder):
    return yolo_edge.open_dataset(folder.parent / "coco-val")


@pytest.mark.parametrize("name", SOURCES + QUANTISED)
def test_speed_of_their_files(material, report, folder, name):
    contenders = [Detector(folder / name, threads=2), *family_scripts(folder / name)]
    ours, *theirs = race(contenders, material.frames("1080p"), seconds=1, pause=ONNX_PAUSE)
    report(name, ours, min(theirs), "a tuned script on the same file", 1.1)


@pytest.mark.parametrize("name", SOURCES + QUANTISED)
def test_accuracy_of_their_files(report, folder, coco, name):
    script = family_scripts(folder / name, confidence=0.001, iou=0.6, every_class=True)[0]
    samples = coco.split("val")
    found = [Detections(*script(read_image(sample.path)), coco.names) for sample in samples]
    theirs = 100 - 100 * score(samples, found, coco.names).map
    ours = 100 - 100 * yolo_edge.evaluate(folder / name, coco, names=coco.names).map
    report(f"100 - mAP, {name}", ours, theirs, "the script", theirs / (theirs + 0.2), "")


def test_our_int8_yolo11n_against_theirs(material, report, folder, tmp_path):
    few = {"calibration_images": 6, "check_images": 1, "max_accuracy_loss": 100}
    options = {"precision": "int8", "data": material.images, "imgsz": 640, "output": tmp_path}
    path = yolo_edge.export(folder / SOURCES[1], "tflite", **options, **few)
    contenders = [Detector(path, threads=2), *family_scripts(folder / QUANTISED[0])]
    times = race(contenders, material.frames("1080p"), seconds=2)
    report("YOLO11n INT8 TFLite, 640x640", *times, "a tuned script on their full-integer file", 1.5)


@pytest.mark.parametrize("name", [*SOURCES[:3], "../upstream-exports/yolov5n_384x640.onnx"])
def test_int8_exports(material, report, folder, coco, tmp_path, name):
    """`benchmarks/chart_families.py` draws these rows."""
    options = {"precision": "int8", "data": material.dataset, "output": tmp_path}
    paths = [folder / name, *(yolo_edge.export(folder / name, f, **options) for f in FORMATS)]
    before, *after = (100 - 100 * yolo_edge.evaluate(path, coco).map for path in paths)
    detectors = [Detector(path, threads=2) for path in paths]
    in_float, *times = race(detectors, material.frames("1080p"), seconds=1, pause=ONNX_PAUSE)
    model = paths[0].stem.partition("_")[0]
    for format, missing, time in zip(FORMATS, after, times, strict=True):
        work = f"{model} as INT8 {format}"
        report(work, time, in_float, "the float ONNX file")
        report(f"100 - mAP, {work}", missing, before, "the same", before / (before + 0.8), "")
