"""Where an export goes. A name that we choose never replaces another model's file."""

from itertools import count
from pathlib import Path

from yolo_edge import checks, files, limits
from yolo_edge.errors import YoloEdgeError
from yolo_edge.exporters.formats import FORMATS
from yolo_edge.exporters.options import ExportOptions
from yolo_edge.ops.sizes import Size


def output_path(name: str, digest: str, format: str, size: Size, options: ExportOptions) -> Path:
    """`name` and `digest` are the model's."""
    suffix, tags = FORMATS[format].suffix, FORMATS[format].name_tags
    path = Path() if options.output is None else checks.path("output", options.output)
    if path.is_dir() or not path.suffix:
        if options.layout != "fast":
            tags = (options.layout, *tags)
        sides = "{}x{}".format(*size)
        stem = "_".join([name.removesuffix(f"_{sides}"), sides, options.precision, *tags])
        stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        choices = (path / (stem + suffix) for stem in stems)
        return next(choice for choice in choices if _is_free_for(choice, digest))
    if path.suffix != suffix:
        raise YoloEdgeError(
            f"output is {path}, but the name of an export to {format} must end in {suffix}"
        )
    return path


def _is_free_for(path: Path, digest: str) -> bool:
    """Every format holds its manifest as plain text, and so the digest of its model."""
    if path.is_file():
        return digest.encode() in files.read_bytes(path, limits.MODEL_BYTES)
    has_weights_file = path.suffix == ".xml" and path.with_suffix(".bin").exists()
    return not (path.exists() or has_weights_file)
