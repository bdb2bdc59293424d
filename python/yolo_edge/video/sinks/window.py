"""Windows on the desktop."""

import os
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.extras import needs
from yolo_edge.video.results import Result

with needs("cv2"):
    import cv2

_TITLE = "yolo_edge"
_QUIT_KEYS = (ord("q"), 27)
_numbers = count(1)


class Windows:
    """One for each source."""

    def __init__(self, names: Sequence[str | None]) -> None:
        # Without a display, Qt aborts the process.
        has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        if sys.platform == "linux" and not has_display:
            raise YoloEdgeError(
                "cannot show a window: there is no display; serve the live page instead"
            )
        # OpenCV knows a window by its name, so no two streams may use the same.
        self._windows = {name: f"{_TITLE} {next(_numbers)}" for name in names}
        self._seen: set[str] = set()
        self._thread = threading.current_thread()
        with blame("this OpenCV cannot show windows; serve the live page instead", cv2.error):
            for name, window in self._windows.items():
                cv2.namedWindow(window, cv2.WINDOW_NORMAL)
                cv2.setWindowTitle(window, (name or _TITLE).encode(errors="replace").decode())

    def show(self, result: Result | None) -> bool:
        """False once Q or Escape is pressed, or a window is closed."""
        for window in self._windows.values():
            if _is_visible(window):
                self._seen.add(window)
            elif window in self._seen:
                return False
        if result and result.source in self._windows:
            cv2.imshow(self._windows[result.source], result.draw())
        return cv2.waitKey(1) & 0xFF not in _QUIT_KEYS

    def close(self) -> None:
        """A GUI may be touched only from its own thread. Otherwise the process is ending."""
        if threading.current_thread() is self._thread:
            for window in self._windows.values():
                with suppress(cv2.error):  # the user has closed it
                    cv2.destroyWindow(window)


def _is_visible(window: str) -> bool:
    try:
        return cv2.getWindowProperty(window, cv2.WND_PROP_VISIBLE) > 0
    except cv2.error:  # Qt raises once its last window is gone
        return False
