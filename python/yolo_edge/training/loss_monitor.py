"""Adds up an epoch's losses and notices one that is not finite, without stalling a GPU."""

from collections import deque

import torch
from torch import Tensor

from yolo_edge.training.loss import PARTS

# A GPU has long finished a step this old. The number is fixed, so that all processes stop together.
_STEPS_BEHIND = 4


class LossMonitor:
    def __init__(self) -> None:
        self.totals = torch.zeros(len(PARTS))
        """Of the steps that have been read."""
        self.newest = torch.zeros(len(PARTS))
        self._unread: deque[tuple[Tensor, torch.cuda.Event]] = deque()

    def add(self, parts: Tensor) -> None:
        if not parts.is_cuda:
            self._count(parts.cpu())
            return
        copy = parts.to("cpu", non_blocking=True)
        self._unread.append((copy, torch.cuda.current_stream(parts.device).record_event()))
        if len(self._unread) > _STEPS_BEHIND:
            self._read_oldest()

    def read_all(self) -> None:
        while self._unread:
            self._read_oldest()

    def is_finite(self) -> bool:
        return bool(self.totals.isfinite().all())

    def _read_oldest(self) -> None:
        copy, copied = self._unread.popleft()
        copied.synchronize()
        self._count(copy)

    def _count(self, parts: Tensor) -> None:
        self.totals += parts
        self.newest = parts
