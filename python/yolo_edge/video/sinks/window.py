"""A window on the desktop."""

import os
import sys

from yolo_edge.errors import YoloEdgeError, blame
from yolo_edge.extras import needs
from yolo_edge.video.results import Result

with needs("cv2"):
    import cv2

_TITLE = "yolo_edge"
_QUIT_KEYS = (ord("q"), 27)


class Window:
    def __init__(self) -> None:
        # Without a display, Qt aborts the process.
        has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        if sys.platform == "linux" and not has_display:
            raise YoloEdgeError(
                "cannot show a window: there is no display; serve the live page instead"
            )
        with blame("this OpenCV cannot show windows; serve the live page instead", cv2.error):
            cv2.namedWindow(_TITLE, cv2.WINDOW_NORMAL)
        self._was_visible = False

    def show(self, result: Result) -> bool:
        """False once Q or Escape is pressed, or the window is closed."""
        visible = cv2.getWindowProperty(_TITLE, cv2.WND_PROP_VISIBLE) > 0
        if self._was_visible and not visible:
            return False
        self._was_visible = visible
        cv2.imshow(_TITLE, result.detections.draw(result.frame))
        return cv2.waitKey(1) & 0xFF not in _QUIT_KEYS

    def close(self) -> None:
        cv2.destroyAllWindows()
