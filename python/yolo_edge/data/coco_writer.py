"""The text of a COCO file, for boxes that a model found."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from yolo_edge.detections import Detections
from yolo_edge.ops.sizes import Size

MODEL_LABELLED = "These boxes are model-labelled. Review them before you rely on them."


class Labelled(NamedTuple):
    file_name: str
    size: Size
    found: Detections


def coco_json(images: Sequence[Labelled], names: Mapping[int, str]) -> str:
    """`names` are the classes that are listed, by index. Ids count from 1, as CVAT needs."""
    listed: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    for image_id, (file_name, (height, width), found) in enumerate(images, 1):
        listed.append({"id": image_id, "file_name": file_name, "height": height, "width": width})
        boxes = zip(found.xyxy.tolist(), found.class_id.tolist(), strict=True)
        for (x1, y1, x2, y2), index in boxes:
            box = [round(value, 2) for value in (x1, y1, x2 - x1, y2 - y1)]
            annotations.append(
                {
                    "id": len(annotations) + 1,
                    "image_id": image_id,
                    "category_id": index + 1,
                    "bbox": box,
                    "area": round(box[2] * box[3], 2),
                    "segmentation": [],
                    "iscrowd": 0,
                }
            )
    return json.dumps(
        {
            "info": {"description": MODEL_LABELLED},
            "licenses": [],
            "categories": [{"id": index + 1, "name": name} for index, name in names.items()],
            "images": listed,
            "annotations": annotations,
        }
    )
