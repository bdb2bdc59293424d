"""The largest inputs that are accepted. docs/limits.md lists them for users."""

from yolo_edge.errors import YoloEdgeError

MEGABYTE = 1 << 20

IMAGE_SIDE = 32_768
IMAGE_PIXELS = 160_000_000
NETWORK_SIDE = 8192
CLASSES = 10_000
CHANNELS = 4096
ANCHORS_PER_LEVEL = 16
BOXES_PER_IMAGE = 100_000
NMS_BOXES = 1_000_000
THREADS = 256
PICKED_FRAMES = 2_000
SOURCES = 256
TILES = 4096
SHAPES = 256
POINTS = 1024

IMAGE_BYTES = 1024 * MEGABYTE
YAML_BYTES = 1 * MEGABYTE
LABEL_BYTES = 64 * MEGABYTE
ANNOTATION_BYTES = 2048 * MEGABYTE
MANIFEST_BYTES = 512 * MEGABYTE
MODEL_BYTES = 4096 * MEGABYTE
PICKLE_BYTES = 16 * MEGABYTE


def check(what: object, amount: int, limit: int, unit: str) -> None:
    if amount > limit:
        raise YoloEdgeError(f"{what} has {amount:,} {unit}; the limit is {limit:,}")
