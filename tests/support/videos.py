"""Small video files, with the quirks of real ones."""

import json
import struct
from fractions import Fraction
from pathlib import Path

import av
import numpy as np


def numbered(count, size=(64, 128)):
    """Frames whose brightness is twice their index, with a white mark at the top left."""
    frames = np.empty((count, *size, 3), np.uint8)
    frames[:] = (2 * np.arange(count) % 200)[:, None, None, None]
    frames[:, :16, :16] = 255
    return list(frames)


def number_of(frame):
    return round(float(frame[-8:, -8:].mean()) / 2)


def write(path, frames, codec="libx264", times=None, sound=0, layout="yuv420p", **options):
    """At 30 frames a second, or at `times` in milliseconds; with so many seconds of `sound`."""
    is_mp4 = Path(path).suffix in (".mp4", ".mov")
    with av.open(f"file:{path}", "w", options={"movflags": "faststart"} if is_mp4 else {}) as file:
        quality = {"crf": "10", "g": "15"} if codec == "libx264" else {}
        video = file.add_stream(codec, 30, options={**quality, **options})
        encoder = video.codec_context
        encoder.height, encoder.width = frames[0].shape[:2]
        encoder.pix_fmt = layout
        tick = encoder.time_base = Fraction(1, 1000 if times else 30)
        audio = file.add_stream("aac", 8000, layout="mono") if sound else None
        for index, pixels in enumerate(frames):
            picture = av.VideoFrame.from_ndarray(pixels, format="bgr24")
            picture.pts, picture.time_base = times[index] if times else index, tick
            file.mux(video.encode(picture))
        file.mux(video.encode(None))
        if audio:
            samples = np.zeros((1, int(8000 * sound)), np.float32)
            silence = av.AudioFrame.from_ndarray(samples, "fltp", "mono")
            silence.sample_rate, silence.pts = 8000, 0
            file.mux([*audio.encode(silence), *audio.encode(None)])
    return Path(path)


def damage(path, *packets):
    """Overwrites these video packets, by their order in the file."""
    with av.open(str(path)) as file:
        places = [(packet.pos, packet.size) for packet in file.demux(video=0) if packet.size]
    content = bytearray(path.read_bytes())
    for start, size in (places[index] for index in packets):
        content[start : start + size] = b"\xff" * size
    path.write_bytes(content)
    return path


def set_display_matrix(path, a, b, c, d):
    """In an MP4 or QuickTime file's track header."""
    content = bytearray(path.read_bytes())
    matrix = [value << 16 for value in (a, b, 0, c, d, 0, 0, 0)] + [1 << 30]
    struct.pack_into(">9i", content, content.index(b"tkhd") + 44, *matrix)
    path.write_bytes(content)


def decoded(path):
    """The time and the pixels of each frame of one of our outputs."""
    with av.open(f"file:{path}") as video:
        codec = video.streams.video[0].codec_context
        assert (codec.name, codec.pix_fmt) == ("h264", "yuv420p")
        return [(frame.time, frame.to_ndarray(format="bgr24")) for frame in video.decode(video=0)]


def records(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]
