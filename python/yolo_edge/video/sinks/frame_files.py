"""Outputs that have a file for each frame: their names, and that none replaces anything."""

import os
from pathlib import Path

from yolo_edge import files
from yolo_edge.video.results import Result
from yolo_edge.video.sinks.base import Conflict, Target


class FrameFiles:
    """An image keeps its name and subfolder; a video's frame is numbered; a live one also dated.

    `suffix` replaces an image's own. A name that is taken is refused before any work is done.
    """

    def __init__(self, folder: Path, target: Target, suffix: str | None = None) -> None:
        target.check_writable(folder / "frame")
        self._folder, self._suffix = folder, suffix
        parents = {os.path.abspath(path.parent) for path in target.inputs}  # noqa: PTH100
        self._root = os.path.commonpath(parents) if parents else None
        self._prefix = target.inputs[0].stem if target.inputs else "frame"
        if target.live:
            self._prefix = target.run_name
        if target.reads_images:
            self._refuse_taken(target.inputs)
        else:
            refuse_existing(self._of_frame(0))

    def of(self, result: Result) -> Path:
        return self._of_image(result.path) if result.path else self._of_frame(result.index)

    def _of_frame(self, index: int) -> Path:
        return self._folder / f"{self._prefix}_{index:06}{self._suffix or '.jpg'}"

    def _of_image(self, image: Path) -> Path:
        path = self._folder / (os.path.relpath(image, self._root) if self._root else image.name)
        return path.with_suffix(self._suffix) if self._suffix else path

    def _refuse_taken(self, images: tuple[Path, ...]) -> None:
        owners: dict[Path, Path] = {}
        for image in images:
            path = self._of_image(image)
            refuse_existing(path)
            if path in owners:
                raise Conflict(f"{owners[path]} and {image} would both be written to {path}")
            owners[path] = image


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise _taken(path)


def write_new(path: Path, content: bytes) -> None:
    with files.staged(path) as stand_in:
        stand_in.write_bytes(content)
        if not files.claim(path):
            raise _taken(path)


def _taken(path: Path) -> Conflict:
    return Conflict(
        f"{path} exists, and images and labels are never replaced; delete it, or write elsewhere"
    )
