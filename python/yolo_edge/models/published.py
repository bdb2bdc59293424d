"""The publisher's COCO weights, downloaded once into the user's cache."""

import hashlib
import os
import urllib.request
from http.client import HTTPException
from pathlib import Path

from yolo_edge import files, limits
from yolo_edge.errors import YoloEdgeError
from yolo_edge.terminal import say, tracked

_RELEASES = "https://github.com/ultralytics/yolov5/releases/download"
_CHUNK = 1 << 18
# Each name's file under the release page.
PUBLISHED = {
    **{f"yolov5{size}{p6}": f"v7.0/yolov5{size}{p6}.pt" for size in "nsmlx" for p6 in ("", "6")},
    **{f"yolov5{size}-focus": f"v2.0/yolov5{size}.pt" for size in "smlx"},
}
SHA256 = {"yolov5n": "4f180cf23ba0717ada0badd6c685026d73d48f184d00fc159c2641284b2ac0a3"}


def fetch(name: str) -> Path:
    """The cached file. YOLO_EDGE_RELEASES names a mirror of the release page."""
    path = files.cache_folder() / f"{name}.pt"
    if path.exists():
        _check_hash(name, path, f"{path} is not the published file; delete it")
        return path
    url = f"{os.environ.get('YOLO_EDGE_RELEASES', _RELEASES).rstrip('/')}/{PUBLISHED[name]}"
    with files.staged(path) as stand_in:
        try:
            _download(url, stand_in)
        except (OSError, HTTPException, ValueError) as error:
            raise YoloEdgeError(
                f"cannot download {url} ({error}); fetch it elsewhere and save it in the folder "
                f"{path.parent} as {path.name}"
            ) from error
        _check_hash(name, stand_in, f"the download of {url} is not the published file")
    say(f"{name}: these weights are Ultralytics', under AGPL-3.0, as are models trained from them.")
    return path


def _download(url: str, path: Path) -> None:
    with urllib.request.urlopen(url, timeout=30) as response, path.open("wb") as file:
        size = int(response.headers.get("Content-Length", 0))
        chunks = iter(lambda: response.read(_CHUNK), b"")
        for chunk in tracked(chunks, f"Downloading {path.name}", -(-size // _CHUNK) or None):
            file.write(chunk)
            limits.check(url, file.tell(), limits.MODEL_BYTES, "bytes")
        if file.tell() < size:
            raise HTTPException(f"it ended after {file.tell():,} of {size:,} bytes")


def _check_hash(name: str, path: Path, complaint: str) -> None:
    if name in SHA256:
        digest = hashlib.sha256(files.read_bytes(path, limits.MODEL_BYTES)).hexdigest()
        if digest != SHA256[name]:
            raise YoloEdgeError(f"{complaint} (its SHA-256 is {digest}, not {SHA256[name]})")
