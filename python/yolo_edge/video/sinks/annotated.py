"""Frames with their boxes drawn: as a video, one image, or a folder of images."""

from pathlib import Path

from yolo_edge import checks, files, images
from yolo_edge.errors import YoloEdgeError
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Result
from yolo_edge.video.sinks.base import Sink, protect
from yolo_edge.video.sinks.frame_files import FrameFiles
from yolo_edge.video.sources.base import Source

_VIDEO_SUFFIXES = (".mp4", ".mov", ".mkv")


def create(source: Source, options: StreamOptions) -> Sink:
    path = checks.path("output", options.output)
    if path.is_dir() or not path.suffix or str(options.output).endswith("/"):
        return ImageFolder(path, source)
    if path.suffix.lower() in _VIDEO_SUFFIXES:
        from yolo_edge.video.sinks.video_file import VideoFile

        return VideoFile(path, source, options)
    if path.suffix.lower() in images.SUFFIXES and source.total == 1:
        return OneImage(path, source)
    raise YoloEdgeError(
        f"cannot write {path}: the output is a video ({', '.join(_VIDEO_SUFFIXES)}), a folder, or "
        "for a single image an image file"
    )


class OneImage(Sink):
    draws = True

    def __init__(self, path: Path, source: Source) -> None:
        protect(source.inputs, [path])
        files.check_writable(path)
        self._path = path

    def write(self, result: Result) -> None:
        images.write_image(self._path, result.detections.draw(result.frame))


class ImageFolder(Sink):
    draws = True

    def __init__(self, folder: Path, source: Source) -> None:
        self._names = FrameFiles(folder, source)
        protect(source.inputs, (self._names.of_image(path) for path in source.inputs))

    def write(self, result: Result) -> None:
        path = self._names.of(result)
        protect(filter(None, [result.path]), [path])
        images.write_image(path, result.detections.draw(result.frame))
