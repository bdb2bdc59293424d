"""Opening, demuxing and decoding with PyAV, in a way that goes on past damage."""

from collections.abc import Iterator
from typing import Any

import av

FAULTS = (av.FFmpegError, OSError, ValueError)
"""What opening and reading a container raise."""
DAMAGED: Any = object()
"""Stands in for a packet or a picture that cannot be read."""
_COVER_PICTURE = 0x400  # FFmpeg's AV_DISPOSITION_ATTACHED_PIC
_MOST_FAILED_READS = 1000


def open_container(place: str, **settings: Any) -> Any:
    try:
        return av.open(place, **settings)
    except UnicodeDecodeError:  # older releases of PyAV insist on UTF-8 in a title or a comment
        return av.open(place, **{**settings, "metadata_errors": "ignore"})


def video_stream(container: Any) -> Any:
    """None for sound alone, with or without a cover, and for text, which FFmpeg would draw."""
    if container.format.name == "tty":
        return None
    for stream in container.streams.video:
        if stream.codec_context and not _is_cover(stream):
            return stream
    return None


def packets(container: Any) -> Iterator[Any]:
    """The packets of every stream, and `DAMAGED` where the container itself is."""
    failures = 0
    while failures < _MOST_FAILED_READS:
        try:
            for packet in container.demux():
                if packet.size:  # an empty one would flush the decoder
                    failures = 0
                    yield packet
            return
        except av.InvalidDataError:
            failures += 1
            if failures == 1:
                yield DAMAGED
        except IndexError:  # PyAV fails at the end of a file in which a stream began late
            return


def decode(stream: Any, packet: Any = None) -> list[Any]:
    """The pictures that the packet completes. Without one, all that the decoder still holds."""
    try:
        return list(stream.codec_context.decode(packet))
    except av.FFmpegError:
        return [DAMAGED]


def _is_cover(stream: Any) -> bool:
    flags = getattr(stream.disposition, "value", stream.disposition)  # an enum in older releases
    return bool(flags & _COVER_PICTURE)
