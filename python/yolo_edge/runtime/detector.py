"""`Detector`: any model file, from frame to boxes."""

import math
import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from yolo_edge import checks
from yolo_edge.detections import Detections, Timings
from yolo_edge.errors import NotSettableError, YoloEdgeError
from yolo_edge.ops import Frame
from yolo_edge.ops.frames import Pixels
from yolo_edge.ops.reduced_frame import ReducedFrame
from yolo_edge.ops.sizes import ImageSize
from yolo_edge.pictures import as_frame
from yolo_edge.runtime.backends import BackendOptions, choose_backend, open_backend
from yolo_edge.runtime.network import Network
from yolo_edge.runtime.pool import Pool, detect_in_views
from yolo_edge.runtime.selection import SETTINGS, Selection, class_indices
from yolo_edge.runtime.tiles import Tiles, parse_tiling
from yolo_edge.tracking import LEAST_USEFUL_SCORE

if TYPE_CHECKING:
    from PIL.Image import Image

    from yolo_edge.video import Stream
    from yolo_edge.video.engine import Stage


class Detector:
    """Runs an export, a checkpoint or a model in memory. Safe to call from several threads.

    Args:
        model: A TFLite, OpenVINO, ONNX or TensorRT export, ours or upstream's; or a checkpoint.
        confidence: The least objectness x class score that is reported.
        iou: NMS suppresses a box whose overlap with a better one is above this.
        nms: "greedy", "diou", "weighted" or "weighted-diou"; see `ops.nms`, also for `beta`.
        threads: For the runtime. By default the usable cores, up to 4.
        imgsz: For checkpoints and dynamic exports: the long side, or (height, width).
        names: Class names, for a file that has none.
        classes: Report only these, by name or index.
        class_agnostic: Let a box suppress those of other classes.
        every_class: Report a box once for each class that passes, not only for its best.
        tiles: For small objects: also look at overlapping tiles, "auto" or (rows, columns).
        region: Look only within (left, top, right, bottom), in pixels or fractions of the frame.
        backend: The runtime, where it is not the one that the file's name implies.
        device: "cpu" for any model; an OpenVINO device such as "GPU"; or a torch device.
        providers: ONNX Runtime execution providers, in order of preference.

    The options that choose among the boxes, such as `confidence` and `classes`, can also be read
    and set later.
    """

    _class_ids: list[int] | None

    def __init__(
        self,
        model: Any,
        *,
        confidence: float = 0.25,
        iou: float = 0.45,
        nms: str = "greedy",
        max_detections: int = 300,
        threads: int | None = None,
        imgsz: ImageSize | None = None,
        names: Sequence[str] | None = None,
        classes: Sequence[str | int] | None = None,
        class_agnostic: bool = False,
        every_class: bool = False,
        beta: float = 1.0,
        tiles: Tiles | None = None,
        region: Sequence[Any] | None = None,
        backend: str | None = None,
        device: str | None = None,
        providers: Sequence[str] | None = None,
    ) -> None:
        self._selection = Selection(
            confidence, iou, nms, beta, max_detections, None, class_agnostic, every_class
        )
        self._selection.for_kernels(())  # so that a bad option fails before the model is loaded
        options = BackendOptions(threads, device, providers)
        self._backend = choose_backend(model, backend, options.wants_cpu)
        self._network = Network(open_backend(self._backend, model, options), imgsz)
        self._pool = Pool(self._network, options.thread_count)
        self._tiling = parse_tiling(tiles, region, self._network.size)
        self._is_tiled = tiles is not None or region is not None
        self._names = _names(self._network.manifest.names, names)
        self._select(classes=classes)

    def __getattr__(self, name: str) -> Any:
        if name not in SETTINGS:
            raise AttributeError(f"'Detector' object has no attribute {name!r}")
        return getattr(self._selection, name)

    def __setattr__(self, name: str, value: Any) -> None:
        """A change applies from the next frame on, in a running stream too."""
        if name.startswith("_"):
            super().__setattr__(name, value)
        elif name in SETTINGS:
            self._select(**{name: value})
        elif name == "names":
            self._rename(value)
        else:
            raise NotSettableError(
                f"a Detector's {name} cannot be set. These can: {', '.join(SETTINGS)} and names. "
                "For its other options, make a new Detector"
            )

    @property
    def backend(self) -> str:
        return self._backend

    @property
    def network(self) -> Network:
        return self._network

    @property
    def names(self) -> tuple[str, ...]:
        return self._names

    @property
    def imgsz(self) -> ImageSize:
        """The network's (height, width), or the long side where it follows each frame's shape."""
        return self.network.size

    @property
    def class_ids(self) -> list[int]:
        """The indices of the classes that are reported."""
        return list(range(len(self._names)) if self._class_ids is None else self._class_ids)

    def __call__(
        self,
        frame: "Pixels | Frame | Image | checks.PathLike",
        pixel_format: str = "bgr",
        color_space: str = "bt601",
    ) -> Detections:
        """Detects in a BGR uint8 (H, W, 3) array, a PIL image or an image file.

        `Frame` lists the other formats of an array.
        """
        if isinstance(frame, str | os.PathLike):
            frame = self._photo_reader()(checks.path("the image", frame))
        return self.timed(as_frame(frame, pixel_format, color_space))[0]

    def timed(self, frame: Frame) -> tuple[Detections, Timings]:
        """As a call, with the time spent in each stage."""
        return self._detect(None, frame)

    def stream(self, source: Any, **options: Any) -> "Stream":
        """Results for a camera, URL, video, folder or iterable, or for a dict of them by name.

        `options` are the fields of `StreamOptions`.
        """
        from yolo_edge.video import Engine, Stream

        # It is made at first use, since it imports OpenCV, which a loop over arrays does without.
        reader = cache(self._photo_reader)
        engine = Engine(
            stages=self._stages,
            watched=self._watched,
            settings=lambda: self._selection,
            read_photo=lambda path: reader()(path),
        )
        return Stream(source, engine, options)

    def _select(self, **changes: Any) -> None:
        """A value that is refused changes nothing."""
        if changes.get("classes") is not None:
            self._class_ids = class_indices(self._names, changes["classes"])
            changes["classes"] = tuple(self._names[index] for index in self._class_ids)
        elif "classes" in changes:
            self._class_ids = None
        selection = replace(self._selection, **changes)
        self._for_kernels = selection.for_kernels(self._wanted())
        weak = replace(selection, confidence=min(selection.confidence, LEAST_USEFUL_SCORE))
        self._for_tracking = weak.for_kernels(self._wanted())
        self._selection = selection

    def _rename(self, names: Sequence[str] | None) -> None:
        self._names = _names(self._network.manifest.names, names)
        self._select(classes=self._class_ids)

    def _wanted(self) -> list[bool]:
        """A flag for each class, or none if all are wanted."""
        if self._class_ids is None:
            return []
        return np.isin(np.arange(len(self._names)), self._class_ids).tolist()  # type: ignore[no-any-return]

    def _detect(
        self, network: Network | None, frame: Frame, with_weak_boxes: bool = False
    ) -> tuple[Detections, Timings]:
        """Without a `network`, it uses all the threads."""
        options = self._for_tracking if with_weak_boxes else self._for_kernels
        if self._is_tiled:
            views = self._tiling.views(frame.size)
            networks = [network] if network else self._networks_for_tiles(len(views))
            boxes, timings = detect_in_views(networks, frame, views, options)
            return Detections(*boxes, self._names), timings
        seen = frame.reduced if isinstance(frame, ReducedFrame) else frame
        boxes, timings = (network or self._network).detect(seen, options.decode, options.nms)
        xyxy, confidence, class_id = boxes
        if isinstance(frame, ReducedFrame):
            xyxy = frame.enlarge(xyxy)
        return Detections(xyxy, confidence, class_id, self._names), timings

    def _photo_reader(self) -> Callable[[Path], Frame]:
        """Tiles and regions need all the detail that a picture has."""
        from yolo_edge.photos import PhotoReader

        return PhotoReader(None if self._is_tiled else self._network.size)

    def _networks_for_tiles(self, views: int) -> list[Network]:
        """More frames are likely to follow, so replicas repay their loading."""
        return self._pool.networks_for(math.inf if views >= self._pool.threads else 1)

    def _stages(self, frames: float) -> list["Stage"]:
        """One function for each frame that may be in the network at a time."""
        networks = self._pool.networks_for(frames)
        if len(networks) == 1:
            return [partial(self._detect, None)]
        return [partial(self._detect, network) for network in networks]

    def _watched(self, frame: Frame) -> tuple[Frame, float]:
        views = self._tiling.views(frame.size)
        part = frame.crop(*views[0].area) if self._tiling.region else frame
        return part, views[-1].scale


KEYWORDS = tuple(signature(Detector).parameters)[1:]


def detector_for(model: Any, options: dict[str, Any], **defaults: Any) -> Detector:
    """For a function that takes a model with `Detector`'s options, or a finished `Detector`."""
    for key in options:
        checks.one_of("an option", key, KEYWORDS)
    if not isinstance(model, Detector):
        return Detector(model, **{**defaults, **options})
    if options:
        raise YoloEdgeError(f"a Detector has its options already; leave out {', '.join(options)}")
    return model


def _names(own: tuple[str, ...], given: Sequence[str] | None) -> tuple[str, ...]:
    names = own if given is None else checks.class_names(given)
    if len(names) != len(own):
        raise YoloEdgeError(f"names has {len(names)} entries, but the model has {len(own)} classes")
    return names
