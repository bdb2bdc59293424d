"""The keywords of `shrink` that shape the result. A resumed run keeps them."""

from collections.abc import Sequence
from dataclasses import dataclass

from yolo_edge import checks
from yolo_edge.training import TrainOptions

_DEFAULT_LOSS, _DEFAULT_AGREEMENT = 1.0, 0.9
_PASSED_ON = ("batch", "seed", "learning_rate", "mosaic", "flip", "scale", "color", "amp")


@dataclass(frozen=True)
class ShrinkOptions:
    max_accuracy_loss: float | None = None
    """In points of validation mAP50-95. By default 1, or no limit if `speedup` is given.
    It applies where the data has labels; 100 accepts any stage, with labels or without."""
    min_agreement: float | None = None
    """Without labels: the least F1 against the starting model's boxes. By default 0.9, or no limit
    if `speedup` is given."""
    speedup: float | None = None
    """Stop at this predicted gain in speed, instead of where the accuracy gives out."""
    classes: Sequence[str | int] | None = None
    """Keep only these, by name or index."""
    imgsz: int | None = None
    """The input size to start from. By default the one that the model was trained at."""
    min_imgsz: int | None = None
    """The input gets no smaller than this."""
    stages: int = 3
    """At most so many."""
    epochs: int = 60
    """Passes over the training images, in each stage."""
    batch: int = 16
    seed: int = 0
    learning_rate: float = 0.002
    mosaic: bool = True
    flip: bool = True
    scale: float = 0.5
    color: float = 1.0
    amp: bool | None = None

    def __post_init__(self) -> None:
        for name, low, high in (
            ("max_accuracy_loss", 0, 100),
            ("min_agreement", 0, 1),
            ("speedup", 1.05, 1000),
        ):
            if getattr(self, name) is not None:
                checks.number(name, getattr(self, name), low, high)
        for name in ("imgsz", "min_imgsz"):
            if getattr(self, name) is not None:
                checks.integer(name, getattr(self, name))
        checks.integer("stages", self.stages, 1, 20)
        self.for_training(imgsz=640, epochs=self.epochs)

    @property
    def allowed_loss(self) -> float:
        if self.max_accuracy_loss is not None:
            return self.max_accuracy_loss
        return _DEFAULT_LOSS if self.speedup is None else 100

    @property
    def needed_agreement(self) -> float:
        if self.min_agreement is not None:
            return self.min_agreement
        return 0 if self.speedup is not None or self.allowed_loss == 100 else _DEFAULT_AGREEMENT

    def for_training(self, imgsz: int, epochs: int) -> TrainOptions:
        shared = {name: getattr(self, name) for name in _PASSED_ON}
        return TrainOptions(imgsz=imgsz, epochs=epochs, patience=0, **shared)
