"""`Detector`: any model file, from frame to boxes."""

import os
from collections.abc import Iterable, Sequence
from functools import partial
from inspect import signature
from typing import TYPE_CHECKING, Any

from yolo_edge import _native, checks
from yolo_edge.errors import YoloEdgeError
from yolo_edge.ops import Frame
from yolo_edge.ops.frames import Pixels
from yolo_edge.ops.sizes import ImageSize
from yolo_edge.ops.suppression import nms_options
from yolo_edge.runtime.backends import BackendOptions, choose_backend, open_backend
from yolo_edge.runtime.detections import Detections, Timings
from yolo_edge.runtime.network import Network

if TYPE_CHECKING:
    from yolo_edge.video import Stream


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
        backend: The runtime, where it is not the one that the file's name implies.
        device: An OpenVINO device such as "GPU", or a torch device.
        providers: ONNX Runtime execution providers, in order of preference.
    """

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
        backend: str | None = None,
        device: str | None = None,
        providers: Sequence[str] | None = None,
    ) -> None:
        confidence = checks.number("confidence", confidence, 0, 1)
        self._nms = nms_options(iou, nms, beta, class_agnostic, max_detections)
        self._options = BackendOptions(threads, device, providers)
        self.backend = choose_backend(model, backend)
        self.network = Network(open_backend(self.backend, model, self._options), imgsz)
        self.names = _names(self.network.manifest.names, names)
        wanted = _wanted(self.names, classes)
        self._decode = _native.DecodeOptions(confidence, bool(every_class), wanted)
        self._workers: list[Network] = []

    @property
    def imgsz(self) -> ImageSize:
        """The network's (height, width), or the long side where it follows each frame's shape."""
        return self.network.size

    def __call__(
        self,
        frame: Pixels | Frame | checks.PathLike,
        pixel_format: str = "bgr",
        color_space: str = "bt601",
    ) -> Detections:
        """Detects in a BGR uint8 (H, W, 3) array or an image file. `Frame` lists other formats."""
        return self.timed(as_frame(frame, pixel_format, color_space))[0]

    def timed(self, frame: Frame) -> tuple[Detections, Timings]:
        """As a call, with the time spent in each stage."""
        return self._detect(self.network, frame)

    def stream(self, source: Any, **options: Any) -> "Stream":
        """Results for a camera, URL, video, folder or iterable. `options`: `StreamOptions`."""
        from yolo_edge.video import Stream, StreamOptions

        return Stream(source, self._stages, checks.build(StreamOptions, options))

    def _detect(self, network: Network, frame: Frame) -> tuple[Detections, Timings]:
        boxes, timings = network.detect(frame, self._decode, self._nms)
        return Detections(*boxes, self.names), timings

    def _stages(self, frames: float) -> list["partial[tuple[Detections, Timings]]"]:
        """One function for each frame that may be in the network at a time.

        Where only throughput counts, a one-thread network on each core beats one on all of them.
        """
        backend, count = self.network.backend, self._options.thread_count
        enough = backend.replicas_pay_from
        if count == 1 or enough is None or frames < max(count, enough):
            return [partial(self._detect, self.network)]
        if not self._workers:
            self._workers = [Network(replica, self.imgsz) for replica in backend.replicas(count)]
        return [partial(self._detect, network) for network in self._workers]


KEYWORDS = tuple(signature(Detector).parameters)[1:]


def as_frame(frame: Any, pixel_format: str = "bgr", color_space: str = "bt601") -> Frame:
    if isinstance(frame, str | os.PathLike):
        from yolo_edge.images import read_image

        return Frame(read_image(checks.path("the image", frame)))
    return frame if isinstance(frame, Frame) else Frame(frame, pixel_format, color_space)


def _names(own: tuple[str, ...], given: Sequence[str] | None) -> tuple[str, ...]:
    names = own if given is None else checks.class_names(given)
    if len(names) != len(own):
        raise YoloEdgeError(f"names has {len(names)} entries, but the model has {len(own)} classes")
    return names


def _wanted(names: tuple[str, ...], classes: Any) -> list[int]:
    """A flag for each class, or none if all are wanted."""
    if classes is None:
        return []
    chosen = set()
    is_list = isinstance(classes, Iterable) and not isinstance(classes, str)
    for item in classes if is_list else [classes]:
        if isinstance(item, str) and item in names:
            chosen |= {index for index, name in enumerate(names) if name == item}
        elif str(item).isdecimal() and int(item) < len(names):
            chosen.add(int(item))
        else:
            raise YoloEdgeError(f"the model has no class {item!r}; it has {', '.join(names)}")
    return [index in chosen for index in range(len(names))]
