from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps

from yolo_edge import YoloEdgeError
from yolo_edge.images import read_header, read_image


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".tif"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_header_and_pixels_follow_exif_as_pillow_does(suffix, orientation, rng):
    stored = Image.fromarray(cv2.resize(rng.integers(0, 256, (2, 3, 3), np.uint8), (48, 32)))
    exif, path = stored.getexif(), Path(f"a{suffix}")
    exif[274] = orientation
    stored.save(path, exif=exif, quality=95) if suffix != ".tif" else stored.save(path, exif=exif)
    stored.info["exif"] = exif.tobytes()
    wanted = np.asarray(ImageOps.exif_transpose(stored))[..., ::-1]
    assert read_header(path)[:2] == wanted.shape[:2]
    assert np.abs(read_image(path).astype(int) - wanted).mean() < 4


def test_grey_alpha_and_16_bit_read_as_the_plain_picture(rng):
    grey = rng.integers(0, 256, (8, 9), np.uint8)
    plain = np.dstack([grey] * 3)
    for pixels in (
        grey,
        np.dstack([plain, np.full_like(grey, 255)]),
        plain.astype(np.uint16) * 257,
    ):
        for name in ("a.png", "a.tif"):
            cv2.imwrite(name, pixels)
            np.testing.assert_array_equal(read_image(Path(name)), plain)


@pytest.mark.parametrize("name", ["a.png", "a.tif", "a.pgm"])
@pytest.mark.parametrize(("black", "white"), [(0, 1023), (0, 16383), (7100, 8050), (29000, 31000)])
def test_narrow_16_bit_samples_are_stretched_in_spite_of_dead_pixels(rng, name, black, white):
    scene = rng.random((60, 80))
    samples = (black + scene * (white - black)).astype(np.uint16)
    samples[0, :2] = 0, 65535
    cv2.imwrite(name, samples)
    assert np.abs(read_image(Path(name))[1:] - 255 * scene[1:, :, None]).max() < 2


def test_other_16_bit_pictures_keep_their_brightness(rng):
    dull = rng.integers(100, 120, (8, 9, 3), np.uint16)
    wide = rng.integers(10_000, 50_000, (8, 9, 3), np.uint16)
    for samples in (dull * 257, dull * 256, wide, np.full_like(wide, 30_001)):
        cv2.imwrite("a.png", samples)
        np.testing.assert_array_equal(read_image(Path("a.png")), samples >> 8)


@pytest.mark.parametrize("shape", [(8, 9), (8, 9, 3)])
@pytest.mark.parametrize(
    ("dtype", "cause"), [("f4", "32-bit floating"), ("f8", "64-bit floating"), ("i2", "signed")]
)
def test_samples_without_a_fixed_range_are_named_as_the_cause(shape, dtype, cause):
    cv2.imwrite("a.tif", np.ones(shape, dtype), [cv2.IMWRITE_TIFF_COMPRESSION, 1])
    for read in (read_header, read_image):
        with pytest.raises(YoloEdgeError, match=cause):
            read(Path("a.tif"))


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_is_read_if_and_only_if_all_its_pixels_are_there(rng, progressive):
    path = Path("a.jpg")
    picture = Image.fromarray(rng.integers(0, 256, (64, 96, 3), np.uint8))
    picture.save(path, progressive=progressive)
    whole, wanted = path.read_bytes(), read_image(path)
    for content in (whole[:-2], whole + bytes(100), whole + b"a video \xff\xda follows"):
        path.write_bytes(content)
        np.testing.assert_array_equal(read_image(path), wanted)
    for share in (0.5, 0.75, 0.98):
        path.write_bytes(whole[: int(share * len(whole))])
        with pytest.raises(YoloEdgeError, match="cut off"):
            read_image(path)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("size", [b"40000 2", b"13000 13000", b"30000 30000"])
def test_a_huge_image_is_refused_from_its_header(size):
    Path("a.ppm").write_bytes(b"P6 " + size + b" 255\n")
    with pytest.raises(YoloEdgeError, match="limit"):
        read_image(Path("a.ppm"))
