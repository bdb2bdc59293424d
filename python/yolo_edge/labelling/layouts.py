"""The files that go beside a starter dataset's `images` folder, in each format."""

import io
import zipfile
from collections.abc import Callable, Sequence
from pathlib import PurePath

import yaml

from yolo_edge.data.coco_writer import MODEL_LABELLED, Labelled, coco_json

Files = dict[str, str | bytes]
"""Contents, by path within the dataset."""


def _coco(images: Sequence[Labelled], names: Sequence[str]) -> Files:
    return {"annotations/instances_default.json": coco_json(images, dict(enumerate(names)))}


def _yolo(images: Sequence[Labelled], names: Sequence[str]) -> Files:
    """The layout that Label Studio's converter reads. CVAT gets its own, as an archive."""
    names = [" ".join(name.splitlines()) for name in names]
    class_list = "".join(f"{name}\n" for name in names)
    rows = {
        PurePath(image.file_name).with_suffix(".txt").name: image.found.to_yolo(image.size)
        for image in images
    }
    for_cvat = {
        "obj.data": f"classes = {len(names)}\nnames = obj.names\ntrain = train.txt\n",
        "obj.names": class_list,
        "train.txt": "".join(f"obj_train_data/{image.file_name}\n" for image in images),
        **{f"obj_train_data/{name}": text for name, text in rows.items()},
    }
    config = yaml.safe_dump({"train": "images", "names": names}, allow_unicode=True)
    return {
        **{f"labels/{name}": text for name, text in rows.items()},
        "classes.txt": class_list,
        "data.yaml": f"# {MODEL_LABELLED}\n{config}",
        "cvat.zip": _zipped(for_cvat),
    }


def _zipped(texts: dict[str, str]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in texts.items():
            archive.writestr(name, text)
    return content.getvalue()


LAYOUTS: dict[str, Callable[[Sequence[Labelled], Sequence[str]], Files]] = {
    "yolo": _yolo,
    "coco": _coco,
}
