"""YOLO datasets: a data.yaml, or just folders of images and label files."""

import os
from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from yolo_edge import checks, files, images, limits
from yolo_edge.data import paths
from yolo_edge.data.dataset import Dataset, Problem, Sample, split_named, split_of
from yolo_edge.data.labels import Labels
from yolo_edge.data.yolo_rows import read_rows
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.terminal import tracked

NAME_FILES = ("classes.txt", "obj.names", "classes.names", "_darknet.labels", "labels.txt")
_EMPTY: tuple[object, ...] = ("", "null", "~", "None", [], None)


@dataclass(frozen=True)
class _Rules:
    classes: int
    named_in: str
    keypoints: bool = False


def from_yaml(path: Path) -> Dataset:
    """Only the keys for paths and names are read. `download` is never run."""
    entries = files.read_yaml(path)
    with blame(path, YoloEdgeError):
        names = _yaml_names(entries, path)
    listed = {
        split: value if isinstance(value, list) else [value]
        for key, value in entries.items()
        if (split := split_named(key)) and key.isalpha() and value not in _EMPTY
    }
    if not listed:
        raise YoloEdgeError(f"{path} names no images: it needs a `train:` or `val:` line")
    rules = _Rules(len(names), f"{path.name} names", "kpt_shape" in entries)
    finder = _Finder(path, str(entries.get("path") or "."), listed)

    unlisted = "test" not in listed and (path.parent / "test" / "images").is_dir()
    if unlisted:
        listed["test"] = ["test/images"]

    def read(split: str, problems: list[Problem]) -> list[Sample]:
        if unlisted and split == "test":
            message = f"{path} lists no test split; reading test/images"
            problems.append(Problem(message, is_error=False))
        found = chain.from_iterable(finder.images(split, e, problems) for e in listed[split])
        return _read_images(list(dict.fromkeys(found)), rules, problems)

    return Dataset(path, "yolo", names, {split: partial(read, split) for split in listed})


def from_folder(folder: Path, listing: list[str]) -> Dataset | None:
    """Without a YAML: names come from classes.txt, or else are the class numbers."""
    splits = defaultdict(list)
    for file in images.among(listing):
        splits[split_of(file, folder)].append(file)
    index = _LabelIndex()
    labelled = [image for found in splits.values() for image in found if index.label_of(image)]
    if not labelled:
        return None
    places = (folder, folder / "labels", *index.folders())
    name_file = paths.first_existing(place / name for place in places for name in NAME_FILES)
    if name_file:
        names = _read_names(name_file)
        rules = _Rules(len(names), f"{name_file.name} names")
    else:
        names = checks.numbered_names(1 + max(_top_class(index.label_of(i)) for i in labelled))
        rules = _Rules(limits.CLASSES, "the limit is")
    readers = {split: partial(_read_images, found, rules) for split, found in splits.items()}
    return Dataset(folder, "yolo", names, readers)


def _yaml_names(entries: dict[str, Any], path: Path) -> tuple[str, ...]:
    written, count = entries.get("names"), str(entries.get("nc", ""))
    if written in _EMPTY:
        if not count.isdecimal():
            raise YoloEdgeError("it needs a `names:` list")
        return checks.numbered_names(checks.integer("nc", int(count[:9])))
    name_file = paths.locate(written, [path.parent]) if isinstance(written, str) else None
    names = _read_names(name_file) if name_file else checks.class_names(written)
    if count not in _EMPTY and count.removesuffix(".0") != str(len(names)):
        raise YoloEdgeError(f"nc is {count}, but there are {len(names)} names")
    return names


def _read_names(path: Path) -> tuple[str, ...]:
    lines = files.read_text(path, limits.YAML_BYTES).splitlines()
    with blame(path, YoloEdgeError):
        return checks.class_names([line.strip() for line in lines if line.strip()])


def _top_class(label_file: Path | None) -> int:
    """Faults are left for the reading of the split to report."""
    try:
        lines = paths.read_lines(label_file) if label_file else []
    except YoloEdgeError:
        return 0
    words = [line.replace(",", " ").replace(";", " ").split()[:1] for _, line in lines]
    numbers = [word[0].partition(".")[0] for word in words if word]
    return max((int(text) for text in numbers if text.isdecimal() and len(text) < 5), default=0)


class _Finder:
    """Resolves the paths in one YAML file."""

    def __init__(self, yaml: Path, root: str, listed: dict[str, list[Any]]) -> None:
        self._yaml = yaml
        located = paths.locate(root, [yaml.parent]) or paths.locate_moved(root, [yaml.parent])
        self._bases = [located, yaml.parent] if located else [yaml.parent]
        found = (self._place(str(entry)) for entries in listed.values() for entry in entries)
        self._siblings = [place.parent.parent for place in found if place]

    def images(self, split: str, entry: object, problems: list[Problem]) -> list[str]:
        place = self._place(entry) if isinstance(entry, str) else None
        if not place:
            place = paths.locate_moved(str(entry), self._bases + self._siblings)
            missing = f"{self._yaml}: `{split}: {entry!s:.200}` does not exist"
            missing += f" under {self._bases[0]}"
            if not place:
                raise YoloEdgeError(missing)
            problems.append(Problem(f"{missing}; reading {place} instead", is_error=False))
        if place.is_dir():
            return images.among(images.list_files(place))
        return [str(place)] if images.is_image_name(place.name) else self._listed(place, problems)

    def _place(self, entry: str) -> Path | None:
        # Roboflow writes ../train/images for a folder that lies beside the YAML.
        parts = paths.parts_of(entry)
        roboflow = len(parts) == 3 and parts[::2] == ["..", "images"] and split_named(parts[1])
        beside = paths.locate("/".join(parts[1:]), self._bases) if roboflow else None
        return beside or paths.locate(entry, self._bases)

    def _listed(self, path: Path, problems: list[Problem]) -> list[str]:
        found, bases = [], [path.parent, *self._bases]
        for number, line in paths.read_lines(path):
            line = line.strip('"')
            if image := paths.locate(line, bases) or paths.locate_moved(line, bases):
                found.append(str(image))
            else:
                problems.append(Problem(f"{path}, line {number}: {line:.200} does not exist"))
        return found


class _LabelIndex:
    """Pairs images with label files, listing each folder once."""

    def __init__(self) -> None:
        self._by_folder: dict[str, tuple[Path, dict[str, str], dict[str, str]]] = {}

    def label_of(self, image: str) -> Path | None:
        folder, stem = image.rpartition(os.sep)[0] or os.sep, paths.stem(image)
        if folder not in self._by_folder:
            self._by_folder[folder] = self._list(Path(folder))
        place, exact, loose = self._by_folder[folder]
        name = exact.get(stem) or loose.get(paths.name_key(stem))
        return place / name if name else None

    def folders(self) -> list[Path]:
        return [place for place, _, _ in self._by_folder.values()]

    def strays(self) -> list[Path]:
        """Label files that have no image, whether or not the split lists it."""
        found = []
        for folder, (place, _, loose) in self._by_folder.items():
            pictures = filter(images.is_image_name, _names_in(Path(folder)))
            stems = {paths.name_key(paths.stem(name)) for name in pictures}
            found += [place / name for key, name in loose.items() if key not in stems]
        return [path for path in found if not split_named(path.stem)]

    @staticmethod
    def _list(folder: Path) -> tuple[Path, dict[str, str], dict[str, str]]:
        parts = list(folder.parts)
        swaps = [at for at, part in enumerate(parts) if part.lower() in ("images", "jpegimages")]
        places = [
            Path(*parts[:at], name, *parts[at + 1 :])
            for at in swaps[-1:]
            for name in ("labels", "Labels")
        ]
        for place in (*places, folder):
            exact = {
                paths.stem(name): name
                for name in _names_in(place)
                if name.lower().endswith(".txt")
                and name.lower() not in NAME_FILES
                and not name.lower().startswith((".", "readme"))
            }
            if exact:
                return place, exact, {paths.name_key(key): name for key, name in exact.items()}
        return (*places, folder)[0], {}, {}


def _names_in(folder: Path) -> list[str]:
    with blame(f"cannot list {folder}", OSError):
        return sorted(os.listdir(folder)) if folder.is_dir() else []  # noqa: PTH208


def _read_images(found: list[str], rules: _Rules, problems: list[Problem]) -> list[Sample]:
    index, samples, unlabelled = _LabelIndex(), [], []
    for image in tracked(found, "Reading labels", len(found)):
        labels = Labels(Path(image), problems)
        if label_file := index.label_of(image):
            read_rows(label_file, labels, rules.classes, rules.named_in, rules.keypoints)
        else:
            unlabelled.append(image)
        samples += labels.samples()
    if found and len(unlabelled) == len(found):
        problems.append(Problem(f"{index.folders()[0]}: no label file matches any image"))
        return samples
    notes = [f"{image}: it has no label file, and counts as background" for image in unlabelled]
    notes += [f"{stray}: it has no image, and is not used" for stray in index.strays()]
    problems += [Problem(note, is_error=False) for note in notes]
    return samples
