"""The keywords of `train` that shape the result. A resumed run keeps them."""

from dataclasses import dataclass

from yolo_edge import checks
from yolo_edge.training.box_losses import MEASURES


@dataclass(frozen=True)
class TrainOptions:
    imgsz: int = 640
    epochs: int = 100
    batch: int = 16
    """Images in each step, over all processes."""
    seed: int = 0
    pretrained: bool = True
    """False takes only the design from `model`."""
    box_loss: str = "ciou"
    mosaic: bool = True
    close_mosaic: int | None = None
    """The last epochs, which go without Mosaic. By default 15% of the run, and at most 15."""
    flip: bool = True
    """Mirror images at random. Turn it off where left and right differ, as in text."""
    scale: float = 0.5
    """Images are scaled by up to this share either way."""
    color: float = 1.0
    """The strength of hue, saturation and brightness changes; 0 for none."""
    adaptive_anchors: bool = True
    learning_rate: float | None = None
    """AdamW's peak rate. By default it follows from the start and the length of the run."""
    weight_decay: float = 0.05
    ema: bool = True
    amp: bool | None = None
    """Mixed precision. By default on CUDA, and on CPUs that have bf16 instructions."""
    freeze: int | str = 0
    """Keep this many parts of the backbone fixed, counting its stem and stages; or "backbone"."""
    patience: int = 50
    """Stop after this many epochs without a better validation mAP; 0 for never."""

    def __post_init__(self) -> None:
        checks.integer("imgsz", self.imgsz)
        checks.integer("epochs", self.epochs, 1, 100_000)
        checks.integer("batch", self.batch, 1, 65_536)
        checks.integer("seed", self.seed, 0, 2**32 - 1)
        checks.integer("patience", self.patience, 0)
        checks.one_of("box_loss", self.box_loss, MEASURES)
        checks.number("scale", self.scale, 0, 0.9)
        checks.number("color", self.color, 0, 2)
        checks.number("weight_decay", self.weight_decay, 0, 10)
        checks.one_of("amp", self.amp, (None, True, False))
        for switch in ("pretrained", "mosaic", "flip", "adaptive_anchors", "ema"):
            checks.one_of(switch, getattr(self, switch), (True, False))
        if self.close_mosaic is not None:
            checks.integer("close_mosaic", self.close_mosaic, 0)
        if self.learning_rate is not None:
            checks.number("learning_rate", self.learning_rate)
        if self.freeze != "backbone":
            checks.integer('freeze, unless "backbone",', self.freeze, 0, 6)

    def uses_mosaic(self, epoch: int) -> bool:
        """`epoch` counts from 0."""
        usual = min(round(0.15 * self.epochs), 15)
        closed = usual if self.close_mosaic is None else self.close_mosaic
        return self.mosaic and epoch < self.epochs - closed
