"""Copies of a network, one for each core, and detection in tiles across them."""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from yolo_edge import _native
from yolo_edge.detections import Timings
from yolo_edge.ops import Frame
from yolo_edge.runtime.network import Boxes, Network
from yolo_edge.runtime.selection import KernelOptions
from yolo_edge.runtime.tiles import View


class Pool:
    """Where only throughput counts, a one-thread network on each core beats one on all of them."""

    def __init__(self, network: Network, threads: int) -> None:
        self._network, self.threads = network, threads
        self._replicas: list[Network] = []
        self._lock = threading.Lock()

    def networks_for(self, passes: float) -> list[Network]:
        """The networks that get through so many passes soonest. Replicas are loaded once."""
        backend = self._network.backend
        enough = backend.replicas_pay_from
        if self.threads == 1 or enough is None or passes < max(self.threads, enough):
            return [self._network]
        with self._lock:
            if not self._replicas:
                replicas = backend.replicas(self.threads)
                self._replicas = [Network(replica, self._network.size) for replica in replicas]
        return self._replicas


def detect_in_views(
    networks: Sequence[Network], frame: Frame, views: Sequence[View], options: KernelOptions
) -> tuple[Boxes, Timings]:
    """Each network takes the next view when it is free. The timings add up to the time taken."""
    start = time.perf_counter()
    waiting = iter(list(enumerate(views)))
    found: dict[int, tuple[Boxes, Timings]] = {}

    def work(network: Network) -> None:
        for index, view in waiting:
            found[index] = network.detect(frame.crop(*view.area), options.decode, options.nms)

    with ThreadPoolExecutor(len(networks), "yolo_edge-tiles") as threads:
        helpers = [threads.submit(work, network) for network in networks[1:]]
        work(networks[0])
    for helper in helpers:
        helper.result()
    seen = [(view.area, view.scale, *found[index][0]) for index, view in enumerate(views)]
    merging = time.perf_counter()
    boxes = _native.merge_views(seen, options.confidence, options.nms)
    stages = zip(*(timings for _, timings in found.values()), strict=True)
    preprocess, _, postprocess = (sum(stage) / len(networks) for stage in stages)
    inference = 1e3 * (merging - start) - preprocess - postprocess
    return boxes, Timings(
        preprocess, inference, postprocess + 1e3 * (time.perf_counter() - merging)
    )
