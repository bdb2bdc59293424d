"""Generated scenes of circles, squares and triangles, with their exact boxes."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from yolo_edge import files
from yolo_edge.extras import needs
from yolo_edge.images import encode_image
from yolo_edge.ops.frames import Pixels
from yolo_edge.ops.sizes import Size

with needs("cv2"):
    import cv2

NAMES = ("circle", "square", "triangle")
FILM_SIZE = (540, 960)
_CORNERS = (48, 4, 3)
_SUBPIXEL_BITS = 4


class Scene:
    """Shapes that drift, turn and bounce over a blotchy background."""

    def __init__(self, size: Size, count: int, rng: np.random.Generator) -> None:
        blotches = rng.integers(20, 130, (rng.integers(2, 7), rng.integers(2, 9), 3), np.uint8)
        self._background = cv2.resize(blotches, size[::-1], interpolation=cv2.INTER_CUBIC)
        self.class_id = (rng.integers(3) + np.arange(count)) % 3
        self._radii = rng.uniform(0.06, 0.17, count) * min(size)
        self._room = np.array(size[::-1]) - 2 * self._radii[:, None]
        self._starts = rng.uniform(0, 2, (count, 2))
        self._speeds = rng.uniform(-0.012, 0.012, (count, 2))
        self._angles = rng.uniform(0, 2 * np.pi, count)
        self._spins = rng.uniform(-0.04, 0.04, count)
        colors = rng.uniform(0.2, 1, (count, 3))
        self._colors = colors / colors.max(1, keepdims=True) * rng.uniform(200, 255, (count, 1))

    def at(self, step: int) -> tuple[Pixels, NDArray[np.float64]]:
        """The BGR picture, and each shape's box as x1, y1, x2, y2."""
        image, boxes = self._background.copy(), np.empty((len(self.class_id), 4))
        bounced = abs((self._starts + step * self._speeds) % 2 - 1)
        centres = self._radii[:, None] + bounced * self._room
        for index in np.argsort(-self._radii):  # small ones on top, so that none is hidden
            corners = _CORNERS[self.class_id[index]]
            turn = self._angles[index] + step * self._spins[index]
            angles = turn + np.arange(corners) * 2 * np.pi / corners
            directions = np.column_stack([np.cos(angles), np.sin(angles)])
            outline = centres[index] + self._radii[index] * directions
            points = ((outline - 0.5) * 2**_SUBPIXEL_BITS).round().astype(np.int32)
            cv2.fillConvexPoly(
                image, points, self._colors[index].tolist(), cv2.LINE_AA, _SUBPIXEL_BITS
            )
            boxes[index] = *outline.min(0), *outline.max(0)
        return image, boxes  # type: ignore[return-value]


def film_scene() -> Scene:
    return Scene(FILM_SIZE, 6, np.random.default_rng(12))


def film(frames: int) -> Iterator[Pixels]:
    scene = film_scene()
    return (scene.at(step)[0] for step in range(frames))


def write_dataset(folder: Path, training: int, validation: int, size: Size = (216, 384)) -> Path:
    """A YOLO dataset of that many scenes. Returns its data.yaml, which is written last."""
    rng = np.random.default_rng(0)
    for split, count in (("train", training), ("val", validation)):
        for number in range(count):
            scene = Scene(size, int(rng.integers(1, 8)), rng)
            image, boxes = scene.at(0)
            low, high = (boxes / (size[::-1] * 2)).reshape(-1, 2, 2).transpose(1, 0, 2)
            rows = np.column_stack([scene.class_id, (low + high) / 2, high - low])
            text = "".join("{:.0f} {:.6f} {:.6f} {:.6f} {:.6f}\n".format(*row) for row in rows)
            files.write(folder / "images" / split / f"{number:04}.jpg", encode_image(image, ".jpg"))
            files.write(folder / "labels" / split / f"{number:04}.txt", text)
    files.write(
        folder / "data.yaml", f"train: images/train\nval: images/val\nnames: [{', '.join(NAMES)}]\n"
    )
    return folder / "data.yaml"
