import numpy as np
import pytest

from yolo_edge import YoloEdgeError, _native, ops

ANCHORS = np.array([[[10, 13], [16, 30], [33, 23]]], np.float32)


def naive_decode(logits, confidence, every_class):
    rows = []
    for y, x, anchor in np.ndindex(*logits.shape[:2], 3):
        s = 1 / (1 + np.exp(-logits[y, x].reshape(3, -1)[anchor].astype(float)))
        centre, size = (2 * s[:2] - 0.5 + (x, y)) * 8, (2 * s[2:4]) ** 2 * ANCHORS[0, anchor]
        for class_id in range(len(s) - 5) if every_class else [s[5:].argmax()]:
            if s[4] * s[5 + class_id] >= confidence:
                rows.append(
                    [*centre - size / 2, *centre + size / 2, s[4] * s[5 + class_id], class_id]
                )
    return np.array(rows).reshape(-1, 6)


def assert_same_rows(found, wanted):
    rows = np.column_stack(found)
    assert rows.shape == wanted.shape
    assert all(np.abs(rows - row).max(1).min() < 1e-3 for row in wanted)


def stored(rng, shape, dtype):
    """Random values of a type, the scale that goes with them, and what they stand for."""
    if dtype == np.float32:
        values = rng.normal(0, 2, shape).astype(dtype)
        return values, ops.Quantization(), values
    scale = ops.Quantization(0.03, 9 if dtype == np.int8 else 140)
    values = rng.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype, endpoint=True)
    return values, scale, (values.astype(float) - scale.zero_point) * scale.scale


@pytest.mark.parametrize("dtype", [np.float32, np.int8, np.uint8])
@pytest.mark.parametrize(
    ("confidence", "every_class"), [(0, False), (0.3, False), (0.3, True), (1, True)]
)
class TestAgainstANaiveLoop:
    def test_logits(self, dtype, confidence, every_class, rng):
        logits, scale, real = stored(rng, (5, 7, 27), dtype)
        found = ops.decode(
            [logits], ANCHORS, [8], confidence, quantization=[scale], every_class=every_class
        )
        assert_same_rows(found, naive_decode(real, confidence, every_class))

    def test_features(self, dtype, confidence, every_class, rng):
        features, scale, real = stored(rng, (5, 7, 21), dtype)
        weights, bias = rng.normal(0, 0.2, (27, 21)), rng.normal(0, 1, 27)
        decoder = _native.Decoder(4)
        decoder.add_features(scale, 8, ANCHORS.ravel().tolist(), weights, bias)
        found = decoder.candidates([features], _native.DecodeOptions(confidence, every_class, []))
        assert_same_rows(found, naive_decode(real @ weights.T + bias, confidence, every_class))


@pytest.mark.parametrize(
    ("logits", "cause"),
    [
        (np.full((2, 2, 18), np.nan, np.float32), "NaN"),
        (np.zeros((2, 2, 19), np.float32), "channels"),
        (np.zeros((2, 2, 18)), "float32"),
        (np.zeros((2, 2, 2, 18), np.float32), "one contiguous"),
    ],
)
def test_bad_input(logits, cause):
    with pytest.raises(YoloEdgeError, match=cause):
        ops.decode([logits], ANCHORS, [8])


def test_an_unknown_instruction_set_lists_the_known_ones():
    with pytest.raises(YoloEdgeError, match="scalar"):
        ops.use_instruction_set("mmx")
