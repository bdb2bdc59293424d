"""Logs what a Jetson's CSI camera sees, in hourly files: python jetson.py MODEL_tensorrt.onnx"""

import sys

import yolo_edge

# The first start builds the TensorRT engine, which can take minutes. Later ones load it.
detector = yolo_edge.Detector(sys.argv[1], confidence=0.4)

for result in detector.stream("csi", camera="1920x1080", fps=30, jsonl="detections.jsonl"):
    found = result.detections
    if len(found):
        x1, y1, x2, y2 = found.xyxy[0]
        centre = f"({(x1 + x2) / 2:.0f}, {(y1 + y2) / 2:.0f})"
        print(f"{found.labels[0]} at {centre}, {result.latency:.0f} ms after capture", flush=True)
