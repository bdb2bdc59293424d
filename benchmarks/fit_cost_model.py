"""Fits the weights of `yolo_edge.shrinking.cost` to measured times, and prints them.

    python -m benchmarks.fit_cost_model

Networks are cut at random, exported as INT8 TFLite, and timed in turns on one thread, from a VGA
frame to boxes. Every fourth is left out of the fit, to check it.
"""

import logging
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy.optimize import nnls

import yolo_edge
from benchmarks.support.timing import race
from yolo_edge.demo import scenes
from yolo_edge.models.channels import map_channels
from yolo_edge.models.structure import drop_level, drop_unit, remove_channels
from yolo_edge.shrinking.cost import NANOSECONDS, CostModel, Terms

NETWORKS = 40


def random_network(rng):
    model = yolo_edge.create(rng.choice(["yolov5n"] * 5 + ["yolov5s", "yolov5n-focus"]), 3).eval()
    model.imgsz = int(rng.choice([160, 192, 224, 256, 320, 416, 640]))
    share = rng.choice([0.05, 0.15, 0.3, 0.6, 1])
    for name, unit in list(model.named_modules()):
        if getattr(unit, "residual", False) and rng.random() > share + 0.5:
            drop_unit(model, name)
    if rng.random() < 0.25:
        drop_level(model, int(rng.choice([8, 32])))
    found = map_channels(model)
    alive = np.ones(found.count, bool)
    for group in {channels[0]: channels for channels in found.outputs.values()}.values():
        blocks = round(len(group) * share * rng.uniform(0.5, 2) / 16)
        alive[group[max(16 * blocks, 8) :]] = False
    remove_channels(model, alive)
    return model


def main():
    logging.getLogger("yolo_edge").setLevel(logging.ERROR)
    rng = np.random.default_rng(0)
    frames = [scenes.Scene((480, 640), 4, rng).at(0)[0] for _ in range(8)]
    detectors, terms = [], []
    with TemporaryDirectory() as folder:
        data = scenes.write_dataset(Path(folder, "data"), 2, 1)
        for _ in range(NETWORKS):
            model = random_network(rng)
            options = {"precision": "int8", "data": data, "max_accuracy_loss": 100}
            path = yolo_edge.export(model, "tflite", output=folder, **options)
            detectors.append(yolo_edge.Detector(path, threads=1))
            cost = CostModel(model, map_channels(model), model.imgsz)
            terms.append(cost.terms(cost.inputs, cost.outputs))
    # Each row is divided by its time, so that the fit is of relative errors.
    rows = np.array(terms) / (1e6 * np.array(race(detectors, frames, pause=0)))[:, None]
    is_fitted = np.arange(NETWORKS) % 4 > 0
    scales = rows.mean(0)
    weights = nnls(rows[is_fitted] / scales, np.ones(is_fitted.sum()))[0] / scales
    print(Terms(*(float(f"{weight:.3g}") for weight in weights)))
    for label, tried in (("These", weights), ("The package's", NANOSECONDS)):
        errors = np.abs(rows[~is_fitted] @ tried - 1)
        print(f"{label} are off by {errors.mean():.1%} on average, and {errors.max():.1%} at most")


if __name__ == "__main__":
    main()
