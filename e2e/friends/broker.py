"""A real Mosquitto on loopback, set up as docs/hosting.md says, and a built site that names it."""

import getpass
import json
import os
import re
import shutil
import socket
import subprocess
import time
from datetime import UTC, datetime
from html import escape

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives import serialization as forms
from cryptography.hazmat.primitives.asymmetric import ec

from fritz.assets import source_root
from fritz.site.building.offline import service_worker
from fritz.site.server import LOOPBACK

START_SECONDS = 20
TRUSTING = {"ignore_https_errors": True}
"""A browser context needs this, since the broker signs its own certificate."""


def write_certificate(folder):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string(f"CN={LOOPBACK}")
    valid = datetime(2020, 1, 1, tzinfo=UTC), datetime(2049, 1, 1, tzinfo=UTC)
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, *valid).sign(key, hashes.SHA256())
    folder.mkdir()
    (folder / "fullchain.pem").write_bytes(certificate.public_bytes(forms.Encoding.PEM))
    private = key.private_bytes(forms.Encoding.PEM, forms.PrivateFormat.PKCS8, forms.NoEncryption())
    (folder / "privkey.pem").write_bytes(private)


class Broker:
    """Only the folder, the ports and the user differ from the docs. A restart keeps the port and nothing else."""

    def __init__(self, folder):
        with socket.create_server((LOOPBACK, 0)) as free, socket.create_server((LOOPBACK, 0)) as spare:
            self.port, plain_port = free.getsockname()[1], spare.getsockname()[1]
        self.url = f"wss://{LOOPBACK}:{self.port}/"
        self._settings, self._log, self._process = folder / "mosquitto.conf", folder / "mosquitto.log", None
        docs = (source_root() / "docs/hosting.md").read_text("utf-8")
        settings, access = re.findall(r"(?s)```conf\n(.*?)```", docs)
        settings = settings.replace("/etc/mosquitto", str(folder)).replace("listener 1883", f"listener {plain_port}")
        settings = settings.replace("listener 8884", f"listener {self.port} {LOOPBACK}\nsocket_domain ipv4")
        self._settings.write_text(f"user {getpass.getuser()}\n{settings}")
        (folder / "fritz.acl").write_text(access)
        write_certificate(folder / "certs")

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
