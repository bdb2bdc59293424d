"""Detect in an image, a folder, a video, or one or more cameras or network streams."""

import os
import time
from collections import Counter
from typing import Any

from yolo_edge import urls
from yolo_edge.cli.arguments import Parser, add_detector_options
from yolo_edge.errors import YoloEdgeError
from yolo_edge.runtime.detector import KEYWORDS, Detector
from yolo_edge.tables import plain
from yolo_edge.terminal import progress, say
from yolo_edge.video.orientation import ROTATIONS
from yolo_edge.video.results import about


def add_arguments(parser: Parser) -> None:
    parser.add_argument("model", help="an export, a checkpoint or a published name")
    parser.add_argument(
        "source",
        nargs="+",
        help="a path, camera index, URL, picamera, csi or GStreamer pipeline; or several, each as "
        "NAME=SOURCE",
    )
    parser.option("output", str, "an annotated video (.mp4), image, or folder of images")
    parser.option("jsonl", str, "a JSON Lines file, or - for standard output")
    parser.add_argument(
        "--json", dest="jsonl", action="store_const", const="-", help="as --jsonl -"
    )
    parser.option("labels", str, "a folder for YOLO label files")
    parser.flag("show", "open a window")
    port = {"nargs": "?", "const": 8080, "metavar": "PORT"}
    parser.option("serve", int, "serve the live page (default port 8080)", **port)
    parser.option("host", str, "the page's address (default 127.0.0.1); any other needs a token")
    parser.option("token", str, "the page's token (default: YOLO_EDGE_TOKEN, or a random one)")
    parser.option("rotate", float, "start new files after this many seconds (live default 3600)")
    parser.option("keep", str, "delete the oldest recordings beyond a size (2GB) or an age (7d)")
    parser.option("camera", str, "the size to ask a camera for", metavar="WIDTHxHEIGHT")
    parser.option("fps", float, "the frame rate to ask a camera for, or that of a bare .h264 file")
    parser.flag("mjpg", "ask a USB camera for MJPG")
    parser.flag("hflip", "mirror each frame left to right")
    parser.flag("vflip", "mirror each frame top to bottom")
    parser.option("rotation", int, "turn each frame clockwise, in degrees", choices=ROTATIONS)
    parser.switch("live", "skip to the newest frame, as for a camera; a file plays at its speed")
    parser.option("max-fps", float, "cap the rate, to keep a board cool")
    parser.option("timeout", float, "seconds without a frame that count as an outage (default 5)")
    parser.option(
        "reconnect",
        float,
        "seconds to keep trying after an outage (default inf); if given, also at the start",
    )
    add_detector_options(parser, 0.25, 0.45)


def run(model: str, source: list[str], **options: Any) -> None:
    sources = _parse_sources(source)
    detector = Detector(model, **{key: options.pop(key) for key in KEYWORDS if key in options})
    prints = options.get("jsonl") != "-"
    frames, boxes, started = 0, 0, time.perf_counter()
    due: dict[str | None, float] = {}
    with detector.stream(sources, **options) as stream, progress("Detecting", stream.total) as step:
        for result in stream:
            counts = Counter(result.detections.labels).most_common()
            found = plain(", ".join(f"{count} {name}" for name, count in counts) or "nothing")
            frames, boxes = frames + 1, boxes + len(result.detections)
            step(found[:50])
            # A line for each image, and for a video or a camera one a second.
            if prints and (result.path or time.perf_counter() >= due.get(result.source, 0)):
                place = about(result.source, result.path or f"frame {result.index}")
                print(f"{plain(place)}: {found}", flush=True)
                due[result.source] = time.perf_counter() + 1
    seconds = time.perf_counter() - started
    say(f"{boxes} boxes in {frames} frames, {seconds:.1f} s, {frames / seconds:.1f} frames/s")
    if count := len(stream.skipped):
        parts = "1 part" if count == 1 else f"{count} parts"
        raise YoloEdgeError(
            f"passed over {parts} of the input that could not be read, beginning with this: "
            + plain(stream.skipped[0].message)
        )


def _parse_sources(words: list[str]) -> str | dict[str, str]:
    if len(words) == 1 and not _has_name(words[0]):
        return words[0]
    sources: dict[str, str] = {}
    for word in words:
        if not _has_name(word):
            raise YoloEdgeError(
                f"with several sources, each needs a name: write NAME={urls.shown(word)}"
            )
        name, _, source = word.partition("=")
        if name in sources:
            raise YoloEdgeError(f"two sources are called {name!r}")
        sources[name] = source
    return sources


def _has_name(word: str) -> bool:
    """A file's name, a URL and a GStreamer pipeline may have an = of their own."""
    name, equals, source = word.partition("=")
    is_url = any(sign in name for sign in ":?@")
    is_pipeline = "!" in name or (" " in name and " !" in source)
    return bool(name and equals) and not (is_url or is_pipeline or os.path.exists(word))  # noqa: PTH110
