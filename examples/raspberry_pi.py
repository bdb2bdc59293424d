"""Prints what a Pi's camera sees whenever it changes: python raspberry_pi.py MODEL.tflite"""

import sys
from collections import Counter

import yolo_edge

detector = yolo_edge.Detector(sys.argv[1], confidence=0.4)
before = None

# The page is at http://127.0.0.1:8080/. Ten frames a second keep a Pi without a fan cool.
for result in detector.stream("picamera", camera="1280x720", max_fps=10, serve=8080):
    counts = Counter(result.detections.labels)
    if counts != before:
        print(dict(counts), flush=True)
    before = counts
