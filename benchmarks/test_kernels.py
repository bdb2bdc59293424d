"""Each kernel against OpenCV or NumPy, on one thread."""

import cv2
import numpy as np
import pytest

from benchmarks.support.material import FRAME_SIZES, SIZE
from benchmarks.support.timing import race
from yolo_edge import Frame, ops

QUICK = {"seconds": 0.2, "pause": 0}
FROM_BGR = {
    "rgb": (cv2.COLOR_BGR2RGB, None),
    "bgr": (None, cv2.COLOR_BGR2RGB),
    "bgrx": (cv2.COLOR_BGR2BGRA, cv2.COLOR_BGRA2RGB),
    "rgbx": (cv2.COLOR_BGR2RGBA, cv2.COLOR_RGBA2RGB),
    "grey": (cv2.COLOR_BGR2GRAY, cv2.COLOR_GRAY2RGB),
    "nv12": (cv2.COLOR_BGR2YUV_I420, cv2.COLOR_YUV2RGB_NV12),  # the same size, in odd colours
    "i420": (cv2.COLOR_BGR2YUV_I420, cv2.COLOR_YUV2RGB_I420),
    "yuyv": (cv2.COLOR_BGR2YUV_YUYV, cv2.COLOR_YUV2RGB_YUYV),
}


@pytest.fixture(autouse=True)
def one_thread(two_opencv_threads):
    cv2.setNumThreads(1)


def opencv_letterbox(frame, size=SIZE):
    ratio = min(size[0] / frame.shape[0], size[1] / frame.shape[1])
    height, width = round(frame.shape[0] * ratio), round(frame.shape[1] * ratio)
    top, left = (size[0] - height) // 2, (size[1] - width) // 2
    resized = frame if ratio == 1 else cv2.resize(frame, (width, height))
    borders = top, size[0] - height - top, left, size[1] - width - left
    return cv2.copyMakeBorder(resized, *borders, cv2.BORDER_CONSTANT, value=(114,) * 3)


@pytest.mark.parametrize(
    ("name", "size"),
    [
        *((name, SIZE) for name in FRAME_SIZES),
        ("VGA", (640, 640)),
        ("VGA", (1280, 1280)),
        ("4K", (320, 320)),
    ],
)
def test_letterbox(material, report, name, size):
    frames = material.frames(name)
    contenders = [lambda f: ops.letterbox(f, size)[0], lambda f: opencv_letterbox(f, size)]
    assert cv2.absdiff(*(function(frames[0]) for function in contenders)).max() <= 1
    target = 2 if name in ("720p", "1080p", "1640x922") else None
    times = race(contenders, frames, **QUICK)
    report(f"letterbox {name} to {size[0]}x{size[1]}", *times, "resize, copyMakeBorder", target)


@pytest.mark.parametrize("pixel_format", FROM_BGR)
def test_camera_format_to_network_input(material, report, pixel_format):
    into, out_of = FROM_BGR[pixel_format]
    frames = [f if into is None else cv2.cvtColor(f, into) for f in material.frames("1080p")]
    writer = ops.InputWriter("focus", np.int8)
    buffer = np.empty(writer.shape(SIZE), np.int8)

    def opencv(frame):
        if pixel_format in ("nv12", "i420", "yuyv"):
            return opencv_letterbox(cv2.cvtColor(frame, out_of))
        small = opencv_letterbox(frame)
        return small if out_of is None else cv2.cvtColor(small, out_of)

    def ours(frame):
        writer.write(Frame(frame, pixel_format), SIZE, buffer)

    times, target = race([ours, opencv], frames, **QUICK), 3 if pixel_format == "nv12" else None
    report(f"{pixel_format} 1080p to INT8 input", *times, "convert, resize, pad; no Focus", target)


def test_focus(material, report):
    def sliced(image):
        return np.concatenate([image[r::2, c::2] for c in (0, 1) for r in (0, 1)], 2)

    report(
        "focus 480x640", *race([ops.focus, sliced], material.frames("VGA"), **QUICK), "NumPy slices"
    )


@pytest.mark.parametrize(("scene", "share"), [("empty", 0), ("crowded", 0.1)])
def test_decode(report, scene, share):
    rng = np.random.default_rng(0)
    anchors = np.full((3, 3, 2), 30, np.float32)
    strides = (8, 16, 32)
    levels = [rng.integers(-128, 100, (384 // s, 640 // s, 3, 85), np.int8) for s in strides]
    for level in levels:
        level[..., 4] = np.where(rng.random(level.shape[:3]) < share, 60, -100)
    outputs = [level.reshape(*level.shape[:2], -1) for level in levels]
    scales = [ops.Quantization(0.05)] * 3

    def numpy(_):
        for level, sizes, stride in zip(levels, anchors, strides, strict=True):
            y, x, anchor = np.nonzero(level[..., 4] > -22)
            rows = level[y, x, anchor]
            classes = rows[:, 5:].argmax(1)
            best = rows[np.arange(len(y)), 5 + classes]
            s = 1 / (1 + np.exp(np.float32(-0.05) * np.column_stack([rows[:, :5], best])))
            centre = (2 * s[:, :2] - 0.5 + np.column_stack([x, y])) * stride
            half = 2 * s[:, 2:4] ** 2 * sizes[anchor]
            np.hstack([centre - half, centre + half])[s[:, 4] * s[:, 5] >= 0.25]

    times = race(
        [lambda _: ops.decode(outputs, anchors, strides, quantization=scales), numpy], **QUICK
    )
    report(f"decode INT8, {scene}", *times, "NumPy, filtered on objectness first")


@pytest.mark.parametrize(
    ("count", "clusters", "target"),
    [(100, 10, None), (1000, 50, 3), (10_000, 500, 10), (10_000, 50, 10), (5000, 5000, None)],
)
def test_nms(report, count, clusters, target):
    rng = np.random.default_rng(0)
    objects = np.hstack([rng.uniform(0, 1800, (clusters, 2)), rng.uniform(30, 150, (clusters, 2))])
    xywh = objects[np.arange(count) % clusters]
    xywh = (xywh + rng.normal(0, 0.07, (count, 4)) * np.tile(xywh[:, 2:], 2)).astype(np.float32)
    xyxy = np.hstack([xywh[:, :2], xywh[:, :2] + xywh[:, 2:]])
    scores = rng.uniform(0.01, 1, count).astype(np.float32)
    wide = xywh.astype(np.float64)
    assert len(set(ops.nms(xyxy, scores)[2]) ^ set(cv2.dnn.NMSBoxes(wide, scores, 0, 0.45))) <= 2
    methods = [
        lambda _, method=method: ops.nms(xyxy, scores, 0.45, method) for method in ops.NMS_METHODS
    ]
    opencv, greedy, *others = race(
        [lambda _: cv2.dnn.NMSBoxes(wide, scores, 0, 0.45), *methods], **QUICK
    )
    report(
        f"NMS, {count:,} boxes in {clusters} clusters", greedy, opencv, "cv2.dnn.NMSBoxes", target
    )
    for method, time in zip(ops.NMS_METHODS[1:], others, strict=True) if target else ():
        report(f"  {method}", time, greedy, "our greedy", 0.5)
