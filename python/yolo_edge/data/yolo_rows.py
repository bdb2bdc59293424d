"""YOLO label files: a class and a box or a polygon on each line, as fractions of the image."""

import re
from pathlib import Path

from yolo_edge.data.labels import Labels
from yolo_edge.data.paths import read_lines
from yolo_edge.errors import YoloEdgeError

_SURELY_PIXELS = 2


def read_rows(path: Path, labels: Labels, classes: int, named_in: str, keypoints: bool) -> None:
    try:
        lines = read_lines(path)
    except YoloEdgeError as error:
        return labels.error(path, str(error).removeprefix(str(path)).strip())
    name = str(path)
    for number, line in lines if labels.fits(path, len(lines)) else ():
        where = f"{name}, line {number}"
        try:
            class_id, *values = _numbers(line)
            if not (class_id.is_integer() and 0 <= class_id < classes):
                raise ValueError(
                    f"class {class_id:g}, but {named_in} {classes} classes (0 to {classes - 1})"
                )
            labels.add(where, int(class_id), _corners(values[:4] if keypoints else values))
        except ValueError as error:
            labels.error(where, str(error))
    return None


def _numbers(line: str) -> list[float]:
    try:
        return list(map(float, line.split()))
    except ValueError:
        line = line.partition("#")[0]
    # Where spaces or semicolons part the values, a comma between digits is a decimal mark.
    if len(re.split(r"[\s;]+", line)) >= 5:
        line = re.sub(r"(?<=\d),(?=\d)", ".", line)
    try:
        return [float(word) for word in re.findall(r'[^\s,;"]+', line) or [line]]
    except ValueError:
        raise ValueError(
            f"expected `class x y width height` as numbers, not {line!r:.60}"
        ) from None


def _corners(values: list[float]) -> tuple[float, ...]:
    if len(values) != 4 and (len(values) < 6 or len(values) % 2):
        raise ValueError(
            f"{len(values) + 1} values; a box is `class x y width height`, and a polygon is a "
            "class and three or more points"
        )
    if max(values) >= _SURELY_PIXELS:
        raise ValueError(
            f"{max(values):g} looks like pixels; YOLO coordinates are fractions of the image, "
            "0 to 1"
        )
    if len(values) == 4:
        x, y, width, height = values
        return x - width / 2, y - height / 2, x + width / 2, y + height / 2
    xs, ys = values[::2], values[1::2]
    return min(xs), min(ys), max(xs), max(ys) + 0 * sum(values)  # the product carries a NaN along
