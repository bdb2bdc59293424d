"""The loop: any number of sources share one pool of networks, and take turns at it."""

import math
import queue
import threading
import time
from collections import Counter, deque
from collections.abc import Iterator

from yolo_edge.video.engine import Engine, Stage
from yolo_edge.video.feed import Arrival, End, Feed
from yolo_edge.video.jobs import Job, Look
from yolo_edge.video.motion_gate import MotionGate
from yolo_edge.video.options import StreamOptions
from yolo_edge.video.pacing import RateCap
from yolo_edge.video.results import Event, Result
from yolo_edge.video.sources.base import Source

_WATCH_INTERVAL = 0.1  # seconds between looks for a camera that has gone silent


class Loop:
    """Workers take frames from the sources in turn, and results leave in the order of taking.

    So each source's results are in frame order, and none is served less than another. The workers
    run a bounded way ahead of the caller. A live result that has waited for a slow caller is
    thrown away for a newer frame's, so none is older than two camera frames and one detection.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.feeds: list[Feed] = []
        self._lock = threading.RLock()
        self._has_work = threading.Condition(self._lock)
        self._has_result = threading.Condition(self._lock)
        self._turns: deque[Feed] = deque()
        self._caps: dict[Feed, RateCap] = {}
        self._gates: dict[Feed, MotionGate[Look]] = {}
        self._pending: deque[Job] = deque()
        self._redone: Job | None = None
        self._capacity = 0
        self._workers: list[threading.Thread] = []
        self._idle_stages: queue.SimpleQueue[Stage] = queue.SimpleQueue()
        self._given: Counter[Feed] = Counter()
        self._next_watch = 0.0
        self._closed = False

    def add(self, name: str | None, source: Source, options: StreamOptions) -> None:
        """Begins to open the source, beside those that were added before."""
        source.read_photo = self._engine.read_photo
        feed = Feed(name, source, options, self._lock, self._has_work.notify)
        self.feeds.append(feed)
        self._turns.append(feed)
        self._caps[feed] = RateCap(options.max_fps)
        if options.motion_gate:
            self._gates[feed] = MotionGate(self._engine)

    def start(self) -> None:
        pool = self._engine.stages(self._frames_side_by_side())
        for stage in pool:
            self._idle_stages.put(stage)
        if any(feed.live for feed in self.feeds):
            # Working further ahead would only age the frames. With several sources, one more job
            # keeps a worker busy whose result must wait for an earlier one.
            self._capacity = len(pool) + (len(self.feeds) > 1)
        else:
            self._capacity = 2 * len(pool)
        decodes_images = any(feed.source.defers for feed in self.feeds)
        for _ in range(len(pool) + decodes_images):
            worker = threading.Thread(target=self._work, name="yolo_edge-detect", daemon=True)
            worker.start()
            self._workers.append(worker)
        for feed in self.feeds:
            feed.start()

    def __iter__(self) -> Iterator[tuple[Feed, Result | Event | End] | None]:
        """Each source ends with one `End`. None is a sign of life: a try at reconnecting."""
        while self._turns and not self._closed:
            job = self._next_done()
            if job is None:
                yield None
            elif isinstance(job.item, Arrival):
                result = job.result(self._given[job.feed])
                self._given[job.feed] += 1
                yield job.feed, result
            else:
                yield job.feed, job.item

    def stop(self) -> None:
        with self._lock:
            self._closed = True
            self._has_work.notify_all()
            self._has_result.notify_all()
        for feed in self.feeds:
            feed.stop()

    def join(self) -> None:
        """A driver that hangs in `read` is waited for no longer than its time-out."""
        for worker in self._workers:
            worker.join()
        start = time.monotonic()
        for feed in self.feeds:
            feed.thread.join(max(start + feed.options.timeout + 1 - time.monotonic(), 0))
            feed.waiting.clear()
        self._pending.clear()

    def _frames_side_by_side(self) -> float:
        """One camera is served soonest by one network on all the cores."""
        first, *others = self.feeds
        if not others and (first.live or first.options.max_fps):
            return 1
        return sum(feed.source.total or math.inf for feed in self.feeds)

    def _work(self) -> None:
        while job := self._next_job():
            job.run(self._idle_stages)
            with self._lock:
                job.ready = time.perf_counter()
                if self._pending and self._pending[0] is job:
                    self._has_result.notify()

    def _next_job(self) -> Job | None:
        """Waits until there is one. None when the loop is closed."""
        with self._lock:
            while not self._closed:
                job, self._redone = self._redone, None
                if job:
                    return job
                now = time.perf_counter()
                has_room = len(self._pending) < self._capacity
                offering = [feed for feed in self._turns if feed.waiting and has_room]
                for feed in offering:
                    if self._due(feed) <= now:
                        return self._admit(feed, now)
                self._has_work.wait(min(map(self._due, offering)) - now if offering else None)
        return None

    def _due(self, feed: Feed) -> float:
        return self._caps[feed].due if isinstance(feed.waiting[0], Arrival) else 0.0

    def _admit(self, feed: Feed, now: float) -> Job:
        job = self._take(feed)
        if isinstance(job.item, Arrival):
            self._caps[feed].count_frame(now)
            self._turns.remove(feed)
            self._turns.append(feed)
        self._pending.append(job)
        return job

    def _take(self, feed: Feed) -> Job:
        return Job(feed, feed.take(), self._gates.get(feed))

    def _next_done(self) -> Job | None:
        """Waits for the oldest job. None for a sign of life, or when the loop is closed."""
        asked = time.perf_counter()
        with self._lock:
            while not self._closed and not self._watch():
                if not (self._pending and self._pending[0].ready):
                    self._has_result.wait(_WATCH_INTERVAL)
                    continue
                job = self._pending.popleft()
                self._has_work.notify()
                if isinstance(job.item, End):
                    self._retire(job.feed)
                if not (job.is_stale(asked) and self._supersede(job)):
                    return job
        return None

    def _watch(self) -> bool:
        """Looks for outages now and then. True if a source has tried to reconnect meanwhile."""
        now = time.monotonic()
        if now < self._next_watch:
            return False
        self._next_watch = now + _WATCH_INTERVAL
        tries = [feed.watch() for feed in self._turns]
        return any(tries)

    def _supersede(self, stale: Job) -> bool:
        """Puts a newer frame of the same source in the job's place, if there is one."""
        feed = stale.feed
        later = [job for job in self._pending if job.feed is feed]
        newer = [job for job in later if isinstance(job.item, Arrival)]
        if newer and newer[0] is later[0]:
            self._pending.remove(newer[0])
            self._pending.appendleft(newer[0])
        elif not later and feed.waiting and isinstance(feed.waiting[0], Arrival):
            self._redone = self._take(feed)
            self._pending.appendleft(self._redone)
        else:
            return bool(newer) or any(isinstance(item, Arrival) for item in feed.waiting)
        return True

    def _retire(self, feed: Feed) -> None:
        """A fault ends a source while later frames of it are on their way."""
        feed.stop()
        self._turns.remove(feed)
        self._pending = deque(job for job in self._pending if job.feed is not feed)
        self._has_work.notify_all()
