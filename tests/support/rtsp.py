"""An RTSP camera on loopback: mediamtx, fed by ffmpeg."""

import shutil
import socket
import subprocess
from pathlib import Path

import pytest

PASSWORD = "hunter#2@x"
CONFIG = """
rtspAddress: 127.0.0.1:{port}
rtspTransports: [tcp]
rtmp: no
hls: no
webrtc: no
srt: no
authInternalUsers:
- {{user: any, permissions: [{{action: publish}}]}}
- {{user: admin, pass: "{password}", permissions: [{{action: read}}]}}
paths: {{cam: {{}}}}
"""


class Server:
    def __init__(self, folder=Path()):
        if not (shutil.which("mediamtx") and shutil.which("ffmpeg")):
            pytest.skip("needs mediamtx and ffmpeg")
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url, self.processes = f"rtsp://admin:{PASSWORD}@127.0.0.1:{self.port}/cam", []
        self._config = folder / f"{self.port}.yml"
        self._config.write_text(CONFIG.format(port=self.port, password=PASSWORD))

    def start(self, size):
        """Shows one colour, at 20 frames a second."""
        source = (
            f"-f lavfi -i color=0xe02010:size={size}:rate=20 -t 120 -vf "
            "scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p -c:v libx264 "
            "-preset ultrafast -tune zerolatency -g 5"
        )
        self._publish(source.split())

    def replay(self, video):
        """Repeats a file as it is, which takes almost no processor time."""
        self._publish(["-stream_loop", "-1", "-i", video, "-t", "120", "-c", "copy"])

    def _publish(self, source):
        server = subprocess.Popen(
            ["mediamtx", self._config.name],
            cwd=self._config.parent,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.processes = [server]
        assert any("[RTSP]" in line for line in server.stdout)
        target = f"-f rtsp -rtsp_transport tcp rtsp://127.0.0.1:{self.port}/cam".split()
        self.processes.append(
            subprocess.Popen(["ffmpeg", "-nostdin", "-v", "quiet", "-re", *source, *target])
        )
        assert any("is publishing" in line for line in server.stdout)

    def kill(self):
        for process in self.processes:
            with process:
                process.kill()
        self.processes = []
