"""PIL images, crops, and what a notebook shows."""

import io
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from tests.support import assert_same
from yolo_edge import Detections, Detector, YoloEdgeError, demo
from yolo_edge.images import read_image
from yolo_edge.pictures import as_frame


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L", "P", "I;16"])
@pytest.mark.parametrize("orientation", [1, 6, 7])
def test_a_pil_image_gives_the_pixels_of_its_file(frames, mode, orientation):
    image, tags = Image.fromarray(frames[0][..., ::-1].copy()), Image.Exif()
    deep = Image.fromarray(frames[0][..., 0].astype(np.uint16) * 9 + 500)
    tags[274] = orientation
    (deep if mode == "I;16" else image.convert(mode)).save("a.png", exif=tags)
    with Image.open("a.png") as opened:
        assert np.array_equal(as_frame(opened).to_bgr(), read_image(Path("a.png")))


def test_calls_and_streams_take_pil_images(detector, frames):
    images = [Image.fromarray(frame[..., ::-1].copy()) for frame in frames[:3]]
    for result, image, frame in zip(detector.stream(images), images, frames, strict=False):
        assert len(detector(image)) and (result.frame == frame).all()
        assert_same(detector(image), detector(frame))
        assert_same(result.detections, detector(frame))
    with pytest.raises(YoloEdgeError, match="floating-point"):
        detector(images[0].convert("F"))


@pytest.mark.parametrize("several", [list, tuple, np.array])
def test_several_frames_point_to_stream(detector, frames, several):
    with pytest.raises(YoloEdgeError, match=r"detector\.stream"):
        detector(several(frames[:2]))


def test_xywh_and_crops(rng):
    frame = rng.integers(0, 256, (50, 80, 3), np.uint8)
    boxes = [[10.5, 20, 30, 40], [70, 0, 80, 10], [80, 50, 80, 50]]
    found = Detections(boxes, [1] * 3, [0] * 3, ["a"])
    assert found.xywh[0].tolist() == [20.25, 30, 19.5, 20]
    crops = found.crops(frame)
    assert np.array_equal(crops[0], frame[20:40, 10:30]) and crops[2].shape == (1, 1, 3)
    assert np.array_equal(found.crops(frame, margin=0.5)[1], frame[:15, 65:])
    assert not np.shares_memory(crops[0], frame)
    assert found[:0].crops(frame) == [] and found[:0].xywh.shape == (0, 4)


def test_a_notebook_gets_a_table_and_pictures(frames):
    detector = Detector(demo.MODEL, names=["<b>", "<i>", "<u>"])
    found = detector(frames[0])
    table = found._repr_html_()
    assert table.count("<tr>") == len(found) + 1 and "&lt;b&gt;" in table and "<b>" not in table
    assert "0 detections" in found[:0]._repr_html_()
    drawn = found.draw(frames[0])
    assert np.array_equal(found.to_image(frames[0]), cv2.cvtColor(drawn, cv2.COLOR_BGR2RGB))
    (result,) = detector.stream(frames[:1])
    assert Image.open(io.BytesIO(result._repr_jpeg_())).size == (480, 270)


def test_the_cpu_can_be_asked_for_with_any_format(detector, frames):
    assert_same(Detector(demo.MODEL, device="CPU")(frames[0]), detector(frames[0]))
    with pytest.raises(YoloEdgeError, match="device applies to"):
        Detector(demo.MODEL, device="cuda")
