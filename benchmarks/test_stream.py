"""The camera loop, and whole commands."""

import compileall
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from itertools import starmap
from pathlib import Path

import av
import cv2
import pytest

import yolo_edge
from benchmarks.support import tuned_script
from benchmarks.support.timing import ONNX_PAUSE, race_jobs
from tests.support import run_python
from yolo_edge import Detector


def drain(results):
    deque(results, maxlen=0)


def peak_megabytes(script, *arguments):
    peak = "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    return int(run_python("-c", script + peak, *arguments).stdout) * 1024 / 1e6


def test_frames_from_memory(material, report):
    """A generator's frames are copied, as it may fill the same buffer again; a list's are not."""
    frames, (scripts, labels) = material.frames("1080p") * 2, material.int8_scripts()
    cases = [("tflite", list), ("tflite", iter), ("openvino", iter), ("onnx", iter)]

    def job(format, kind):
        detector = Detector(material.export(format, "int8"), threads=2)
        return lambda: drain(detector.stream(kind(frames)))

    loops = [lambda script=script: drain(map(script, frames)) for script in scripts]
    totals = race_jobs([*starmap(job, cases), *loops], pause=ONNX_PAUSE)
    times = [total / len(frames) for total in totals]
    theirs, label = min(zip(times[len(cases) :], labels, strict=True))
    against = f"the faster script's loop: {label}"
    for (format, kind), ours in zip(cases, times, strict=False):
        source = "list" if kind is list else "generator"
        report(f"stream of a 1080p {source}, {format} int8", ours, theirs, against, 2.2)


def test_folder_of_photos(material, report, tmp_path):
    for number, frame in enumerate(material.frames("VGA")):
        cv2.imwrite(str(tmp_path / f"{number}.jpg"), cv2.resize(frame, (4032, 3024)))
    photos = list(map(str, tmp_path.iterdir()))
    detector = Detector(material.export("tflite", "int8"), threads=2)
    path, origin = material.standard("tflite", "int8")
    (script,) = tuned_script.scripts_for(path)

    def read_ahead():
        with ThreadPoolExecutor(2) as pool:
            drain(map(script, pool.map(cv2.imread, photos)))

    totals = race_jobs([lambda: drain(detector.stream(tmp_path)), read_ahead])
    against = f"the LiteRT script, reading on two threads, {origin}"
    times = [total / len(photos) for total in totals]
    report("stream of 12-megapixel photos", *times, against, 1.8, headline=True)


def test_video_file(material, report):
    """The limit is one core's time to decode and to run the network, shared between two cores."""
    path, video = material.export("tflite", "int8"), str(material.video)
    detector, single = Detector(path, threads=2), Detector(path, threads=1)

    def decode():
        with av.open(video) as file:
            file.streams.video[0].codec_context.thread_count = 1
            drain(file.decode(video=0))

    count = int(cv2.VideoCapture(video).get(cv2.CAP_PROP_FRAME_COUNT))
    jobs = [
        lambda: drain(detector.stream(video)),
        decode,
        lambda: drain(single.network.backend.run() for _ in range(count)),
    ]
    ours, decoding, network = (total / count for total in race_jobs(jobs))
    limit = (decoding + network) / 2
    report("stream of a 720p video file", ours, limit, "decoding and network alone", 0.9)


@pytest.mark.full
def test_four_files_in_one_loop(material, report):
    """Each contender takes the same 480 frames. Memory is measured in a new process."""
    path, video = material.export("tflite", "int8"), material.video
    detector = Detector(path, threads=2)
    jobs = [
        lambda: drain(detector.stream(dict.fromkeys("abcd", video))),
        lambda: [drain(detector.stream(video)) for _ in range(4)],
    ]
    four, one = (total / 480 for total in race_jobs(jobs))
    report("four 720p files in one loop", four, one, "one at a time", 0.95)
    script = (
        "import sys, yolo_edge\n"
        "model, video, names = sys.argv[1:]\n"
        "for _ in yolo_edge.Detector(model, threads=2).stream(dict.fromkeys(names, video)): pass\n"
    )
    four, one = (peak_megabytes(script, path, video, names) for names in ("abcd", "a"))
    report("  peak memory", four, one, "one file", 0.5, "MB")


def test_detect_command(material, report, tmp_path):
    path, video = material.export("tflite", "int8"), material.video
    standard, origin = material.standard("tflite", "int8")
    ours = ["-m", "yolo_edge", "detect", path, video, "--threads=2", "--output", tmp_path / "a.mp4"]
    theirs = [tuned_script.__file__, standard, video, tmp_path / "b.mp4"]
    times = race_jobs([lambda: run_python(*ours), lambda: run_python(*theirs)], rounds=1)
    against = f"the LiteRT script writing MPEG-4, {origin}"
    report("`detect` video to video", *times, against, 1.5, headline=True)


def test_start_up(material, report):
    # As pip does on installing, and did for the baseline's packages; an editable install may not.
    compileall.compile_dir(Path(yolo_edge.__file__).parent, quiet=2)
    first_detection = (
        "import sys, numpy, yolo_edge\n"
        "yolo_edge.Detector(sys.argv[1])(numpy.full((1080, 1920, 3), 90, 'uint8'))\n"
        "assert 'torch' not in sys.modules\n"
    )
    path, image = material.export("tflite", "int8"), next(material.images.rglob("*.jpg"))
    jobs = [
        lambda: run_python("-c", first_detection, path),
        lambda: run_python("-m", "yolo_edge", "detect", path, image),
        lambda: run_python("-c", "import numpy, cv2, ai_edge_litert.interpreter"),
    ]
    python, command, imports = race_jobs(jobs, rounds=7)
    report(
        "new process to first detection", python, imports, "importing NumPy, OpenCV and LiteRT", 0.5
    )
    report("  as `detect` on an image", command, imports, "the same", 0.5)
    report("  peak memory", peak_megabytes(first_detection, path), 150, "the budget", 1, "MB")
