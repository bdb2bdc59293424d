"""MOTChallenge sequences, and their HOTA by TrackEval."""

from configparser import ConfigParser
from typing import NamedTuple

import numpy as np

from tests.support.crossings import boxes

MOT17 = ("MOT17-02", "MOT17-05", "MOT17-09", "MOT17-11")
_DISTRACTORS = (2, 7, 8, 12)
# Each row's sequences, its file of detections, and the step between the frames that it takes.
ROWS = {
    "MOT17, YOLOX-X": (MOT17, "det_yolox_x.txt", 1),
    "MOT17, YOLOX-X, every sixth frame": (MOT17, "det_yolox_x.txt", 6),
    "MOT17, Faster R-CNN": (MOT17, "det.txt", 1),
    "PETS09, INT8 yolov5n": (("PETS09-S2L1",), "det_yolov5n.txt", 1),
}


class Sequence(NamedTuple):
    fps: float
    found: list
    truth: list
    """For each frame, rows of x1, y1, x2, y2, id, whether it is scored, whether it distracts."""


def read_row(data, row):
    names, detections, step = ROWS[row]
    return [_read(data / "tracking" / name, detections, step) for name in names]


def _read(folder, detections, step):
    info = ConfigParser()
    info.read(folder / "seqinfo.ini")
    found = np.loadtxt(folder / "det" / detections, delimiter=",")
    truth = np.loadtxt(folder / "gt" / "gt.txt", delimiter=",")
    for table in (found, truth):
        table[:, 4:6] += table[:, 2:4]
    kind = truth[:, 7] if folder.name in MOT17 else np.ones(len(truth))
    flags = [(truth[:, 6] != 0) & (kind == 1), np.isin(kind, _DISTRACTORS)]
    labelled = np.column_stack([truth[:, 2:6], truth[:, 1], *flags])
    frames = range(1, info.getint("Sequence", "seqLength") + 1, step)
    return Sequence(
        info.getfloat("Sequence", "frameRate") / step,
        [boxes(found[found[:, 0] == frame, 2:7]) for frame in frames],
        [labelled[truth[:, 0] == frame] for frame in frames],
    )


def hota(sequences, tracks):
    """In points. `tracks` has, for each sequence and frame, the boxes and their ids."""
    from trackeval.metrics import HOTA

    metric = HOTA()
    pairs = enumerate(zip(sequences, tracks, strict=True))
    scores = {index: metric.eval_sequence(_prepared(*pair)) for index, pair in pairs}
    return 100 * metric.combine_sequences(scores)["HOTA"].mean()


def _prepared(sequence, tracks):
    """As the benchmark does, it leaves out the boxes that match a distractor."""
    from scipy.optimize import linear_sum_assignment
    from trackeval.datasets import MotChallenge2DBox

    ids, similarities = {"gt": [], "tracker": []}, []
    for truth, (xyxy, track_id) in zip(sequence.truth, tracks, strict=True):
        iou = MotChallenge2DBox._calculate_box_ious(truth[:, :4], xyxy.astype(float), "x0y0x1y1")
        rows, columns = linear_sum_assignment(np.where(iou >= 0.5, iou, 0), maximize=True)
        is_distracted = (iou[rows, columns] >= 0.5) & (truth[rows, 6] == 1)
        kept, is_scored = np.delete(np.arange(len(xyxy)), columns[is_distracted]), truth[:, 5] == 1
        ids["gt"].append(truth[is_scored, 4])
        ids["tracker"].append(track_id[kept])
        similarities.append(iou[is_scored][:, kept])
    prepared = {"similarity_scores": similarities}
    for kind, by_frame in ids.items():
        known = np.unique(np.concatenate(by_frame))
        prepared[f"{kind}_ids"] = [np.searchsorted(known, frame) for frame in by_frame]
        prepared[f"num_{kind}_ids"] = len(known)
        prepared[f"num_{kind}_dets"] = sum(map(len, by_frame))
    return prepared
