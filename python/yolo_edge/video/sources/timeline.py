"""A video's rate and length, the time of each picture, and whether it ends early."""

from typing import Any

from yolo_edge.video.sources.base import DEFAULT_FPS

_NO_TIMESTAMPS = 0x80  # FFmpeg's AVFMT_NOTIMESTAMPS
_MOST_FPS = 1000
_END_TOLERANCE = 0.1  # seconds by which an intact file may end before it says


class Timeline:
    """`fps` is the rate for a bare stream, such as a Pi's .h264 file, which has no timestamps."""

    def __init__(self, container: Any, stream: Any, fps: float | None) -> None:
        self.is_bare = bool(int(container.format.flags) & _NO_TIMESTAMPS)
        self.fps = fps if self.is_bare and fps else _stated_rate(stream, self.is_bare)
        self.seconds = 0.0 if self.is_bare else _stated_length(container, stream)
        """How long the file says that it is; 0 for a live stream."""
        self.total: int | None = stream.frames or round(self.seconds * (self.fps or 0)) or None
        self.position = 0.0
        """Of the last picture, in seconds from the first."""
        self._tick = float(stream.time_base or 0)
        self._step = 1 / (self.fps or DEFAULT_FPS)
        self._origin = None if stream.start_time is None else stream.start_time * self._tick
        # AVI stores only the order of decoding, from which FFmpeg guesses wrong times.
        self._uses_decoding_times = container.format.name == "avi"
        self._last: tuple[int | None, int | None] | None = None
        self._reached = self._longest_gap = 0.0

    @property
    def is_cut_off(self) -> bool:
        """Judged by time, since a count of frames says little where the rate varies."""
        return 0 < self._reached < self.seconds - self._longest_gap - _END_TOLERANCE

    def note_packet(self, packet: Any) -> None:
        """Takes the packets of every stream, since the sound may outlast the pictures."""
        stamp = packet.dts if packet.pts is None else packet.pts
        if stamp is not None and packet.time_base:
            end = (stamp + (packet.duration or 0)) * float(packet.time_base)
            self._reached = max(self._reached, end)

    def advance(self, picture: Any) -> float:
        """The next picture's position. It rises, even where two recordings were joined."""
        is_first = self._last is None
        stamp = self._time_of(picture)
        expected = 0.0 if is_first else self.position + self._step
        if stamp is None:
            self.position = expected
            return expected
        if self._origin is None or (is_first and self._uses_decoding_times):
            self._origin = stamp - expected
        position = stamp - self._origin
        if position < 0 or (position <= self.position and not is_first):
            position, self._origin = expected, stamp - expected
        self._longest_gap = max(self._longest_gap, position - self.position)
        self.position = position
        return position

    def _time_of(self, picture: Any) -> float | None:
        last, self._last = self._last, (picture.pts, picture.dts)
        if last and None not in (*last, picture.pts, picture.dts):
            # A bare stream that was copied into a container has its pictures' times shuffled.
            self._uses_decoding_times |= picture.pts < last[0] and picture.dts > last[1]
        stamp = picture.dts if self._uses_decoding_times else picture.pts
        return None if stamp is None or self.is_bare else stamp * self._tick


def _stated_rate(stream: Any, is_bare: bool) -> float | None:
    """For a bare stream, FFmpeg makes up an average of 25. Only the stream's own header counts."""
    rates = [stream.codec_context.framerate] if is_bare else [stream.average_rate, stream.base_rate]
    return next((float(rate) for rate in rates if rate and 0 < rate <= _MOST_FPS), None)


def _stated_length(container: Any, stream: Any) -> float:
    if container.format.name == "avi" and stream.frames:  # FFmpeg would scale it to the file's size
        return float(stream.frames * stream.time_base)
    microseconds: int = (container.duration or 0) + min(container.start_time or 0, 0)
    return max(microseconds, 0) / 1e6 if container.duration else 0.0
