"""Tells which format a dataset is in."""

from pathlib import Path

from yolo_edge import checks, files, images
from yolo_edge.data import coco, voc, yolo
from yolo_edge.data.dataset import Dataset
from yolo_edge.errors import YoloEdgeError

_FILE_READERS = {".yaml": yolo.from_yaml, ".yml": yolo.from_yaml, ".json": coco.from_json}
_FOLDER_READERS = (voc.from_folder, coco.from_folder, yolo.from_folder)
_LABEL_SUFFIXES = (*_FILE_READERS, ".xml", ".txt")


class _NoLabelsError(YoloEdgeError):
    pass


def open_dataset(data: Dataset | checks.PathLike) -> Dataset:
    """Opens a YOLO data.yaml, a COCO JSON file, or a folder in YOLO, Pascal VOC or COCO form."""
    if isinstance(data, Dataset):
        return data
    path = checks.path("data", data).absolute()
    if not path.exists():
        raise YoloEdgeError(f"cannot read {path}: no such file or folder")
    if not path.is_dir():
        if path.suffix.lower() not in _FILE_READERS:
            raise YoloEdgeError(f"{path} is not a dataset; give a .yaml, a .json or a folder")
        return _FILE_READERS[path.suffix.lower()](path)
    if yaml := _dataset_yaml(path):
        return yolo.from_yaml(yaml)
    # Our own default outputs land in runs/, when a command is given from inside the dataset.
    listing = [file for file in images.list_files(path) if not file.startswith(f"{path / 'runs'}/")]
    faults = []
    for reader in _FOLDER_READERS:
        try:
            if dataset := reader(path, listing):
                return dataset
        except YoloEdgeError as fault:  # it may be a stray file among another format's
            faults.append(fault)
    if faults:
        raise faults[0]
    raise _NoLabelsError(f"{path} holds no labels: no data.yaml, VOC XML, COCO JSON or YOLO text")


def open_if_labelled(data: Dataset | checks.PathLike) -> Dataset | None:
    """The dataset; or None for a video, an image, or a folder that has no labels inside it."""
    if not isinstance(data, Dataset):
        path = checks.path("data", data)
        inside = images.list_files(path) if path.is_dir() else [str(path)]
        if not any(file.lower().endswith(_LABEL_SUFFIXES) for file in inside):
            return None
    try:
        return open_dataset(data)
    except _NoLabelsError:
        return None


def _dataset_yaml(folder: Path) -> Path | None:
    """data.yaml, or else the only dataset YAML in the folder or one level down."""
    if (folder / "data.yaml").is_file():
        return folder / "data.yaml"
    for pattern in ("[!.]*.[yY]*[lL]", "[!.]*/[!.]*.[yY]*[lL]"):
        found = [path for path in sorted(folder.glob(pattern)) if _describes_dataset(path)]
        if len(found) > 1:
            raise YoloEdgeError(
                f"{folder} holds several datasets; name one: {', '.join(map(str, found))}"
            )
        if found:
            return found[0]
    return None


def _describes_dataset(path: Path) -> bool:
    if path.suffix.lower() not in _FILE_READERS:
        return False
    keys = files.read_yaml(path).keys()
    return bool(keys & {"names", "nc"}) and bool(keys & {"train", "val", "valid", "test"})
