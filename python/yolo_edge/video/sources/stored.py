"""Images, folders of images and video files."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from yolo_edge import images
from yolo_edge.errors import YoloEdgeError
from yolo_edge.terminal import log
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Capture
from yolo_edge.video.sources.base import PassedOver, Source
from yolo_edge.video.sources.memory import FrameSequence

_TYPES_NAMED = 8


def create(path: Path, options: StreamOptions) -> Source:
    if path.is_dir():
        return _folder(path)
    if path.name.lower().endswith(images.SUFFIXES):
        return FrameSequence([path], options)
    images.refuse_unread_format(path)  # FFmpeg would open some of those, and give one tile
    from yolo_edge.video.sources.video_file import VideoFile

    return VideoFile(path, options.fps)


class ImageFiles(Source):
    """Those that cannot be read are passed over."""

    recorded = defers = True

    def __init__(self, label: str, paths: Sequence[Path], faults: Sequence[OSError] = ()) -> None:
        self.label, self.inputs, self.total = label, tuple(paths), len(paths)
        self._unread_folders = list(faults)
        self._remaining = iter(self.inputs)

    def read(self) -> Capture | None:
        finish = self.claim()
        return None if finish is None else finish()

    def claim(self) -> Callable[[], Capture] | None:
        if self._unread_folders:
            raise PassedOver(_unread(self._unread_folders.pop(0)))
        path = next(self._remaining, None)
        return None if path is None else partial(self._read, path)

    def _read(self, path: Path) -> Capture:
        try:
            return Capture(self.read_photo(path), path)
        except YoloEdgeError as error:
            raise PassedOver(str(error)) from error


def _folder(folder: Path) -> ImageFiles:
    """Its images at any depth, in name order."""
    faults: list[OSError] = []
    listing = images.list_files(folder, faults.append)
    found = images.among(listing)
    others = _count_by_type(set(listing) - set(found))
    if not found and faults:
        raise YoloEdgeError(_unread(faults[0]))
    if not found:
        missing = f"{folder} holds no images ({', '.join(images.SUFFIXES)})"
        raise YoloEdgeError(f"{missing}, only {others}" if others else missing)
    if others:
        log.warning("%s: skipped what is not a readable kind of image: %s", folder, others)
    return ImageFiles(str(folder), [Path(file) for file in found], faults)


def _unread(error: OSError) -> str:
    return f"cannot read the folder {error.filename}: {error.strerror}"


def _count_by_type(files: set[str]) -> str:
    """Such as "12 .heic, 1 .txt"."""
    counts = Counter(Path(file).suffix.lower() or "without a suffix" for file in sorted(files))
    commonest = counts.most_common(_TYPES_NAMED)
    parts = [f"{count} {suffix}" for suffix, count in commonest]
    if rest := len(files) - sum(count for _, count in commonest):
        parts.append(f"{rest} of other types")
    return ", ".join(parts)
