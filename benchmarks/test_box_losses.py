"""The DIoU paper's simulation (arXiv 1911.08287) on a sample of its points, with our loss code."""

import math

import torch

from yolo_edge.charts import chart
from yolo_edge.training.box_losses import MEASURES, overlap

RATIOS = torch.tensor([1 / 4, 1 / 3, 1 / 2, 1, 2, 3, 4])
AREAS = torch.tensor([0.5, 0.67, 0.75, 1, 1.33, 1.5, 2])
POINTS, STEPS = 60, 200


def cases():
    radius, turn = torch.rand(2, POINTS, generator=torch.Generator().manual_seed(0))
    centres = 10 + torch.view_as_real(torch.polar(3 * radius.sqrt(), 2 * math.pi * turn))
    point, area, ratio, target = torch.cartesian_prod(
        torch.arange(POINTS).float(), AREAS, RATIOS, RATIOS
    ).T
    anchors = torch.column_stack(
        [centres[point.long()], (area * ratio).sqrt(), (area / ratio).sqrt()]
    )
    return anchors, torch.column_stack(
        [torch.full((len(target), 2), 10.0), target.sqrt(), target.rsqrt()]
    )


def errors_by_step(measure):
    (boxes, targets), errors = cases(), []
    for step in range(STEPS):
        (gradient,) = torch.autograd.grad(
            overlap(boxes.requires_grad_(), targets, measure).sum(), boxes
        )
        boxes, rate = boxes.detach(), 0.1 if step < 160 else 0.01 if step < 180 else 0.001
        boxes = boxes + rate * (2 - overlap(boxes, targets, "iou"))[:, None] * gradient
        boxes[:, 2:].clamp_(min=1e-3)
        errors.append(float((boxes - targets).abs().sum(1).mean()))
    return errors


def test_convergence(report, request, tmp_path):
    errors = {measure: errors_by_step(measure) for measure in MEASURES}
    final = {measure: curve[-1] for measure, curve in errors.items()}
    # With exact gradients GIoU converges too, which it does not in the paper.
    assert (
        final["iou"] > 10 * max(final["giou"], final["diou"])
        and min(final, key=final.get) == "ciou"
    )
    path = (request.config.getoption("--save", None) or tmp_path / "results").with_name(
        "box_losses.png"
    )
    with chart(path, (6.5, 4)) as axes:
        for measure, curve in errors.items():
            axes.plot(curve, label=measure)
        axes.set(xlabel="step", ylabel="mean L1 error", title="Box regression by loss")
        axes.legend()
    for measure in MEASURES[1:]:
        report(
            f"{measure} loss, error after {STEPS} steps",
            final[measure],
            final["iou"],
            f"IoU loss; see {path.name}",
            unit="L1",
        )
