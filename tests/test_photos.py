from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from yolo_edge import Detector, YoloEdgeError, demo, images
from yolo_edge.demo import scenes
from yolo_edge.images import read_image
from yolo_edge.photos import PhotoReader, read_reduced


def save_photo(path, size=(1205, 2003), seed=0):
    cv2.imwrite(str(path), scenes.Scene(size, 4, np.random.default_rng(seed)).at(0)[0])
    return Path(path)


@pytest.fixture
def decodings(monkeypatch):
    """The reduction of each decoding."""
    found, decode = [], images._decode

    def noting(content, reduction):
        found.append(reduction)
        return decode(content, reduction)

    monkeypatch.setattr(images, "_decode", noting)
    return found


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_reduced_picture_s_boxes_are_at_their_full_size_places(orientation, rng):
    height, width = (8 * rng.integers(70, 90, 2) + rng.integers(1, 8, 2)).tolist()
    stored, tags = np.zeros((height, width, 3), np.uint8), Image.Exif()
    stored[80:240, 160:480], tags[274] = 255, orientation
    Image.fromarray(stored).save("a.jpg", exif=tags)

    def white_box(pixels):
        x, y, across, down = cv2.boundingRect((pixels[..., 0] > 128).astype(np.uint8))
        return np.array([[x, y, x + across, y + down]], np.float32)

    frame, full = PhotoReader(64)(Path("a.jpg")), read_image(Path("a.jpg"))
    assert frame.size == full.shape[:2] and max(frame.reduced.size) < 100
    assert (frame.enlarge(white_box(frame.reduced.to_bgr())) == white_box(full)).all()
    assert (frame.to_bgr() == full).all()


@pytest.mark.parametrize(
    ("name", "size", "shape"),
    [
        ("a.jpg", (384, 640), (400, 500)),
        ("a.jpg", (416, 640), (800, 1000)),
        ("a.jpg", 1280, (1600, 2000)),
        ("a.png", 64, (1600, 2000)),
    ],
)
def test_no_detail_that_the_network_could_use_is_dropped(name, size, shape):
    assert read_reduced(save_photo(name, (1600, 2000)), size).shape[:2] == shape


def test_a_folder_a_list_and_a_call_agree_and_decode_only_what_is_used(detector, decodings):
    Path("photos").mkdir()
    paths = [save_photo(f"photos/{seed}.jpg", seed=seed) for seed in range(3)]
    streams = [list(detector.stream(source)) for source in ("photos", paths)]
    calls = [detector(path) for path in paths]
    assert decodings == [4] * 9
    for path, called, *results in zip(paths, calls, *streams, strict=True):
        full = read_image(path)
        assert len(called) >= 3
        small = detector(cv2.imread(str(path), cv2.IMREAD_REDUCED_COLOR_4))
        assert called.xyxy == pytest.approx(np.minimum(4 * small.xyxy, [2003, 1205] * 2))
        for result in results:
            assert result.detections.to_list() == called.to_list()
            assert result.to_dict()["width"] == 2003 and (result.frame == full).all()
            result.frame[:] = 0
            assert not result.frame.any()


def test_tiles_get_the_whole_picture(decodings):
    Detector(demo.MODEL, tiles=(2, 2))(save_photo("a.jpg"))
    assert decodings == [1]


def test_a_cut_off_photo_is_still_refused(detector):
    path = save_photo("a.jpg")
    path.write_bytes(path.read_bytes()[:-5000])
    with pytest.raises(YoloEdgeError, match="cut off"):
        detector(path)
