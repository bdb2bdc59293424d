import cv2
import numpy as np
import pytest
import torch

import yolo_edge
from yolo_edge.models import ModelSpec
from yolo_edge.models.head import box_in_cell
from yolo_edge.training import TrainOptions, anchors
from yolo_edge.training.assignment import Assigner, assign
from yolo_edge.training.box_losses import MEASURES, overlap
from yolo_edge.training.image_store import ImageStore
from yolo_edge.training.loss import DetectionLoss, as_rows
from yolo_edge.training.mosaic import Augmenter
from yolo_edge.training.start import starting_model

DEFAULT = torch.tensor(ModelSpec().default_anchors).float()


def measured(a, b, measure):
    box = torch.tensor(a, dtype=torch.float32, requires_grad=True)
    value = overlap(box, torch.tensor(b, dtype=torch.float32), measure)
    value.backward()
    return value.item(), box.grad


def test_worked_examples():
    apart = [0, 0, 1, 1], [2, 0, 1, 1]
    assert not measured(*apart, "iou")[1].any() and measured(*apart, "giou")[1].any()
    assert measured(*apart, "diou")[0] == pytest.approx(-0.4)
    assert measured([0, 0, 2, 2], apart[1], "diou")[0] == pytest.approx(-0.246, abs=1e-3)
    inside = [0.2, 0, 1, 2], [0, 0, 4, 4]
    assert measured(*inside, "giou")[0] == pytest.approx(0.125) == measured(*inside, "iou")[0]
    v = 4 / np.pi**2 * (np.arctan(1) - np.arctan(0.5)) ** 2
    assert measured(*inside, "ciou")[0] == pytest.approx(
        0.125 - 0.04 / 32 - v**2 / (0.875 + v), abs=1e-5
    )


@pytest.mark.parametrize("measure", MEASURES)
@pytest.mark.parametrize("size", [0, 1e-20, 1e-6, 1])
def test_gradients_stay_finite(measure, size):
    assert measured([0, 0, size, size], [0, 0, 1, 1], measure)[1].isfinite().all()


def test_a_box_goes_to_fitting_anchors_in_three_cells():
    targets = torch.tensor([[1, 2, 18, 30, 8, 9], [0, 0, 1, 1, 3, 4]])  # the second is in a corner
    found = assign(targets.float(), DEFAULT[0], 8, 5, 6)
    places = sorted(
        zip(
            *(part.tolist() for part in torch.unravel_index(found.prediction, (2, 5, 6, 3))),
            strict=True,
        )
    )
    assert places == [
        (0, 0, 0, 0),
        *((1, *cell, a) for cell in ((3, 1), (3, 2), (4, 2)) for a in (0, 1)),
    ]
    assert found.box[:, :2].min() > -0.5 and found.box[:, :2].max() < 1.5


@pytest.mark.parametrize("count", [1, 5, 300])
def test_anchors_adapt_to_boxes_that_fit_badly(count, rng):
    sizes = torch.tensor(rng.uniform([2, 40], [2.4, 200], (count, 2))).float()
    adapted = anchors.adapt_anchors(sizes, DEFAULT, rng)
    assert anchors.coverage(sizes, DEFAULT)[0] < 0.5 and anchors.coverage(sizes, adapted)[0] == 1
    assert (adapted.view(-1, 2).prod(1).diff() >= 0).all() and adapted.min() >= 2
    assert anchors.adapt_anchors(DEFAULT.view(-1, 2), DEFAULT, rng) is DEFAULT


def test_anchors_on_tennis_balls(data, rng):
    sizes = anchors.box_sizes(yolo_edge.open_dataset(data / "tennis-ball").split("train"), 320, rng)
    assert anchors.coverage(sizes, DEFAULT)[0] < 0.98
    assert anchors.coverage(sizes, anchors.adapt_anchors(sizes, DEFAULT, rng))[0] > 0.98


@pytest.mark.parametrize("kind", ["mosaic", "single"])
def test_boxes_move_with_their_pixels(kind, tmp_path, rng):
    image = np.zeros((150, 200, 3), np.uint8)
    image[30:90, 20:70] = 255
    cv2.imwrite("a.png", image)
    (tmp_path / "a.txt").write_text("0 0.225 0.4 0.25 0.4")
    store = ImageStore(yolo_edge.open_dataset(".").split("all"), 128, budget=0)
    augment, boxes = getattr(Augmenter(store, TrainOptions(color=0)), kind), 0
    for _ in range(100):
        picture, xyxy, _ = augment(0, rng)
        white = picture[..., 0] > 128
        for x1, y1, x2, y2 in xyxy.round().astype(int):
            assert white[y1:y2, x1:x2].mean() > 0.9
            white[y1:y2, x1:x2], boxes = False, boxes + 1
        assert white.sum() < 4 * 0.25 * 48 * 58  # only slivers go without a box
    assert boxes > 90 and not store.is_cached


def test_colours_change_as_far_as_asked_and_come_out_as_rgb(tmp_path, rng):
    cv2.imwrite("a.png", np.full((64, 64, 3), (40, 60, 160), np.uint8))
    (tmp_path / "a.txt").write_text("0 0.5 0.5 0.5 0.5")
    store = ImageStore(yolo_edge.open_dataset(".").split("all"), 64, budget=2**20)

    def colours(strength):
        augmenter = Augmenter(store, TrainOptions(color=strength, scale=0))
        return np.array([[augmenter.single(0, rng).image[32, 32] for _ in range(200)]])

    assert (colours(0) == (160, 60, 40)).all()
    hue, saturation, value = cv2.cvtColor(colours(1) / np.float32(255), cv2.COLOR_RGB2HSV)[0].T
    assert 6 < np.ptp(hue) < 14 and hue.mean() == pytest.approx(10, abs=1)
    assert saturation.min() < 0.55 and saturation.max() > 0.85  # it starts at 0.75
    assert value.min() < 0.5 and value.max() > 0.8  # it starts at 0.63


def test_the_loss_weighs_each_level_as_a_plain_loop_does(tiny_model):
    bce = torch.nn.functional.binary_cross_entropy_with_logits
    targets = torch.tensor([[0, 1, 40, 50, 30, 20], [1, 2, 90, 60, 60, 80.0], [1, 0, 9, 9, 8, 9]])
    logits = tiny_model.logits(torch.rand(2, 3, 128, 128))
    loss, expected = DetectionLoss(tiny_model, 128, "ciou"), torch.zeros(3)
    levels = zip(logits, tiny_model.anchors, tiny_model.strides, (4, 1, 0.4), strict=True)
    for level, level_anchors, stride, weight in levels:
        rows, pairs = as_rows(level), assign(targets, level_anchors, stride, *level.shape[2:4])
        wanted = torch.zeros(len(rows))
        for place, box, anchor, class_id in zip(*pairs, strict=True):
            measure = overlap(box_in_cell(rows[place, :4], anchor), box, "ciou")
            wanted[place] = max(wanted[place], measure)
            expected[0] += (1 - measure) / len(pairs.box)
            expected[2] += bce(rows[place, 5:], torch.eye(3)[class_id]) / len(pairs.box)
        expected[1] += weight * bce(rows[:, 4], wanted)
    assigner = Assigner(tiny_model, 128)
    torch.testing.assert_close(loss(logits, assigner(targets)), loss.gains * expected)
    assert loss(logits, assigner(targets[:0]))[[0, 2]].tolist() == [0, 0]


def test_a_new_head_keeps_what_still_applies(tiny_model):
    model = starting_model(tiny_model, ["hexagon", "circle"], pretrained=True).model
    image = torch.rand(1, 3, 64, 64)
    new, old = model.eval()(image), tiny_model(image)
    torch.testing.assert_close(new[..., [0, 1, 2, 3, 4, 6]], old[..., :6])
