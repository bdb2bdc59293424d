"""Frames with their boxes drawn: as a video, one image, or a folder of images."""

from pathlib import Path

from yolo_edge import checks, images
from yolo_edge.errors import YoloEdgeError
from yolo_edge.video.results import Result
from yolo_edge.video.sinks.base import RUN_NAME, Sink, Target, is_folder
from yolo_edge.video.sinks.frame_files import FrameFiles, refuse_existing, write_new

_VIDEO_SUFFIXES = (".mp4", ".mov", ".mkv")


def create(target: Target) -> Sink:
    path = checks.path("output", target.options.output)
    if is_folder(target.options.output):
        return ImageFolder(path, target)
    if path.suffix.lower() in _VIDEO_SUFFIXES:
        from yolo_edge.video.sinks.video_file import VideoFile

        return VideoFile(path, target)
    if path.suffix.lower() in images.SUFFIXES and target.total == 1:
        return OneImage(path, target)
    raise YoloEdgeError(
        f"cannot write {path}: the output is a video ({', '.join(_VIDEO_SUFFIXES)}), a folder, or "
        "for a single image an image file"
    )


class OneImage(Sink):
    draws = True

    def __init__(self, path: Path, target: Target) -> None:
        refuse_existing(path)
        target.check_writable(path)
        self.file = self._path = path

    def write(self, result: Result) -> None:
        _write_annotated(self._path, result)


class ImageFolder(Sink):
    draws = True

    def __init__(self, folder: Path, target: Target) -> None:
        self._names = FrameFiles(folder, target)
        # Only a live source's frames have names that are surely this loop's.
        self._retention = target.retention if target.live else None
        if self._retention:
            self._retention.enrol(self, folder.absolute(), RUN_NAME + r"_\d{6,}\.jpg")

    def write(self, result: Result) -> None:
        path = self._names.of(result)
        _write_annotated(path, result)
        if self._retention and not result.path:
            self._retention.note_finished(self, path.absolute())
            self._retention.prune()


def _write_annotated(path: Path, result: Result) -> None:
    write_new(path, images.encode_image(result.draw(), path.suffix))
