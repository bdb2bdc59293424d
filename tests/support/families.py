"""Tiny detectors with random weights, built as the other families are, and written as ONNX."""

import warnings

import onnx
import torch
from torch import nn

NAMES = (
    "circle",
    "square",
    "triangle",
    "star",
)  # as many as a box has sides, which is the hard case
STRIDES = (8, 16, 32)
WIDTH = 16


def conv(inputs, outputs, kernel=1, stride=1, groups=1, activation=nn.SiLU):
    layer = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, groups=groups, bias=False)
    return nn.Sequential(layer, nn.BatchNorm2d(outputs, momentum=1), activation())


class Attention(nn.Module):
    def __init__(self):
        super().__init__()
        self.parts = conv(WIDTH, 2 * WIDTH, activation=nn.Identity)
        self.places = conv(WIDTH, WIDTH, 3, groups=WIDTH, activation=nn.Identity)

    def forward(self, x):
        query, key, value = self.parts(x).view(1, 2, WIDTH, -1).split([4, 4, 8], 2)
        weights = ((query.transpose(2, 3) @ key) * 0.5).softmax(-1)
        mixed = (value @ weights.transpose(2, 3)).reshape(x.shape)
        return x + mixed + self.places(value.reshape(x.shape))


class Body(nn.Module):
    """It has each kind of layer that can be exported. `middle` replaces its upsampling."""

    def __init__(self, focus=False, middle=None):
        super().__init__()
        self.focus = focus
        self.stem = conv(12, WIDTH, 3) if focus else conv(3, WIDTH, 3, 2)
        self.down = nn.Sequential(
            conv(WIDTH, WIDTH, 3, 2, groups=2, activation=nn.Hardswish),
            nn.MaxPool2d(2),
            conv(WIDTH, 2 * WIDTH, activation=lambda: nn.LeakyReLU(0.2)),
        )
        self.inner = conv(WIDTH, WIDTH, 3, activation=nn.ReLU)
        self.coarse = nn.Sequential(
            conv(2 * WIDTH, WIDTH, 3, 2), nn.MaxPool2d(3, 1, 1), Attention()
        )
        self.up = middle or nn.Upsample(scale_factor=2)
        self.fine, self.coarsest = conv(2 * WIDTH, WIDTH), conv(WIDTH, WIDTH, 3, 2)

    def forward(self, x):
        if self.focus:
            x = torch.cat([x[..., row::2, column::2] for column in (0, 1) for row in (0, 1)], 1)
        kept, passed = self.down(self.stem(x)).split(WIDTH, 1)
        coarse = self.coarse(torch.cat([kept, passed + self.inner(passed)], 1))
        return self.fine(torch.cat([self.up(coarse), kept], 1)), coarse, self.coarsest(coarse)


class Network(nn.Module):
    """`family` is "v8", "26", "26-no-top-k", "yolox" or "v5". `gain` distorts its decoding."""

    def __init__(self, family, middle=None, gain=1):
        super().__init__()
        self.family, self.gain = family, gain
        self.body = Body(family == "yolox", middle)
        self.box_branch, self.class_branch = (
            nn.ModuleList(conv(WIDTH, WIDTH, 3, groups=groups) for _ in STRIDES)
            for groups in (1, WIDTH)
        )
        outputs = {"v8": 4 * 8, "v5": 2 * (5 + len(NAMES))}.get(family, 4)
        self.boxes, self.classes, self.objectness = (
            nn.ModuleList(nn.Conv2d(WIDTH, count, 1) for _ in STRIDES)
            for count in (outputs, len(NAMES), 1)
        )
        for boxes, classes in zip(self.boxes, self.classes, strict=True):
            nn.init.constant_(boxes.bias, 0 if family in ("v5", "yolox") else 2)
            nn.init.constant_(classes.bias, -1.5)

    def forward(self, image):
        features = self.body(image)
        rows = torch.cat([self.level(index, x) for index, x in enumerate(features)], 1)
        if self.family == "v8":
            return rows.transpose(1, 2)
        if self.family != "26":
            return rows
        scores, places = rows[0, :, 4:].flatten().topk(60)
        box, class_id = places // len(NAMES), places % len(NAMES)
        return torch.cat([rows[0, box, :4], scores[:, None], class_id[:, None]], 1)[None]

    def level(self, index, x):
        stride, (height, width) = STRIDES[index] * self.gain, x.shape[2:]
        y, column = torch.meshgrid(torch.arange(height), torch.arange(width), indexing="ij")
        cells = torch.stack([column, y], -1).reshape(-1, 2).float()
        branch = self.box_branch[index](x)
        boxes = as_rows(self.boxes[index](branch))
        if self.family == "v5":
            values = boxes.reshape(1, -1, 2, 5 + len(NAMES)).sigmoid()
            center = (2 * values[..., :2] - 0.5 + cells[:, None]) * STRIDES[index]
            size = (
                (2 * values[..., 2:4]) ** (2 * self.gain)
                * torch.tensor([[1, 2], [3, 1.5]])
                * stride
            )
            return torch.cat([center, size, values[..., 4:]], 3).flatten(1, 2)
        scores = as_rows(self.classes[index](self.class_branch[index](x))).sigmoid()
        if self.family == "yolox":
            return torch.cat([boxes, as_rows(self.objectness[index](branch)).sigmoid(), scores], 2)
        if self.family == "v8":
            boxes = boxes.reshape(1, -1, 4, 8).softmax(3) @ torch.arange(8.0)
        low, high = (cells + 0.5 - boxes[..., :2]) * stride, (cells + 0.5 + boxes[..., 2:]) * stride
        box = [(low + high) / 2, high - low] if self.family == "v8" else [low, high]
        return torch.cat([*box, scores], 2)


def as_rows(image):
    return image.flatten(2).transpose(1, 2)


def build(family, **options):
    """Its BatchNorm is fitted to noise, so that every layer's values are of a useful size."""
    with torch.random.fork_rng(devices=[]), torch.no_grad():
        torch.manual_seed(0)
        network = Network(family, **options)
        blotches = nn.functional.interpolate(torch.rand(1, 3, 12, 16), scale_factor=8)
        network(blotches * (255 if family == "yolox" else 1))
    return network.eval()


def write(network, path="m.onnx", size=(96, 128), any_size=False, **metadata):
    sides = {"images": {0: "batch", 2: "height", 3: "width"}} if any_size else None
    settings = {"input_names": ["images"], "dynamic_axes": sides, "opset_version": 13}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(network, (torch.zeros(1, 3, *size),), path, dynamo=False, **settings)
    model = onnx.load(path)
    own = {"names": repr(dict(enumerate(NAMES)))}
    if network.family not in ("yolox", "v5"):
        own |= {"task": "detect", "license": "AGPL-3.0", "imgsz": repr(list(size))}
    onnx.helper.set_model_props(model, own | metadata)
    onnx.save(model, path)
    return path
