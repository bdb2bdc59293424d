"""`shrink` with its defaults: speed, accuracy in INT8, and the time that it takes.

These runs are long. Each accuracy row gives the points of test mAP50-95 that are missing from 100,
so that less is better, as in every other row.
"""

import json
import math
import time

import av
import cv2
import numpy as np
import pytest

import yolo_edge
from benchmarks.support.boards import CORES, EmulatedBoard
from benchmarks.support.timing import race
from benchmarks.support.tuned_script import scripts_for
from tests.support import videos
from yolo_edge.images import read_image
from yolo_edge.shrinking.cost import predicted_time

pytestmark = pytest.mark.full
PETS_SEEN, PETS_GAP = 600, 15
TARGETS = {"bccd": (2.5, 1), "construction": (2.5, 1), "PETS09": (8, 2)}  # speed, points lost


def timed(function, *arguments, **options):
    start = time.perf_counter()
    return function(*arguments, **options), time.perf_counter() - start


def in_int8(model, data, folder, **options):
    options = {"precision": "int8", "data": data, "max_accuracy_loss": 100, **options}
    return yolo_edge.export(model, "tflite", output=folder, **options)


def compare(report, boards, name, models, calibration, test, folder):
    """`models` are the shrunk one and the start: as INT8 TFLite, on one thread, on VGA frames.

    `test` is a dataset and its split. Returns the points of mAP that the shrunk model misses.
    """
    speed_target, points = TARGETS[name]
    paths = [in_int8(model, calibration, folder) for model in models]
    standard = in_int8(models[1], calibration, folder, layout="standard")
    samples = yolo_edge.open_dataset(test[0]).split(test[1])[:16]
    frames = [cv2.resize(read_image(sample.path), (640, 480)) for sample in samples]
    detectors = [yolo_edge.Detector(path, threads=1) for path in paths]
    ours, unshrunk, script = race([*detectors, *scripts_for(standard, threads=1)], frames)
    report(f"{name}, shrunk", ours, unshrunk, "the unshrunk model", speed_target)
    report("  the whole gain", ours, script, "the script on the unshrunk model", 5)
    np.save(folder / "frames.npy", frames[:2])
    for board in (
        EmulatedBoard(boards.absolute(), b, folder / "frames.npy") for b in CORES if boards
    ):
        ours, unshrunk = (count.millions for count in board.count("detectors", *paths))
        script = board.count("litert_scripts", standard)[0].millions
        report(f"  {board.core}", ours, unshrunk, "the unshrunk model", unit="M")
        report(f"  {board.core}, the whole gain", ours, script, "the script on it", 3, "M")
    after, before = (100 - 100 * yolo_edge.evaluate(path, *test).map for path in paths)
    report("  100 - mAP", after, before, "the unshrunk model", before / (before + points), "")
    return after


@pytest.fixture
def boards(request):
    return request.config.getoption("--boards", None)


@pytest.mark.parametrize("name", ["bccd", "construction"])
def test_with_labels(material, report, boards, tmp_path, name):
    data = (material.data or pytest.skip("needs the real data")) / name
    options = {"imgsz": 320, "epochs": 30, "output": tmp_path / "start"}
    start, training = timed(yolo_edge.train, data, material.weights("yolov5n"), **options)
    run, shrinking = timed(yolo_edge.shrink, start.best, data, output=tmp_path / "small")
    missing = compare(report, boards, name, (run.best, start.best), data, (data, "test"), tmp_path)
    report("  time to shrink", shrinking, training, "the 30-epoch training", 1 / 6, "s")

    model, best = yolo_edge.load(start.best), run.best_stage
    budget = predicted_time(model, 320) / best.predicted_speedup
    equal = min(
        range(64, 321, 32), key=lambda size: abs(math.log(predicted_time(model, size) / budget))
    )
    for size in (320, equal):
        options = {"imgsz": size, "epochs": best.number * run.options.epochs, "patience": 0}
        longer = yolo_edge.train(data, start.best, output=tmp_path / "longer", **options)
        theirs = yolo_edge.evaluate(in_int8(longer.best, data, tmp_path), data, "test").map
        against = f"the unpruned model, trained for as long at {size}"
        report("  100 - mAP", missing, 100 - 100 * theirs, against, unit="")


def split_pets(sequence, folder):
    """The first frames as a video without labels, and the last as a COCO set of the true boxes."""
    with av.open(str(sequence / "video.mp4")) as video:
        frames = [frame.to_ndarray(format="bgr24") for frame in video.decode(video=0)]
    truth = np.loadtxt(sequence / "gt" / "gt.txt", delimiter=",")
    coco = {"images": [], "annotations": [], "categories": [{"id": 0, "name": "person"}]}
    (folder / "test").mkdir()
    for index in range(PETS_SEEN + PETS_GAP, len(frames)):
        cv2.imwrite(str(folder / "test" / f"{index}.png"), frames[index])
        coco["images"].append(
            {"id": index, "file_name": f"{index}.png", "width": 768, "height": 576}
        )
        for row in truth[(truth[:, 0] == index + 1) & (truth[:, 6] != 0)]:
            box = (row[2:6] - (1, 1, 0, 0)).tolist()
            label = {"image_id": index, "category_id": 0, "bbox": box}
            coco["annotations"].append({"id": len(coco["annotations"]), **label})
    (folder / "test" / "labels.json").write_text(json.dumps(coco))
    return videos.write(folder / "seen.mp4", frames[:PETS_SEEN]), folder / "test" / "labels.json"


def test_without_labels(material, report, boards, tmp_path):
    data = material.data or pytest.skip("needs the real data")
    footage, truth = split_pets(data / "tracking" / "PETS09-S2L1", tmp_path)
    weights = material.weights("yolov5n")
    run = yolo_edge.shrink(weights, footage, classes=["person"], output=tmp_path / "small")
    models = run.best, run.checkpoint(0)
    compare(report, boards, "PETS09", models, footage, (truth, "all"), tmp_path)
