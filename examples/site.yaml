# A set-up for yolo-edge.service. Its keys are the keywords of Detector and Detector.stream.
model: model.tflite
source: picamera
classes: [person]

# Wait for a camera that is slow to come back after a power cut.
reconnect: inf
motion_gate: true

lines:
  door: [[0.5, 0], [0.5, 1]]
csv: counts.csv
jsonl: detections.jsonl
# Delete the oldest recordings.
keep: 2GB
