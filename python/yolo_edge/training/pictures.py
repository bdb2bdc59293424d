"""Pictures of a run."""

from collections.abc import Sequence
from pathlib import Path

from torch import Tensor

from yolo_edge.charts import chart, plain_log_axes
from yolo_edge.drawing import contact_sheet, draw_boxes
from yolo_edge.images import write_image
from yolo_edge.training.mosaic import Example
from yolo_edge.training.run import Row

_PANELS = (
    ("box_loss",),
    ("objectness_loss",),
    ("class_loss",),
    ("map50", "map"),
    ("precision", "recall"),
    ("learning_rate",),
)
_LABELS = {"map50": "mAP50", "map": "mAP50-95"}
_POINTS_SHOWN = 20_000


def save_examples(path: Path, examples: Sequence[Example], names: Sequence[str]) -> None:
    pictures = [example.image[..., ::-1].copy() for example in examples]
    for image, (_, xyxy, class_id) in zip(pictures, examples, strict=True):
        draw_boxes(image, xyxy, class_id, [[names[index]] for index in class_id])
    write_image(path, contact_sheet(pictures))


def save_anchors(
    path: Path, sizes: Tensor, anchors: Tensor, strides: Sequence[int], title: str
) -> None:
    with chart(path, (7, 6)) as axes:
        shown = sizes[:: len(sizes) // _POINTS_SHOWN + 1]
        axes.scatter(*shown.numpy().T, s=8, color="0.6", alpha=0.4, linewidths=0, label="boxes")
        for level, stride in zip(anchors.numpy(), strides, strict=True):
            axes.scatter(*level.T, s=90, marker="X", label=f"anchors at stride {stride}")
        axes.set(xlabel="width at training size, px", ylabel="height, px", title=title)
        plain_log_axes(axes)
        axes.legend()


def save_curves(path: Path, history: Sequence[Row]) -> None:
    epochs = [row["epoch"] for row in history]
    with chart(path, (12, 6.5), rows=2, columns=3) as panels:
        for axes, keys in zip(panels.flat, _PANELS, strict=True):
            for key in keys:
                label = _LABELS.get(key, key.replace("_", " "))
                axes.plot(epochs, [row[key] for row in history], marker=".", label=label)
            axes.set_xlabel("epoch")
            axes.legend()
