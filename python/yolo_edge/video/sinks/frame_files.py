"""Names for outputs that have a file for each frame."""

import os
import time
from pathlib import Path

from yolo_edge import files
from yolo_edge.video.results import Result
from yolo_edge.video.sources.base import Source


class FrameFiles:
    """An image keeps its name and subfolder; a video's frame is numbered; a live one also dated."""

    def __init__(self, folder: Path, source: Source) -> None:
        files.check_writable(folder / "frame")
        self._folder = folder
        parents = {str(path.absolute().parent) for path in source.inputs}
        self._root = Path(os.path.commonpath(parents)) if parents else None
        self._prefix = source.inputs[0].stem if source.inputs else "frame"
        if source.live:
            self._prefix = time.strftime("%Y%m%d-%H%M%S")

    def of_image(self, image: Path) -> Path:
        relative = image.absolute().relative_to(self._root) if self._root else Path(image.name)
        return self._folder.joinpath(*(part for part in relative.parts if part != ".."))

    def of(self, result: Result) -> Path:
        """With an image's suffix."""
        if result.path:
            return self.of_image(result.path)
        return self._folder / f"{self._prefix}_{result.index:06}.jpg"
