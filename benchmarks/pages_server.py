"""A server that compresses and caches as GitHub Pages does, and can be as slow as a phone's network."""

import gzip
import threading
import time
from functools import cache
from http import HTTPStatus

from fritz.site.media import media_type
from fritz.site.server import SiteHandler

CHUNK = 16_384
INCOMPRESSIBLE = (".pack", ".png", ".woff2", ".zip")


class Link:
    """One line that all requests share. Slowing the server also slows a service worker, which DevTools would not."""

    def __init__(self, megabits: float = float("inf"), round_trip: float = 0) -> None:
        self.round_trip = round_trip
        self._bytes_per_second = megabits * 1e6 / 8
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, size: int) -> None:
        with self._lock:
            self._free_at = done = max(self._free_at, time.monotonic() - 0.01) + size / self._bytes_per_second
        time.sleep(max(0, done - time.monotonic()))


PHONE_LINK = Link(megabits=10, round_trip=0.06)


@cache
def compressed(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


def pages_handler(link: Link) -> type[SiteHandler]:
    class Handler(SiteHandler):
        def send_file(self, path: str, content: bytes) -> None:
            time.sleep(link.round_trip)
            self.send_response(HTTPStatus.OK)
            if not path.endswith(INCOMPRESSIBLE):
                content = compressed(content)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Type", media_type(path))
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            for start in range(0, len(content), CHUNK):
                chunk = content[start : start + CHUNK]
                link.carry(len(chunk))
                self.wfile.write(chunk)

    return Handler
