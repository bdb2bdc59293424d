"""What an exported file says about itself. docs/formats.md describes the JSON."""

import base64
import json
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yolo_edge import checks, limits
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.ops import Quantization
from yolo_edge.ops.sizes import ImageSize, check_size

KEY = "yolo_edge"
FORMAT_VERSION = 2
PRECISIONS = ("fp32", "fp16", "int8")
# The layout of each kind of output that an export can have. `heads.py` says what they hold.
_LAYOUTS = {
    "features": "fast",
    "logits": "fast",
    "branches": "fast",
    "boxes": "standard",
    "unit-boxes": "standard",
    "columns": "columns",
    "unit-columns": "columns",
}
_KINDS_OF_FORMAT_1 = ("features", "logits", "boxes", "unit-boxes")


@dataclass(frozen=True, eq=False)
class Manifest:
    names: tuple[str, ...]
    size: ImageSize
    """(height, width); or, where the network takes any size, the default long side."""
    strides: tuple[int, ...]
    input_layout: str
    output_kind: str
    """A key of `heads.HEADS`."""
    precision: str = "fp32"
    anchors: NDArray[np.float32] | None = None
    """(levels, anchors, 2) in pixels. None without anchors, and for other exporters' files."""
    input_quantization: Quantization | None = None
    output_quantization: tuple[Quantization, ...] = ()
    head: tuple[tuple[NDArray[Any], NDArray[Any]], ...] = ()
    """In the fast layout: each level's weights (outputs, channels) and bias."""
    probe: tuple[NDArray[Any], ...] = ()
    """A sample of each output for the generated probe frame, recorded at export."""
    source: str = ""
    """A digest of the model that it was made from."""
    origin: str = ""
    """That model's name, and where its starting weights came from."""
    size_step: int | None = None
    """For a network that takes any size: what its sides are multiples of, if not of `strides`."""
    bins: tuple[float, ...] = ()
    """With "branches": the distances, in strides, that each side's distribution is over."""
    needs_nms: bool = True
    """False where the network gives each object only one box."""
    centered: bool = True
    """Whether the letterbox pads evenly, and not only below and to the right."""
    raw_bgr: bool = False
    """Whether the input is BGR in 0..255. Only other exporters' files have this."""
    license: str = ""
    """Of the weights, where their source states one."""

    @property
    def layout(self) -> str:
        return _LAYOUTS.get(self.output_kind, "standard")

    def to_json(self) -> str:
        """In format 1 where that can say it all, so that devices with an older release open it."""
        later = {
            "bins": self.bins,
            "needs_nms": self.needs_nms,
            "centered": self.centered,
            "license": self.license,
        }
        is_usual = self.needs_nms and self.centered and not self.license
        fits_format_1 = is_usual and self.output_kind in _KINDS_OF_FORMAT_1
        return json.dumps(
            {
                "format_version": 1 if fits_format_1 else FORMAT_VERSION,
                "names": self.names,
                "size": self.size,
                "strides": self.strides,
                "anchors": None if self.anchors is None else self.anchors.tolist(),
                "layout": self.layout,
                "input_layout": self.input_layout,
                "output_kind": self.output_kind,
                "precision": self.precision,
                "source": self.source,
                "origin": self.origin,
                "quantization": {
                    "input": self.input_quantization,
                    "outputs": self.output_quantization,
                },
                "head": [[_encode(weights), _encode(bias)] for weights, bias in self.head],
                "probe": [_encode(sample) for sample in self.probe],
                **({} if fits_format_1 else later),
            }
        )

    @classmethod
    def from_json(cls, text: str | bytes) -> "Manifest":
        limits.check("the manifest", len(text), limits.MANIFEST_BYTES, "bytes")
        faults = (ValueError, TypeError, LookupError, RecursionError, OverflowError)
        with blame("the manifest is damaged", *faults):
            entries = json.loads(text)
            version = checks.integer("the manifest's version", entries["format_version"])
            if version > FORMAT_VERSION:
                raise YoloEdgeError(
                    f"the manifest has version {version}, newer than the {FORMAT_VERSION} that "
                    "this yolo_edge reads; upgrade yolo_edge on this machine"
                )
            with blame("the manifest is damaged", YoloEdgeError):
                return _parse(entries)


def _parse(entries: dict[str, Any]) -> Manifest:
    strides = tuple(checks.integer("a stride", stride, 2, 1024) for stride in entries["strides"])
    kind = checks.one_of("output_kind", entries["output_kind"], _LAYOUTS)
    has_anchors = kind in _KINDS_OF_FORMAT_1 or entries["anchors"] is not None
    scales = entries["quantization"]
    return Manifest(
        names=checks.class_names(entries["names"]),
        size=check_size("size", list(entries["size"]), max(strides)),
        strides=strides,
        input_layout=entries["input_layout"],
        output_kind=kind,
        precision=checks.one_of("precision", entries["precision"], PRECISIONS),
        anchors=_anchors(entries["anchors"], len(strides)) if has_anchors else None,
        input_quantization=_quantization(*scales["input"]) if scales["input"] else None,
        output_quantization=tuple(_quantization(*pair) for pair in scales["outputs"]),
        head=tuple((_decode(weights), _decode(bias)) for weights, bias in entries["head"]),
        probe=tuple(_decode(sample) for sample in entries["probe"]),
        source=bytes.fromhex(entries.get("source", "")).hex(),
        origin=_text("origin", entries.get("origin", "")),
        bins=tuple(checks.number("a bin", value, -1e6) for value in entries.get("bins", ())),
        needs_nms=checks.one_of("needs_nms", entries.get("needs_nms", True), (False, True)),
        centered=checks.one_of("centered", entries.get("centered", True), (False, True)),
        license=str(entries.get("license", "")),
    )


def _text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise YoloEdgeError(f"{name} must be text")
    return value


def _anchors(sizes: object, levels: int) -> NDArray[np.float32]:
    anchors = np.array(sizes, np.float32).reshape(levels, -1, 2)
    if not (np.isfinite(anchors) & (anchors > 0)).all():
        raise YoloEdgeError("anchors must be positive")
    return anchors


def _quantization(scale: object, zero_point: object) -> Quantization:
    return Quantization(
        checks.number("a scale", scale, 1e-30, 1e30),
        checks.integer("a zero point", zero_point, -128, 255),
    )


def _encode(array: NDArray[Any]) -> dict[str, Any]:
    data = base64.b64encode(array.tobytes()).decode()
    return {"dtype": array.dtype.name, "shape": array.shape, "base64": data}


def _decode(entry: dict[str, Any]) -> NDArray[Any]:
    dtype = checks.one_of("an array's dtype", entry["dtype"], ("float16", "float32"))
    return np.frombuffer(base64.b64decode(entry["base64"]), dtype).reshape(entry["shape"])
