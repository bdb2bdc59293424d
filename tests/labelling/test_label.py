import zipfile
from pathlib import Path

import cv2
import numpy as np
import pytest
from pycocotools.coco import COCO

import yolo_edge
from tests.support import videos
from yolo_edge import YoloEdgeError, demo, label
from yolo_edge.images import read_image
from yolo_edge.ops import Frame
from yolo_edge.video.sampling import most_different, thumbnail

CHOSEN = ["triangle", "circle"]


@pytest.fixture
def photos(frames):
    """Four scenes, each three times, and an empty one."""
    Path("photos").mkdir()
    empty = np.full_like(frames[0], 90)
    for number, frame in enumerate([*frames[:4] * 3, empty]):
        cv2.imwrite(f"photos/{number:02}.png", frame)
    return Path("photos")


@pytest.mark.parametrize("format", ["yolo", "coco"])
def test_clean_distinct_frames_get_the_model_s_boxes(format, photos, frames):
    folder = label(demo.MODEL, photos, format=format, classes=CHOSEN, output="starter")
    dataset = yolo_edge.open_dataset(folder)
    detector = yolo_edge.Detector(demo.MODEL, classes=CHOSEN)
    *samples, background = dataset.split("all")
    assert dataset.names == ("circle", "triangle") and not len(background.xyxy)
    for sample, frame in zip(samples, frames[:4], strict=True):
        found = detector(frame)
        assert [dataset.names[index] for index in sample.class_id] == found.labels
        np.testing.assert_allclose(sample.xyxy, found.xyxy, atol=0.02)
        assert cv2.PSNR(read_image(sample.path), frame) > 33
    assert not [path for path in folder.iterdir() if path.name.startswith(".")]
    if format == "coco":
        assert COCO(folder / "annotations/instances_default.json").getCatIds() == [1, 2]


def test_cvat_s_archive_has_the_same_labels(photos):
    folder = label(demo.MODEL, photos)
    with zipfile.ZipFile(folder / "cvat.zip") as archive:
        listed = archive.read("train.txt").decode().split()
        assert len(listed) == 5 and archive.read("obj.names") == b"circle\nsquare\ntriangle\n"
        for image in map(Path, listed):
            rows = (folder / "labels" / image.name).with_suffix(".txt").read_bytes()
            assert archive.read(str(image.with_suffix(".txt"))) == rows
            assert (folder / "images" / image.name).exists()


def test_a_video_is_thinned_and_nothing_is_replaced(frames, photos):
    film = videos.write(Path("a film.mp4"), [frame for frame in frames for _ in range(3)])
    first, second = (label(demo.MODEL, film, frames=count, output="out") for count in (5, 100))
    assert second.name == "out-2" and len(list(first.glob("images/a_film_*.jpg"))) == 5
    assert len(list(second.glob("images/*"))) == len(frames)
    with pytest.raises(YoloEdgeError, match="inside the source"):
        label(demo.MODEL, photos, output=photos / "labelled")


def test_noise_is_no_difference_but_a_small_object_is(rng):
    scene = cv2.resize(rng.integers(40, 200, (9, 16, 3), np.uint8), (1280, 720))
    noisy = [(scene + rng.normal(0, 10, scene.shape)).clip(0, 255).astype(np.uint8) for _ in "1234"]
    noisy[2][300:350, 600:650] = 255
    assert most_different([thumbnail(Frame(frame)) for frame in noisy], 10) == [0, 2]
