import numpy as np
import pytest
import torch

import yolo_edge
from yolo_edge.demo import scenes
from yolo_edge.models import ModelSpec
from yolo_edge.models.channels import map_channels
from yolo_edge.models.structure import remove_channels

TINY = ModelSpec(width=0.04)
NEEDS_GPU = [
    pytest.mark.gpu,
    pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU"),
]
DEVICES = ["cpu", pytest.param("cuda", marks=NEEDS_GPU)]


def lively_model(spec=TINY, imgsz=128, names=scenes.NAMES):
    """Random weights, with BatchNorm fitted so that the outputs really depend on the input."""
    torch.manual_seed(0)
    model = yolo_edge.create(spec, names)
    model.imgsz = imgsz
    pictures = [
        scenes.Scene((128, 128), 4, np.random.default_rng(seed)).at(0)[0] for seed in range(8)
    ]
    with torch.no_grad():
        for module in model.modules():
            if isinstance(module, torch.nn.BatchNorm2d):
                module.momentum = 1
                module.weight.uniform_(0.3, 0.6)
                module.bias.uniform_(0, 1)
        for conv in model.head.convs:
            conv.bias.view(3, -1)[:, 4:].fill_(-0.2)
        model(torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2) / 255)
    return model.eval()


def cut_at_random(model, rng):
    """Removes about a third of the channels, in place."""
    found = map_channels(model)
    alive = rng.random(found.count) > 1 / 3
    alive[:3] = True  # the colours
    for channels in [*found.outputs.values(), *found.splits.values()]:
        alive[channels[[0, -1]]] = True
    remove_channels(model, alive)
    return model
