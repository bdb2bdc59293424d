"""Makes the demo's model again: dataset, training and checked export."""

from pathlib import Path

from yolo_edge.demo import scenes
from yolo_edge.exporters import export
from yolo_edge.models import ModelSpec
from yolo_edge.training import train


def make_model(folder: Path, images: int = 800, epochs: int = 16) -> Path:
    data = scenes.write_dataset(folder / "dataset", images, max(images // 8, 1))
    run = train(data, ModelSpec(width=0.125), imgsz=256, epochs=epochs, output=folder / "shapes")
    camera = "{1}x{0}".format(*scenes.FILM_SIZE)
    output = folder / "shapes.tflite"
    return export(run.best, "tflite", precision="int8", data=data, camera=camera, output=output)
