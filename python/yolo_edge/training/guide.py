"""What another kind of run, such as pruning, may change in the training loop."""

from torch import Tensor

from yolo_edge.training.assignment import Matches
from yolo_edge.training.loss import DetectionLoss


class Guide:
    """This one changes nothing."""

    passes = 1
    """Over the training images in each epoch, and so between two validations."""
    has_trained_head = False
    """If so, the head learns little faster than the rest, and the warm-up is longer."""
    lowers_rate = True
    """False keeps the learning rate at its peak after the warm-up."""

    def loss(
        self, usual: DetectionLoss, images: Tensor, logits: list[Tensor], matches: Matches
    ) -> Tensor:
        """The loss's `PARTS`."""
        return usual(logits, matches)

    def see_gradients(self, step: int) -> None:
        """Called when the gradients of a step are complete, in every process."""

    def after_step(self, step: int) -> None:
        """Called when the weights have changed."""

    def state(self) -> dict[str, Tensor]:
        """What resuming needs."""
        return {}

    def restore(self, state: dict[str, Tensor]) -> None:
        """Takes what `state` gave."""
