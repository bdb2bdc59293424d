"""RTSP, RTMP and HTTP: cameras, and whole files that are far away."""

import errno
import ssl
import time
from typing import Any

import av

from yolo_edge import urls
from yolo_edge.errors import YoloEdgeError
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Capture
from yolo_edge.video.sources import jetson
from yolo_edge.video.sources.base import Absent, PassedOver, Source
from yolo_edge.video.sources.containers import FAULTS, open_container, video_stream
from yolo_edge.video.sources.decoder import Decoder

_ABSENT = (
    errno.ECONNREFUSED,
    errno.ECONNRESET,
    errno.EHOSTUNREACH,
    errno.ENETUNREACH,
    errno.ETIMEDOUT,
)
_KEY_FRAME_PATIENCE = 4  # time-outs: no picture can be decoded before the first key frame


def create(text: str, options: StreamOptions) -> Source:
    url = urls.parse(text)
    assert url
    software = NetworkStream(url, options)
    if url.scheme.startswith("rtsp") and jetson.has_hardware_decoder():
        return jetson.HardwareRtsp(url, options, software)
    return software


class NetworkStream(Source):
    """The first answer tells a whole file from a camera. A camera stays one, whatever follows."""

    endless = True

    def __init__(self, url: urls.Url, options: StreamOptions) -> None:
        self.label, self._url, self._options = url.shown, url, options
        self._decoder: Decoder | None = None
        self._is_camera = not url.scheme.startswith("http")
        self._last_video_packet = 0.0
        self._interrupted = False

    def open(self) -> None:
        container = self._connect()
        if video_stream(container) is None:
            container.close()
            raise YoloEdgeError(f"cannot open {self.label}: it has no video")
        self._decoder = Decoder(container, self.label, self._options.fps, None, self._on_packet)
        self._last_video_packet = time.monotonic()
        timeline = self._decoder.timeline
        self.fps = timeline.fps
        # Cameras answer with a placeholder while they start, or while another viewer is served.
        is_still = _is_still(container)
        if is_still and (self._is_camera or self._options.reconnect is not None):
            raise YoloEdgeError(f"{self.label} answers with one still picture, not a stream")
        has_end = is_still or timeline.seconds or (timeline.is_bare and _has_size(container))
        if has_end and not self._is_camera:
            self.endless, self.recorded, self.total = False, True, timeline.total
        else:
            self._is_camera = True

    def read(self) -> Capture | None:
        assert self._decoder
        # The reader may have been away. Only the time that this read waits counts.
        self._decoder.last_picture = self._last_video_packet = time.monotonic()
        try:
            capture = self._next_capture(self._decoder)
        except FAULTS as error:
            fault = _fault(self.label, error)
        else:
            if capture or not self.endless:
                return capture
            fault = Absent(f"{self.label}: the stream ended")
        raise fault  # out here, so that the error that quotes the URL is not attached to it

    def interrupt(self) -> None:
        self._interrupted = True

    def close(self) -> None:
        decoder, self._decoder = self._decoder, None
        if decoder:
            decoder.close()

    def _connect(self) -> Any:
        settings = {"rtsp_transport": "tcp", "analyzeduration": "500000", "tls_verify": "1"}
        # The FFmpeg in pip's PyAV looks for root certificates where its build machine had them.
        if roots := ssl.get_default_verify_paths().cafile:
            settings["ca_file"] = roots
        timeouts = self._options.timeout, self._options.timeout
        try:
            return open_container(self._url.escaped, options=settings, timeout=timeouts)
        except FAULTS as error:
            fault = _fault(f"cannot open {self.label}", error)
        raise fault  # out here, so that the error that quotes the URL is not attached to it

    def _next_capture(self, decoder: Decoder) -> Capture | None:
        while True:
            try:
                return decoder.read()
            except PassedOver:
                if not self.endless:  # from a camera, the next key frame mends the picture
                    raise

    def _on_packet(self, is_video: bool) -> None:
        """PyAV's time-out is for silence. It would wait for ever on sound without pictures."""
        assert self._decoder
        now, timeout = time.monotonic(), self._options.timeout
        if is_video:
            self._last_video_packet = now
        has_no_video = now - self._last_video_packet > timeout
        has_no_picture = now - self._decoder.last_picture > _KEY_FRAME_PATIENCE * timeout
        if self._interrupted or (self.endless and (has_no_video or has_no_picture)):
            raise YoloEdgeError(f"{self.label} sends data, but no pictures")


def _is_still(container: Any) -> bool:
    """Some cameras send JPEG after JPEG with nothing between. That stream has no size."""
    name: str = container.format.name
    return name == "image2" or (name.endswith("_pipe") and _has_size(container))


def _has_size(container: Any) -> bool:
    """Some MJPEG cameras announce a huge size that means nothing."""
    return (container.size or 0) > 0 and container.format.name != "mpjpeg"


def _fault(subject: str, error: Exception) -> YoloEdgeError:
    if isinstance(error, av.ExitError):
        return Absent(f"{subject}: it does not answer")
    kind = Absent if getattr(error, "errno", None) in _ABSENT else YoloEdgeError
    return kind(f"{subject}: {getattr(error, 'strerror', None) or 'it is not a video'}")
