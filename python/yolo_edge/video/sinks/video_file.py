"""An annotated video."""

from pathlib import Path

from yolo_edge import files
from yolo_edge.video.encoder import FAULTS, Encoder
from yolo_edge.video.results import Result
from yolo_edge.video.sinks.recording import Recording

_MATROSKA = b"\x1a\x45\xdf\xa3"
_FIRST_ATOMS = (b"ftyp", b"moov", b"mdat", b"wide", b"free")  # of MP4 and QuickTime files


class VideoFile(Recording):
    draws = True
    kind = "a video"
    faults = FAULTS
    _encoder: Encoder | None = None

    def is_own_kind(self, path: Path) -> bool:
        start = files.start_of(path)
        return start.startswith(_MATROSKA) or start[4:8] in _FIRST_ATOMS

    def append(self, path: Path, result: Result) -> None:
        self._encoder = self._encoder or Encoder(path, self._target.fps, self._target.live)
        self._encoder.add(result.draw(), result.position)

    def end_file(self) -> None:
        encoder, self._encoder = self._encoder, None
        if encoder:
            encoder.close()
