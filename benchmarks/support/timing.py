"""Times contenders in turns, so that a drift in the machine's speed falls on all alike."""

import statistics
import time
from itertools import cycle

ROUNDS = 5
# Long enough for the last contender's thread pool to stop spinning.
PAUSE = 0.03
ONNX_PAUSE = 0.2  # ONNX Runtime spins for longest


def race(contenders, inputs=(None,), seconds=0.4, pause=PAUSE):
    """Median milliseconds for a call of each function, over about `seconds` each."""
    times = [[] for _ in contenders]
    for _ in range(ROUNDS):
        for function, taken in zip(contenders, times, strict=True):
            time.sleep(pause)
            feed = cycle(inputs)
            function(next(feed))
            deadline = time.perf_counter() + seconds / ROUNDS
            while True:
                item, start = next(feed), time.perf_counter()
                function(item)
                taken.append(time.perf_counter() - start)
                if time.perf_counter() > deadline:
                    break
    return [1e3 * statistics.median(taken) for taken in times]


def race_jobs(jobs, rounds=3, pause=PAUSE):
    """As `race`, for functions without arguments that take too long to warm up and repeat."""
    times = [[] for _ in jobs]
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            time.sleep(pause)
            start = time.perf_counter()
            job()
            taken.append(time.perf_counter() - start)
    return [1e3 * statistics.median(taken) for taken in times]
