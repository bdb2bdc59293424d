import json
import os
import sys
import threading
import time
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import numpy as np
import pytest
import torch

import yolo_edge
from tests.support import upstream_checkpoint as upstream
from yolo_edge import Detector, YoloEdgeError
from yolo_edge.models import checkpoint
from yolo_edge.models.inert_pickle import SavedFile

CHECKPOINTS = [
    "yolov5n",
    "yolov5n_v6.0",
    "custom_windowspath",
    "tiny_v2.0",
    "tiny_v3.1",
    "tiny_v5.0",
    "tiny_v7_p6",
    "tiny_v7_p6_ema",
]


@pytest.mark.parametrize("name", CHECKPOINTS)
def test_upstream_checkpoints_reproduce_their_predictions(data, name):
    folder = data / "checkpoints"
    wanted = json.loads((folder / f"{name}.json").read_text())
    detector = Detector(folder / f"{name}.pt", confidence=0, iou=1, max_detections=20)
    found = detector(folder / "probe.png")
    assert list(detector.names) == wanted["names"] and found.class_id.tolist() == wanted["class_id"]
    np.testing.assert_allclose(found.xyxy, wanted["xyxy"], atol=0.05)
    np.testing.assert_allclose(found.confidence, wanted["confidence"], rtol=1e-3)
    assert "models" not in sys.modules


@pytest.mark.parametrize(
    ("name", "cause"),
    [("broken_truncated", "truncated"), ("fork_shufflenet_plate", "ShuffleV2Block")],
)
def test_broken_and_foreign_checkpoints(data, name, cause):
    with pytest.raises(YoloEdgeError, match=cause):
        yolo_edge.load(data / "checkpoints" / f"{name}.pt")


@pytest.mark.parametrize(
    ("wrap", "zipped"),
    [
        (lambda model: {"epoch": -1, "model": model, "ema": None}, True),
        (lambda model: {"model": model}, False),
        (lambda model: upstream.AutoShape(upstream.DetectMultiBackend(model)), True),
        (lambda model: {"model": torch.nn.DataParallel(model).cpu()}, True),
    ],
    ids=["training", "legacy", "hub", "parallel"],
)
def test_a_checkpoint_in_upstreams_form_computes_the_same(wrap, zipped):
    theirs, image = upstream.network(), torch.rand(1, 3, 64, 96)
    ours = yolo_edge.load(upstream.save(wrap(theirs), zipped=zipped))
    assert ours.names == ("cat", "dog") and ours.anchors.flatten(1).tolist() == upstream.ANCHORS
    for found, wanted in zip(ours.logits(image), theirs(image), strict=True):
        assert wanted.std((2, 3)).min() > 0.001
        torch.testing.assert_close(found.permute(0, 1, 4, 2, 3).flatten(1, 2), wanted)


def test_numbers_as_class_names():
    assert yolo_edge.load(upstream.save({"model": upstream.network([0.5, 1])})).names == (
        "0.5",
        "1",
    )


@pytest.mark.parametrize("name", ["m.pt", "m.safetensors", "m.onnx", "m.tflite", "m.xml"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
        ("\n<!DOCTYPE html>", "web page"),
    ],
)
def test_what_a_clone_or_a_download_left_in_a_models_place(name, content, cause):
    Path(name).write_text(content)
    for read in (Detector, yolo_edge.load):
        with pytest.raises(YoloEdgeError, match=cause):
            read(name)


def rewritten(source, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile("changed.pt", "w") as new:
        for name in old.namelist():
            new.writestr(
                name, change(old.read(name)) if name.endswith("data.pkl") else old.read(name)
            )
    return "changed.pt"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"nearest", b"bicubic", "mode"),
        (b"SiLU", b"Mish", "Mish"),
        (b"models.yolo", b"ultralytics", "YOLOv8"),
    ],
)
def test_a_modified_network_is_refused(old, new, cause):
    saved = upstream.save({"model": upstream.network()})
    with pytest.raises(YoloEdgeError, match=cause):
        yolo_edge.load(rewritten(saved, lambda pickled: pickled.replace(old, new)))


def test_fuzzed_pickles_load_or_are_refused(data, rng):
    def damage(pickled):
        changed = bytearray(pickled)
        changed[rng.integers(len(changed))] = rng.integers(256)
        return bytes(changed)

    refused, deadline = 0, time.monotonic() + 15
    for _ in range(60):
        try:
            yolo_edge.load(rewritten(data / "checkpoints/tiny_v5.0.pt", damage))
        except YoloEdgeError:
            refused += 1
        if time.monotonic() > deadline:
            break
    assert refused


class MakesAFolder:
    def __reduce__(self):
        return os.mkdir, ("ran",)


@pytest.mark.parametrize("zipped", [True, False])
def test_the_reader_gets_tensors_and_runs_nothing(zipped):
    tensor = torch.arange(12).half().view(3, 4).T[1:]
    torch.save(
        {"model": MakesAFolder(), "tensor": tensor}, "m.pt", _use_new_zipfile_serialization=zipped
    )
    with Path("m.pt").open("rb") as file:
        saved = SavedFile(file)
        assert torch.equal(saved.tensor(saved.content["tensor"]), tensor)
    with pytest.raises(YoloEdgeError, match="no YOLOv5 network"):
        yolo_edge.load("m.pt")
    assert not Path("ran").exists()
    Path("m.pt").write_bytes(Path("m.pt").read_bytes()[:-9])
    with pytest.raises(YoloEdgeError, match="truncated"):
        yolo_edge.load("m.pt")


@pytest.mark.parametrize(
    "pickled", [b"\x80\x02Nr\xff\xff\xff\x7f.", b"N" * 17_000_000], ids=["memo", "size"]
)
def test_pickles_that_would_exhaust_memory(pickled):
    with zipfile.ZipFile("m.pt", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("m/data.pkl", pickled)
    with pytest.raises(YoloEdgeError, match=r"damaged|limit"):
        yolo_edge.load("m.pt")


def test_our_checkpoint_keeps_everything(tiny_model):
    loaded = yolo_edge.load(checkpoint.save(tiny_model, "m.safetensors"))
    for name in ("spec", "names", "imgsz", "origin"):
        assert getattr(loaded, name) == getattr(tiny_model, name)
    image = torch.rand(1, 3, 64, 64)
    assert torch.equal(loaded(image), tiny_model(image))
    assert Detector("m.safetensors").imgsz == 128


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda b: b[:-100], "truncated"),
        (lambda b: b.replace(b'version\\": 2', b'version\\": 7'), "upgrade"),
        (lambda b: b.replace(b'depth\\": 0.33', b'depth\\": 0.10'), "damaged"),
    ],
)
def test_a_damaged_or_newer_checkpoint(tiny_model, change, cause):
    path = checkpoint.save(tiny_model, "m.safetensors")
    path.write_bytes(change(path.read_bytes()))
    with pytest.raises(YoloEdgeError, match=cause):
        yolo_edge.load(path)


@pytest.fixture
def releases(monkeypatch):
    folder = Path("releases/v7.0").absolute()
    folder.mkdir(parents=True)
    server = HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder.parent)
    )
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("YOLO_EDGE_RELEASES", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield folder
    server.shutdown()
    server.server_close()


def test_published_weights_are_downloaded_once(releases, tiny_model, capsys):
    served = checkpoint.save(tiny_model, releases / "yolov5s.pt")
    assert yolo_edge.load("yolov5s").names == tiny_model.names and "AGPL" in capsys.readouterr().err
    served.unlink()
    assert Detector("yolov5s").names == tiny_model.names


def test_a_failed_download_names_the_url_and_folder_and_leaves_nothing(releases):
    with pytest.raises(YoloEdgeError, match=r"http://127.0.0.1:\d+/v7.0/yolov5n.pt.*cache"):
        yolo_edge.load("yolov5n")
    (releases / "yolov5n.pt").write_text("something else")
    with pytest.raises(YoloEdgeError, match="SHA-256"):
        yolo_edge.load("yolov5n")
    assert not list(Path("cache").iterdir())


def test_the_real_file_passes_its_hash(releases, data):
    (releases / "yolov5n.pt").symlink_to(data / "checkpoints/yolov5n.pt")
    assert yolo_edge.load("yolov5n").names[0] == "person"
