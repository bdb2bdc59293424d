"""Detect, track and count in an image, a folder, a video, or one or more cameras."""

import time
from collections import Counter
from typing import TYPE_CHECKING, Any

import yolo_edge
from yolo_edge.cli.arguments import MODEL_HELP, Parser, add_detector_options, comma_list
from yolo_edge.cli.named_values import parse_shapes, parse_sources
from yolo_edge.errors import YoloEdgeError
from yolo_edge.runtime.detector import KEYWORDS, Detector
from yolo_edge.tables import counted, plain, tally
from yolo_edge.terminal import progress, say
from yolo_edge.video.counting.shapes import ANCHORS
from yolo_edge.video.orientation import ROTATIONS
from yolo_edge.video.results import Counts, about, summary

if TYPE_CHECKING:
    from yolo_edge.video import Result, Stream

EXAMPLES = """
yolo-edge detect model.tflite a.jpg b.jpg --output annotated
yolo-edge detect model.tflite video.mp4 --output annotated.mp4 --jsonl boxes.jsonl
yolo-edge detect model.tflite 0 --classes person --lines door=0.5,0,0.5,1 --csv counts.csv
yolo-edge detect model.tflite door=0 yard=1 --motion-gate --alerts visits --serve
"""


def add_arguments(parser: Parser) -> None:
    model = parser.add_argument("model", help=MODEL_HELP)
    source = parser.add_argument(
        "source",
        nargs="+",
        help="a path, camera index, URL, picamera, csi or GStreamer pipeline; or several files; "
        "or several of any kind, each as NAME=SOURCE",
    )
    model.required = source.required = False  # a set-up file can give them
    parser.option("config", str, "a YAML file with the model, the source and any of these options")
    _add_outputs(parser)
    _add_source_options(parser)
    _add_counting(parser)
    _add_alerts(parser)
    add_detector_options(parser, 0.25, 0.45)


def _add_outputs(parser: Parser) -> None:
    parser.group("outputs")
    parser.option("output", str, "an annotated video (.mp4), image, or folder of images")
    parser.option("jsonl", str, "a JSON Lines file, or - for standard output")
    parser.add_flag("json", dest="jsonl", action="store_const", const="-", help="as --jsonl -")
    parser.option("labels", str, "a folder for YOLO label files")
    parser.flag("show", "open a window")
    port = {"nargs": "?", "const": 8080, "metavar": "PORT"}
    parser.option("serve", int, "serve the live page (default port 8080)", **port)
    parser.option("host", str, "the page's address (default 127.0.0.1); any other needs a token")
    parser.option("token", str, "the page's token (default: YOLO_EDGE_TOKEN, or a random one)")
    parser.option("rotate", float, "start new files after this many seconds (live default 3600)")
    parser.option("keep", str, "delete the oldest recordings beyond a size (2GB) or an age (7d)")


def _add_source_options(parser: Parser) -> None:
    parser.group("the source")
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
    parser.switch("motion-gate", "skip the network while the picture does not change")


def _add_counting(parser: Parser) -> None:
    parser.group("tracking and counting")
    parser.flag("track", "give each object an id; lines, zones and alerts imply it")
    parser.option("max-lost", float, "seconds for which a hidden object keeps its id (default 2.5)")
    shape = {"action": "append", "metavar": "NAME=X,Y,X,Y..."}
    parser.option(
        "lines",
        str,
        "a line to count across, in pixels or fractions of the frame. Repeat the flag for more, "
        "and write SOURCE:NAME for one source alone",
        **shape,
    )
    parser.option("zones", str, "the corners of a polygon to count in, as for --lines", **shape)
    parser.option("ignore", str, "a polygon in which boxes are dropped, as for --lines", **shape)
    parser.option("anchor", str, "the point of a box that counts (default bottom)", choices=ANCHORS)
    parser.option("csv", str, "a table of the counts in each interval")
    parser.option("interval", float, "seconds for each row of --csv (default 60)")


def _add_alerts(parser: Parser) -> None:
    parser.group("alerts and events")
    parser.option("alerts", str, "a folder for a clip and a snapshot of each object that appears")
    parser.option("alert-zones", comma_list, "the zones that alert, comma-separated (default all)")
    parser.option("pre-roll", float, "seconds of a clip ahead of its alert (default 3)")
    parser.option("post-roll", float, "seconds of a clip after its objects are gone (default 3)")
    parser.option("cooldown", float, "the least seconds between two alerts (default 30)")
    parser.option("webhook", str, "post each event to this URL, as JSON")
    parser.option("mqtt", str, "publish each event at mqtt://USER:PASSWORD@HOST:PORT/TOPIC")


def run(**options: Any) -> None:
    started, stream = _open(options)
    frames, reused = 0, 0
    boxes: Counter[str] = Counter()
    due: dict[str | None, float] = {}
    counts: dict[str | None, Counts] = {}
    with stream, progress("Detecting", stream.total) as step:
        for result in stream:
            in_view = Counter(result.detections.labels)
            frames += 1
            boxes.update(in_view)
            reused += result.reused
            counts[result.source] = result.counts
            found = tally(in_view)
            step(found[:50])
            if not stream.prints_json:
                _print(result, found, due)
    seconds = time.perf_counter() - started
    in_all = f"{counted(boxes.total(), 'box')} in {counted(frames, 'frame')}"
    say(f"{in_all}, {seconds:.1f} s, {frames / seconds:.1f} frames/s")
    if boxes:
        say(f"Boxes by class: {tally(boxes)}")
    if reused:
        say(f"The motion gate skipped the network for {reused / frames:.0%} of the frames")
    for source, by_name in counts.items():
        for name, totals in by_name.items():
            say(plain(about(source, f"{name}: {summary(totals)}")))
    if not stream.saves_results:
        say("Nothing was saved. Add --output for pictures or a video, or --jsonl for the boxes.")
    if stream.skipped:
        parts = counted(len(stream.skipped), "part")
        raise YoloEdgeError(
            f"passed over {parts} of the input that could not be read, beginning with this: "
            + plain(stream.skipped[0].message)
        )


def _open(options: dict[str, Any]) -> tuple[float, "Stream"]:
    """The stream, and the time at which it was opened."""
    if "source" in options:
        options["source"] = parse_sources(options["source"])
    for key in options.keys() & {"lines", "zones", "ignore"}:
        options[key] = parse_shapes(key, options[key], options.get("source"))
    if "config" in options:
        stream = yolo_edge.stream_from(**options)
        return time.perf_counter(), stream
    if "source" not in options:
        raise YoloEdgeError("detect needs a model and a source, or --config (see --help)")
    detector = Detector(**{key: options.pop(key) for key in ("model", *KEYWORDS) if key in options})
    return time.perf_counter(), detector.stream(**options)


def _print(result: "Result", found: str, due: dict[str | None, float]) -> None:
    """A line for each event and each image, and for a video or a camera one a second."""
    if result.path or time.perf_counter() >= due.get(result.source, 0):
        place = about(result.source, result.path or f"frame {result.index}")
        print(f"{plain(place)}: {found}", flush=True)
        due[result.source] = time.perf_counter() + 1
    for event in result.events:
        print(plain(event.message), flush=True)
