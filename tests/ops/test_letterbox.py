import hashlib

import cv2
import numpy as np
import pytest

from yolo_edge import Frame, YoloEdgeError, ops


def opencv_letterbox(image, size):
    ratio = min(size[0] / image.shape[0], size[1] / image.shape[1])
    height, width = (max(round(side * ratio), 1) for side in image.shape[:2])
    top, left = (size[0] - height) // 2, (size[1] - width) // 2
    out = np.full((*size, *image.shape[2:]), 114, np.uint8)
    resized = cv2.resize(image, (width, height)).reshape(height, width, *image.shape[2:])
    out[top : top + height, left : left + width] = resized
    return out


def naive_focus(image):
    return np.concatenate([image[r::2, c::2] for r, c in ((0, 0), (1, 0), (0, 1), (1, 1))], 2)


def gap(a, b):
    assert a.shape == b.shape
    return np.abs(a.astype(int) - b).max()


@pytest.mark.parametrize("shape", [(720, 1280), (1080, 1920), (922, 1640), (360, 640), (99, 131)])
def test_camera_frames_are_within_one_level_of_opencv(shape, rng):
    frame = rng.integers(0, 256, (*shape, 3), np.uint8)
    assert gap(ops.letterbox(frame, (384, 640))[0], opencv_letterbox(frame, (384, 640))) <= 1


def test_any_shape_stride_and_channel_count(rng):
    for _ in range(300):
        channels = [(), (1,), (3,), (4,)][rng.integers(4)]
        whole = rng.integers(0, 256, (*rng.integers(2, 90, 2), *channels), np.uint8)
        frame = [whole, whole[::-1], whole[::2, 1:], whole[:, ::-1], whole[:1], whole[:, :1]][
            rng.integers(6)
        ]
        size = tuple(rng.integers(1, 90, 2).tolist())
        assert gap(ops.letterbox(frame, size)[0], opencv_letterbox(frame.copy(), size)) <= 1


def test_a_long_side_gives_the_least_rectangle():
    assert ops.letterbox(np.zeros((1080, 1920, 3), np.uint8), 640)[0].shape == (384, 640, 3)
    image, geometry = ops.letterbox(np.zeros((600, 800, 3), np.uint8), 416)
    assert (image.shape, geometry.height, geometry.top, geometry.left) == ((320, 416, 3), 312, 4, 0)


@pytest.mark.parametrize("dtype", [np.uint8, np.float32, np.int16])
@pytest.mark.parametrize("channels", [1, 3, 4, 5])
def test_focus(dtype, channels, rng):
    image = rng.integers(0, 256, (10, 71, channels)).astype(dtype)[:, :70]
    np.testing.assert_array_equal(ops.focus(image), naive_focus(image))


@pytest.mark.parametrize("layout", ["focus", "channels_last", "channels_first"])
@pytest.mark.parametrize(
    ("dtype", "quantization", "encode"),
    [
        (np.uint8, None, lambda grey: grey),
        (np.int8, ops.Quantization(1 / 255, -128), lambda grey: grey - 128),
        (np.int8, ops.Quantization(1 / 85, 3), lambda grey: np.rint(grey / 3) + 3),
        (np.float32, None, lambda grey: grey / 255),
        (np.float16, None, lambda grey: (grey / 255).astype(np.float16)),
    ],
)
@pytest.mark.parametrize("shape", [(101, 150), (100, 192)], ids=["any", "twice the size"])
def test_the_fused_kernel_equals_its_steps(layout, dtype, quantization, encode, shape, rng):
    frame, size = rng.integers(0, 256, (*shape, 3), np.uint8), (64, 96)
    writer = ops.InputWriter(layout, dtype, quantization)
    out = np.empty(writer.shape(size), dtype)
    writer.write(Frame(frame), size, out)
    rgb = ops.letterbox(frame, size)[0][..., ::-1].astype(int)
    arranged = {"focus": naive_focus(rgb), "channels_last": rgb}.get(layout, rgb.transpose(2, 0, 1))
    np.testing.assert_allclose(out[0], encode(arranged), atol=1e-6)


@pytest.mark.parametrize(
    ("name", "shape", "code"),
    [
        ("rgb", (60, 88, 3), cv2.COLOR_RGB2BGR),
        ("bgrx", (60, 88, 4), cv2.COLOR_BGRA2BGR),
        ("rgbx", (60, 88, 4), cv2.COLOR_RGBA2BGR),
        ("grey", (60, 88), cv2.COLOR_GRAY2BGR),
        ("nv12", (90, 88), cv2.COLOR_YUV2BGR_NV12),
        ("i420", (90, 88), cv2.COLOR_YUV2BGR_I420),
        ("yuyv", (60, 88, 2), cv2.COLOR_YUV2BGR_YUYV),
    ],
)
def test_pixel_formats_against_opencv(name, shape, code, rng):
    pixels = rng.integers(16, 236, shape, np.uint8)
    assert gap(Frame(pixels, name).to_bgr(), cv2.cvtColor(pixels, code)) <= 1
    # Colours inside the gamut, where resizing and converting may swap places. One level of
    # rounding in Y and in U is then 3.2 in blue, and OpenCV rounds too.
    pixels = rng.integers(98, 158, shape, np.uint8)
    for size in ((32, 32), (96, 160), (30, 44)):
        wanted = opencv_letterbox(cv2.cvtColor(pixels, code), size)
        assert gap(ops.letterbox(Frame(pixels, name), size)[0], wanted) <= 4


def test_padded_i420_rows_have_half_the_stride(rng):
    tight = rng.integers(0, 256, (18, 20), np.uint8)
    padded = np.zeros((18, 32), np.uint8)
    padded[:12, :20] = tight[:12]
    padded[12:].reshape(12, 16)[:, :10] = tight[12:].reshape(12, 10)
    assert gap(Frame(padded[:, :20], "i420").to_bgr(), Frame(tight, "i420").to_bgr()) == 0
    with pytest.raises(YoloEdgeError, match="whole rows"):
        Frame(padded[:, 12:], "i420")


@pytest.mark.parametrize(
    ("space", "red"),
    [
        ("bt601", (81, 90, 240)),
        ("bt709", (63, 102, 240)),
        ("bt601-full", (76, 85, 255)),
        ("bt709-full", (54, 99, 255)),
    ],
)
def test_pure_red_in_each_colour_space(space, red):
    y, u, v = red
    frame = Frame(np.array([[[y, u], [y, v]]], np.uint8), "yuyv", space)
    assert gap(frame.to_bgr()[0, 0], np.array([0, 0, 255])) <= 1


def test_bytes_are_the_same_on_every_processor():
    """The digest was recorded on x86-64."""
    source = np.frombuffer(hashlib.shake_128(b"frame").digest(369 * 410 * 4), np.uint8)
    shapes = {"grey": (246, 410), "nv12": (369, 410), "i420": (369, 410), "yuyv": (246, 410, 2)}
    digest, writer = hashlib.sha256(), ops.InputWriter("focus", np.int8)
    for name in sorted(ops.PIXEL_FORMATS):
        shape = shapes.get(name, (246, 410, len(name)))
        frame = Frame(source[: np.prod(shape)].reshape(shape), name, "bt709")
        for size in ((96, 160), (320, 512)):
            out = np.empty(writer.shape(size), np.int8)
            writer.write(frame, size, out)
            digest.update(out.tobytes())
    assert digest.hexdigest()[:16] == "fef87b0d046ebb55"


@pytest.mark.parametrize(
    ("frame", "size", "cause"),
    [
        (None, 64, "NumPy array"),
        (np.zeros((4, 4, 3)), 64, "uint8"),
        (np.zeros((0, 4, 3), np.uint8), 64, "empty"),
        (np.zeros((4, 4, 2), np.uint8), 64, "shape"),
        (np.zeros((1, 4, 4, 3), np.uint8), 64, "shape"),
        (np.zeros((1, 40_000, 3), np.uint8), 64, "limit"),
        (np.zeros((4, 4, 3), np.uint8), (0, 4), "size"),
        (np.zeros((4, 4, 3), np.uint8), (30_000, 30_000), "limit"),
        (np.zeros((4, 4, 3), np.uint8), "64", "size"),
    ],
)
def test_bad_input(frame, size, cause):
    with pytest.raises(YoloEdgeError, match=cause):
        ops.letterbox(frame, size)


def test_planes_that_do_not_fit_are_refused(rng):
    refused = 0
    for _ in range(500):
        planes = tuple(
            np.zeros(rng.integers(1, 5, rng.integers(2, 4)), np.uint8)
            for _ in range(rng.integers(4))
        )
        try:
            assert ops.letterbox(Frame(planes, rng.choice(list(ops.PIXEL_FORMATS))), (5, 7))[
                0
            ].shape == (5, 7, 3)
        except YoloEdgeError:
            refused += 1
    assert 400 < refused < 500
