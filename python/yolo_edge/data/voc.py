"""Pascal VOC datasets: an XML file for each image."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from xml.parsers import expat

from yolo_edge import checks, files, images, limits
from yolo_edge.data import paths
from yolo_edge.data.dataset import Dataset, Problem, Sample, split_of
from yolo_edge.data.labels import Labels
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.terminal import tracked

_CORNERS = ("xmin", "ymin", "xmax", "ymax")


@dataclass(slots=True)
class _Object:
    line: int
    name: str = ""
    corners: list[str] = field(default_factory=lambda: [""] * 4)


class _Annotation:
    """One XML file. Read through expat itself, which gives line numbers."""

    __slots__ = ("error", "fields", "is_voc", "objects", "path")

    def __init__(self, path: Path) -> None:
        self.path, self.error, self.is_voc = path, "", False
        self.fields: dict[str, str] = {}
        self.objects: list[_Object] = []
        try:
            with blame(f"{path} is not valid XML", expat.ExpatError, ValueError, LookupError):
                self._parse(files.read_bytes(path, limits.LABEL_BYTES))
        except YoloEdgeError as error:
            self.error = str(error)

    def _parse(self, content: bytes) -> None:
        parser = expat.ParserCreate()
        tags: list[str] = []
        text: list[str] = []

        def start(tag: str, attributes: object) -> None:
            tags.append(tag)
            text.clear()
            self.is_voc = tags[0] == "annotation"
            if len(tags) == 2 and tag == "object":
                self.objects.append(_Object(parser.CurrentLineNumber))

        def end(tag: str) -> None:
            place, value = tags[1:4] if len(tags) < 5 else [], "".join(text).strip()
            if place == ["object", "name"]:
                self.objects[-1].name = checks.class_name(value)
            elif place[:2] == ["object", "bndbox"] and tag in _CORNERS:
                self.objects[-1].corners[_CORNERS.index(tag)] = value
            elif place in (["filename"], ["size", "width"], ["size", "height"]):
                self.fields[tag] = value
            tags.pop()

        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = text.append
        parser.Parse(content.lstrip(), True)


def from_folder(folder: Path, listing: list[str]) -> Dataset | None:
    xml = [file for file in listing if file.lower().endswith(".xml")]
    read = [_Annotation(Path(file)) for file in tracked(xml, "Reading labels", len(xml))]
    if not any(annotation.is_voc for annotation in read):
        for annotation in read:
            if annotation.error:
                raise YoloEdgeError(annotation.error)
        return None
    annotations = [annotation for annotation in read if annotation.is_voc or annotation.error]
    with blame(f"{folder} labels no objects", YoloEdgeError):
        names = checks.class_names(sorted({o.name for a in annotations for o in a.objects} - {""}))
    pictures = images.among(listing)
    reader = _Reader(names, annotations, pictures)
    lists = _image_sets(listing)
    if lists:
        readers = {split: partial(reader.listed, found) for split, found in lists.items()}
        return Dataset(folder, "voc", names, readers)
    splits = {split_of(picture, folder) for picture in pictures} or {"train"}
    return Dataset(folder, "voc", names, {s: partial(reader.in_folders, folder, s) for s in splits})


def _image_sets(listing: list[str]) -> dict[str, list[Path]]:
    lists = defaultdict(list)
    for path in (Path(file) for file in listing if "imagesets" in file.lower()):
        if path.parent.name.lower() in ("main", "imagesets") and path.suffix.lower() == ".txt":
            lists[path.stem.lower()].append(path)
    chosen = {
        "train": lists["train"] or lists["trainval"] or lists["default"],
        "val": lists["val"] or lists["valid"],
        "test": lists["test"],
    }
    return {split: found for split, found in chosen.items() if found}


class _Reader:
    def __init__(
        self, names: tuple[str, ...], annotations: list[_Annotation], pictures: list[str]
    ) -> None:
        self._ids = {name: index for index, name in enumerate(names)}
        self._pictures, self._index = pictures, paths.ImageIndex(pictures)
        self._of_image: dict[Path, _Annotation] = {}
        self._strays = []
        for annotation in annotations:
            # The XML's own name is the better guide: <filename> is often stale.
            written = annotation.fields.get("filename", "")
            own = annotation.path.stem + (Path(written).suffix or ".jpg")
            near = annotation.path
            found = self._index.find(own, near) or self._index.find(written, near)
            if len(found) == 1 and found[0] not in self._of_image:
                self._of_image[found[0]] = annotation
            else:
                self._strays.append(annotation)

    def listed(self, lists: list[Path], problems: list[Problem]) -> list[Sample]:
        found: list[Path] = []
        for path in lists:
            for number, line in paths.read_lines(path):
                near = path.parent.parent.parent / "JPEGImages"
                matches = self._index.find(f"{line}.jpg", near) or self._index.find(line, near)
                matches = [m for m in matches if m in self._of_image] or matches
                if len(matches) != 1:
                    fault = f"{len(matches) or 'no'} images are named {line:.200}"
                    problems.append(Problem(f"{path}, line {number}: {fault}"))
                found += matches[:1]
        return self._samples(list(dict.fromkeys(found)), problems)

    def in_folders(self, root: Path, split: str, problems: list[Problem]) -> list[Sample]:
        for stray in self._strays:
            if split_of(str(stray.path), root) == split:
                unused = f"{stray.path}: it has no image of its own, and is not used"
                problems.append(Problem(stray.error or unused, is_error=bool(stray.error)))
        found = [Path(picture) for picture in self._pictures if split_of(picture, root) == split]
        # Other pictures, such as segmentation masks, lie in folders where nothing is labelled.
        labelled = {image.parent for image in self._of_image}
        return self._samples([image for image in found if image.parent in labelled], problems)

    def _samples(self, found: list[Path], problems: list[Problem]) -> list[Sample]:
        samples = []
        for image in tracked(found, "Reading images", len(found)):
            labels, annotation = Labels(image, problems), self._of_image.get(image)
            if annotation is None:
                labels.warn(image, "it has no XML file, and counts as background")
            elif annotation.error:
                problems.append(Problem(annotation.error))
            elif labels.fits(annotation.path, len(annotation.objects)):
                self._add_objects(annotation, labels)
            samples += labels.samples()
        return samples

    def _add_objects(self, annotation: _Annotation, labels: Labels) -> None:
        try:
            size = [float(annotation.fields.get(side) or 0) for side in ("height", "width")]
            labels.declare_size(annotation.path, *size)
        except ValueError:
            labels.warn(annotation.path, "its size is not a number; the image's own is used")
        for item in annotation.objects:
            where = f"{annotation.path}, line {item.line}"
            try:
                box = [float(corner) for corner in item.corners]
                labels.add_pixels(where, self._ids[item.name], box)
            except (ValueError, KeyError):
                labels.error(where, f"an object needs a name and numbers for {', '.join(_CORNERS)}")
