"""Real pipelines. These need an OpenCV with GStreamer, such as Debian's python3-opencv."""

import numpy as np
import pytest

from yolo_edge import YoloEdgeError
from yolo_edge.video.sources import gstreamer

pytestmark = pytest.mark.skipif(not gstreamer.is_available(), reason="this OpenCV has no GStreamer")
ORANGE = "videotestsrc pattern=solid-color foreground-color=0xffe08010"


@pytest.mark.parametrize("size", ["width=322,height=240", "width=1280,height=720"])
@pytest.mark.parametrize(
    ("caps", "pixel_format"),
    [
        ("BGR", "bgr"),
        ("BGRx", "bgrx"),
        ("RGBx", "rgbx"),
        ("NV12", "nv12"),
        ("I420", "i420"),
        ("YUY2", "yuyv"),
        ("UYVY", "bgr"),
    ],
)
def test_formats_arrive_unconverted_and_in_the_right_colours(detector, caps, pixel_format, size):
    results = list(detector.stream(f"{ORANGE} num-buffers=3 ! video/x-raw,format={caps},{size}"))
    assert [result.capture.frame.pixel_format for result in results] == [pixel_format] * 3
    assert np.abs(results[0].frame.astype(int) - (0x10, 0x80, 0xE0)).max() <= 5


def test_a_live_pipeline_drops_frames_to_keep_up(detector):
    for result in detector.stream(f"{ORANGE} is-live=true ! appsink", max_fps=4):
        if result.index > 12:
            break
    assert result.dropped > 0


def test_a_broken_pipeline_fails_at_once_and_keeps_its_secret(detector, capfd):
    with pytest.raises(YoloEdgeError, match="no element nosuchsrc") as raised:
        detector.stream("nosuchsrc user-pw=hunter2 ! videoconvert")
    assert "hunter2" not in str([raised.value, capfd.readouterr()])


def test_a_pipeline_that_never_gives_a_frame_fails_in_time(detector):
    with pytest.raises(YoloEdgeError, match="cannot start"):
        detector.stream("appsrc ! videoconvert", timeout=0.2)
