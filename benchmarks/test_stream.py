"""The camera loop, and whole commands."""

from collections import deque

import cv2

from benchmarks.support import tuned_script
from benchmarks.support.timing import race, race_jobs
from tests.support import run_python
from yolo_edge import Detector


def drain(results):
    deque(results, maxlen=0)


def test_frames_from_memory(material, report):
    (litert, origin), (openvino, _) = (
        material.standard(format, "int8") for format in ("tflite", "openvino")
    )
    detector = Detector(material.export("tflite", "int8"), threads=2)
    frames = material.frames("1080p") * 4
    scripts = tuned_script.scripts_for(litert) + tuned_script.scripts_for(openvino)
    loops = [lambda script=script: drain(map(script, frames)) for script in scripts]
    ours, *theirs = (
        total / len(frames) for total in race_jobs([lambda: drain(detector.stream(frames)), *loops])
    )
    report(
        "stream of 1080p frames, INT8",
        ours,
        min(theirs),
        f"the faster script's loop, {origin}",
        2.3,
    )


def test_video_file(material, report):
    """The limit is one core's time to decode and to run the network, shared between two cores."""
    path, video = material.export("tflite", "int8"), str(material.video)
    detector, single = Detector(path, threads=2), Detector(path, threads=1)

    def decode():
        capture = cv2.VideoCapture(video, cv2.CAP_FFMPEG, [cv2.CAP_PROP_N_THREADS, 1])
        while capture.read()[0]:
            pass

    count = int(cv2.VideoCapture(video).get(cv2.CAP_PROP_FRAME_COUNT))
    ours, decoding = (
        total / count for total in race_jobs([lambda: drain(detector.stream(video)), decode])
    )
    (network,) = race([lambda _: single.network.backend.run()])
    report(
        "stream of a 720p video file",
        ours,
        (decoding + network) / 2,
        "decoding and network alone",
        1 / 1.15,
    )


def test_detect_command(material, report, tmp_path):
    (standard, origin) = material.standard("tflite", "int8")
    path = material.export("tflite", "int8")
    times = race_jobs(
        [
            lambda: run_python(
                "-m",
                "yolo_edge",
                "detect",
                path,
                material.video,
                "--threads=2",
                "--output",
                tmp_path / "a.mp4",
            ),
            lambda: run_python(tuned_script.__file__, standard, material.video, tmp_path / "b.mp4"),
        ],
        rounds=2,
    )
    report("`detect` video to video", *times, f"the LiteRT script writing MPEG-4, {origin}")


def test_start_up(material, report):
    peak = "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    first_detection = (
        "import sys, numpy, yolo_edge\n"
        "yolo_edge.Detector(sys.argv[1])(numpy.full((1080, 1920, 3), 90, 'uint8'))\n"
        f"assert 'torch' not in sys.modules\n{peak}"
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
    report("  peak memory", int(jobs[0]().stdout) * 1024 / 1e6, 150, "the budget", 1, "MB")
