"""The result of detection on one frame."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from yolo_edge import checks
from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.pictures import as_frame
from yolo_edge.tables import counted

if TYPE_CHECKING:
    from PIL.Image import Image

_JSON_KEYS = ("class_id", "name", "confidence", "xyxy", "track_id")
_ROWS_SHOWN = 100


class Timings(NamedTuple):
    """Milliseconds spent in each stage."""

    preprocess: float
    inference: float
    postprocess: float


class Labels(list[str]):
    """A list of class names. Compared with one name it gives a mask, as an array would."""

    def __eq__(self, other: object) -> Any:
        if isinstance(other, str):
            return np.array([name == other for name in self], bool)
        return super().__eq__(other)

    def __ne__(self, other: object) -> Any:
        return ~(self == other) if isinstance(other, str) else super().__ne__(other)


@dataclass(frozen=True, eq=False, init=False)
class Detections:
    """The boxes of one frame. A detector gives the best first, in arrays that nothing else holds.

    Any further keyword, here or in `dataclasses.replace`, adds a column with a value for each box.
    It is then an attribute, and it follows its boxes through indexing and into JSON.
    """

    xyxy: NDArray[np.float32]
    """(N, 4): x1, y1, x2, y2 in the frame's pixels, clipped to it."""
    confidence: NDArray[np.float32]
    class_id: NDArray[np.int64]
    names: tuple[str, ...] = field(repr=False)
    """Every class of the model; `class_id` indexes it."""
    track_id: NDArray[np.int64] | None = None
    extra: dict[str, NDArray[Any]] = field(default_factory=dict)
    """The further columns, by name."""

    def __init__(
        self,
        xyxy: ArrayLike,
        confidence: ArrayLike,
        class_id: ArrayLike,
        names: Sequence[str],
        track_id: ArrayLike | None = None,
        extra: Mapping[str, ArrayLike] | None = None,
        **columns: ArrayLike,
    ) -> None:
        boxes = _boxes(xyxy)
        count = len(boxes)
        columns = {**(extra or {}), **columns}
        for name in columns:
            if not isinstance(name, str) or name in _JSON_KEYS or hasattr(Detections, name):
                raise YoloEdgeError(f"a column of detections cannot be called {name!r}")
        vars(self).update(
            xyxy=boxes,
            confidence=_column("confidence", confidence, count, np.float32),
            class_id=_column("class_id", class_id, count, np.int64),
            names=tuple(names),
            track_id=None if track_id is None else _column("track_id", track_id, count, np.int64),
            extra={name: _column(name, values, count) for name, values in columns.items()},
        )

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> NDArray[Any]:
            if name not in vars(self).get("extra", ()):
                raise AttributeError(f"these detections have no attribute or column {name!r}")
            return self.extra[name]

    def __len__(self) -> int:
        return len(self.confidence)

    def __getitem__(self, which: Any) -> "Detections":
        """The detections picked by an index, a slice, a list of indices or a mask."""
        if isinstance(which, bool | np.bool_ | str):  # as from `name in found.labels`
            raise YoloEdgeError(
                f"cannot pick detections by {which!r}; give a mask with a value for each, such as "
                '`found.labels == "person"` or `numpy.isin(found.labels, names)`'
            )
        return self.take(np.atleast_1d(np.arange(len(self))[which]))

    def take(self, rows: NDArray[np.int64], **columns: NDArray[np.int64]) -> "Detections":
        """Copies of these rows. `columns` replace `class_id` or `track_id`, and are not checked."""
        taken = object.__new__(Detections)
        vars(taken).update(
            xyxy=self.xyxy.take(rows, axis=0),
            confidence=self.confidence[rows],
            class_id=self.class_id[rows],
            names=self.names,
            track_id=None if self.track_id is None else self.track_id[rows],
            extra={name: values[rows] for name, values in self.extra.items()},
        )
        vars(taken).update(columns)
        return taken

    @property
    def labels(self) -> Labels:
        """Each box's class name."""
        return Labels(self.names[index] for index in self.class_id)

    @property
    def xywh(self) -> NDArray[np.float32]:
        """(N, 4): centre x, centre y, width and height, in pixels."""
        low, high = self.xyxy[:, :2], self.xyxy[:, 2:]
        return np.concatenate([(low + high) / 2, high - low], axis=1, dtype=np.float32)

    def crops(self, frame: Any, margin: float = 0.0) -> list[NDArray[np.uint8]]:
        """A BGR copy of what each box shows. `margin` widens each side by that share of the box."""
        pixels = as_frame(frame).to_bgr()
        reach = self.xywh[:, 2:] * checks.number("margin", margin, 0, 100)
        size = np.array(pixels.shape[1::-1])
        lows = np.floor(self.xyxy[:, :2] - reach).clip(0, size - 1).astype(int)
        highs = np.ceil(self.xyxy[:, 2:] + reach).clip(lows + 1, size).astype(int)
        corners = np.hstack([lows, highs]).tolist()
        return [pixels[top:bottom, left:right].copy() for left, top, right, bottom in corners]

    def to_list(self) -> list[dict[str, Any]]:
        boxes = self.xyxy.astype(float).round(2).tolist()
        scores = self.confidence.astype(float).round(5).tolist()
        records = [
            {"class_id": index, "name": self.names[index], "confidence": score, "xyxy": box}
            for index, score, box in zip(self.class_id.tolist(), scores, boxes, strict=True)
        ]
        tracks = {} if self.track_id is None else {"track_id": self.track_id}
        for name, values in {**tracks, **self.extra}.items():
            for record, value in zip(records, values.tolist(), strict=True):
                record[name] = _json_value(value)
        return records

    def to_json(self) -> str:
        return json.dumps(self.to_list(), ensure_ascii=False)

    def to_yolo(self, size: tuple[int, int]) -> str:
        """The rows of a YOLO label file, for a frame of this (height, width)."""
        boxes = self.xywh / (size[::-1] * 2)
        rows = zip(self.class_id, boxes, strict=True)
        return "".join("{} {:.6f} {:.6f} {:.6f} {:.6f}\n".format(i, *box) for i, box in rows)

    def draw(self, frame: Any) -> NDArray[np.uint8]:
        """A BGR copy of the picture with the boxes, names, scores and any track ids on it."""
        from yolo_edge.drawing import draw_boxes

        canvas = as_frame(frame).to_bgr().copy()
        shades = self.class_id if self.track_id is None else self.track_id
        draw_boxes(canvas, self.xyxy, shades, self.captions())
        return canvas

    def to_image(self, frame: Any) -> "Image":
        """As `draw`, but an RGB PIL image, which a notebook shows."""
        from PIL.Image import fromarray

        return fromarray(self.draw(frame)[..., ::-1].copy())

    def _repr_html_(self) -> str:
        """A notebook shows this table."""
        from yolo_edge.tables import html_table

        records = self[:_ROWS_SHOWN].to_list()
        header = list(records[0]) if records else []
        rows = [list(record.values()) for record in records]
        shown = f", of which the first {_ROWS_SHOWN} are shown" if len(self) > _ROWS_SHOWN else ""
        return html_table(header, rows, caption=counted(len(self), "detection") + shown)

    def captions(self) -> list[tuple[str, ...]]:
        """For each box, its caption and then shorter forms of it, for where room is short."""
        scored = zip(self.labels, self.confidence.tolist(), strict=True)
        if self.track_id is None:
            return [(f"{name} {score:.2f}", name) for name, score in scored]
        return [
            (f"#{track} {name} {score:.2f}", f"#{track} {name}", f"#{track}")
            for track, (name, score) in zip(self.track_id.tolist(), scored, strict=True)
        ]


def _boxes(xyxy: ArrayLike) -> NDArray[np.float32]:
    with blame("xyxy must hold numbers", TypeError, ValueError):
        boxes = np.asarray(xyxy, np.float32)
    if boxes.shape == (0,):
        return boxes.reshape(0, 4)
    if boxes.ndim != 2 or boxes.shape[1] != 4:
        raise YoloEdgeError(f"xyxy must have the shape (N, 4), not {boxes.shape}")
    return boxes


def _column(name: str, values: ArrayLike, count: int, dtype: Any = None) -> NDArray[Any]:
    """The built-in columns have a `dtype` and one number for each box. Others may have rows."""
    try:
        column = np.asarray(values, dtype)
    except (TypeError, ValueError, OverflowError) as error:
        raise YoloEdgeError(f"{name} cannot be made a column of detections: {error}") from error
    shape = column.shape if dtype else column.shape[:1]
    if shape != (count,):
        raise YoloEdgeError(
            f"{name} must have one value for each of the {count} boxes, but its shape is "
            f"{column.shape}"
        )
    return column


def _json_value(value: Any) -> Any:
    """JSON has no NaN or infinity, so they become null. Objects that it lacks become text."""
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [_json_value(item) for item in value]
    if isinstance(value, dict):
        return {str(key): _json_value(item) for key, item in value.items()}
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    return value if value is None or isinstance(value, int | str) else str(value)
