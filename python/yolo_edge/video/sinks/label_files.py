"""A YOLO label file for each frame, and classes.txt."""

from itertools import zip_longest

from yolo_edge import checks, files, limits
from yolo_edge.terminal import log
from yolo_edge.video.results import Result
from yolo_edge.video.sinks.base import Conflict, Sink, Target, is_folder
from yolo_edge.video.sinks.frame_files import FrameFiles, write_new


class LabelFiles(Sink):
    """Never replaces a label file, which may be a person's work."""

    def __init__(self, target: Target) -> None:
        folder = checks.path("labels", target.options.labels)
        self._names = FrameFiles(folder, target, ".txt")
        self._class_list = folder / "classes.txt"
        self._listed: tuple[str, ...] | None = None
        if target.options.output is not None and is_folder(target.options.output):
            log.warning(
                "the images in `output` have boxes drawn on them, so do not train on them. "
                "`yolo-edge label` saves clean frames with their labels"
            )

    def write(self, result: Result) -> None:
        found = result.detections
        if found.names != self._listed:  # a step may have changed them
            self._list_classes(found.names)
            self._listed = found.names
        write_new(self._names.of(result), found.to_yolo(result.capture.frame.size).encode())

    def _list_classes(self, names: tuple[str, ...]) -> None:
        """A list that is there already must give these numbers the same names."""
        ours = [" ".join(name.splitlines()) for name in names]
        if not self._class_list.exists():
            files.write(self._class_list, "".join(f"{name}\n" for name in ours))
            return
        theirs = files.read_text(self._class_list, limits.LABEL_BYTES).splitlines()[: len(ours)]
        for index, (our, their) in enumerate(zip_longest(ours, theirs, fillvalue="")):
            if checks.class_name(our).strip() != checks.class_name(their).strip():
                raise Conflict(
                    f"{self._class_list} is for other classes: class {index} is {their!r} there, "
                    f"and {our!r} in this model. Choose another folder for the labels"
                )


create = LabelFiles
