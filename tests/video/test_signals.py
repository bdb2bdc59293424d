"""Signals, threads and killed processes."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import run_python
from tests.support.videos import decoded, records
from yolo_edge import files

START = """
import multiprocessing, os, signal, threading, time, yolo_edge.demo
signal.signal(signal.SIGINT, signal.default_int_handler)
detector = yolo_edge.Detector(yolo_edge.demo.MODEL)
def watch(name, live=False, count=10**6):
    film = yolo_edge.demo.scenes.film(count)
    for result in detector.stream(film, live=live, output=name + ".mp4", jsonl=name + ".jsonl"):
        if result.index - result.dropped == 10:
            os.write(1, b"!")
    os.write(1, b"finished")
def in_thread(name, daemon=False, **options):
    thread = threading.Thread(target=watch, args=(name,), kwargs=options, daemon=daemon)
    thread.start()
    return thread
"""


def interrupt(script, number, streams=1):
    """The exit status, once each stream has had ten frames and the signal has been sent."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", START + script], **pipes) as process:
        try:
            assert process.stdout.read(streams) == b"!" * streams
            process.send_signal(number)
            printed, errors = process.communicate(timeout=30)
        finally:
            process.kill()
    assert not printed and (number == signal.SIGINT or not errors), errors.decode()
    return process.returncode


def assert_whole_files(*names):
    for name in names:
        assert len(decoded(f"{name}.mp4")) == len(records(f"{name}.jsonl")) >= 10
    assert len(list(Path().iterdir())) == 2 * len(names)


@pytest.mark.parametrize("live", [False, True])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_whole_files(number, live):
    assert interrupt(f"watch('a', {live})", number)
    assert_whole_files("a")


@pytest.mark.parametrize(
    "script",
    [
        "for thread in [in_thread('a'), in_thread('b')]: thread.join()\nprint('finished')",
        "in_thread('a', daemon=True); in_thread('b', daemon=True); time.sleep(60)",
        "in_thread('a'); in_thread('b')",
        "in_thread('a'); watch('b')",
        "in_thread('a', daemon=True); watch('b')",
        "with detector.stream([]): in_thread('a'); in_thread('b'); time.sleep(0.05)",
    ],
)
def test_sigterm_finishes_the_files_of_streams_in_threads(script):
    assert interrupt(script, signal.SIGTERM, streams=2) == 143
    assert_whole_files("a", "b")


def test_closing_one_stream_leaves_anothers_handler(detector, frames):
    first, second = detector.stream(frames), detector.stream(frames)
    first.close()
    with pytest.raises(SystemExit):
        signal.getsignal(signal.SIGTERM)(signal.SIGTERM, None)
    second.close()
    assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL


def test_a_programs_own_handler_stays():
    script = "signal.signal(signal.SIGTERM, lambda *_: os._exit(7)); in_thread('a').join()"
    assert interrupt(script, signal.SIGTERM) == 7


def test_after_the_last_stream_sigterm_kills_as_usual():
    script = "in_thread('a', count=3).join(); os.kill(os.getpid(), signal.SIGTERM); time.sleep(9)"
    assert run_python("-c", START + script, check=False).returncode == -signal.SIGTERM


def test_ending_a_forked_child_does_not_end_the_parents_stream():
    script = (
        "thread = in_thread('a', count=300); time.sleep(0.2)\n"
        "child = multiprocessing.get_context('fork').Process(target=time.sleep, args=(60,))\n"
        "child.start(); child.terminate(); child.join(); thread.join(); print(child.exitcode)"
    )
    assert run_python("-c", START + script).stdout == "!finished-15\n"


@pytest.mark.parametrize("live", [False, True])
def test_a_stream_in_a_thread_that_is_not_joined_runs_to_its_end(live):
    done = run_python("-c", START + f"in_thread('a', count=60, live={live})")
    assert done.stdout.endswith("finished") and not done.stderr
    assert records("a.jsonl")[-1]["index"] == 59


def test_a_daemon_threads_files_are_finished_at_exit():
    script = "in_thread('a', daemon=True); signal.pause()"
    interrupt(script, signal.SIGINT)
    assert_whole_files("a")


def test_what_a_killed_run_left_is_removed_but_a_running_ones_is_not(detector, frames):
    interrupt("watch('a')", signal.SIGKILL)
    assert list(Path().glob(".partial-*"))
    with files.staged(Path("busy.txt")) as stand_in:
        stand_in.write_text("still being written")
        list(detector.stream(frames, jsonl="b.jsonl"))
    assert sorted(map(str, Path().iterdir())) == ["b.jsonl", "busy.txt"]
