"""A real Mosquitto on loopback, and a built site that names it."""

import json
import os
import re
import shutil
import socket
import subprocess
import time
from html import escape

from fritz.assets import source_root
from fritz.site.building.offline import service_worker
from fritz.site.server import LOOPBACK

START_SECONDS = 20
# Mosquitto 2.0.11 does not start with WebSocket alone.
SETTINGS = """listener {plain_port} {host}
listener {port} {host}
protocol websockets
socket_domain ipv4
allow_anonymous true
set_tcp_nodelay true
"""


class Broker:
    """It keeps its port, and nothing else, from one start to the next."""

    def __init__(self, folder):
        with socket.create_server((LOOPBACK, 0)) as free, socket.create_server((LOOPBACK, 0)) as spare:
            self.port, plain_port = free.getsockname()[1], spare.getsockname()[1]
        self.url = f"ws://{LOOPBACK}:{self.port}/"
        self._settings, self._log, self._process = folder / "mosquitto.conf", folder / "mosquitto.log", None
        self._settings.write_text(SETTINGS.format(port=self.port, plain_port=plain_port, host=LOOPBACK))

    def start(self):
        places = [os.environ["PATH"], "/usr/sbin", "/usr/local/sbin"]
        program = shutil.which("mosquitto", path=os.pathsep.join(places))
        assert program, "This test needs Mosquitto. ./check installs it, or says how."
        with self._log.open("w") as log:
            self._process = subprocess.Popen([program, "-c", self._settings], stdout=log, stderr=log)
        deadline = time.monotonic() + START_SECONDS
        while " running" not in (said := self._log.read_text()):
            assert self._process.poll() is None, f"Mosquitto stopped:\n{said}"
            assert time.monotonic() < deadline, f"Mosquitto did not start:\n{said}"
            time.sleep(0.02)

    def stop(self):
        """As in a power cut: no client is told anything."""
        if self._process:
            self._process.kill()
            self._process.wait()

    def restart(self):
        self.stop()
        self.start()


def with_relay(files, url):
    """The files of a site without a relay, as `--relay url` would have built them. The one file stays as it is."""
    none, named = (escape(f'"relay": "{address}"').encode() for address in ("", url))
    assert files["index.html"].count(none) == 1
    files = {**files, "index.html": files["index.html"].replace(none, named)}
    kept = json.loads(re.search(r"(?s)const FILES = (\{.*?\});", files["sw.js"].decode())[1])
    return files | {"sw.js": service_worker(source_root(), {path: files[path] for path in kept})}
