"""This module is a static server on loopback that answers as GitHub Pages does."""

import os
import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socket import socket
from socketserver import TCPServer
from urllib.parse import unquote, urlsplit

from fritz.site.media import media_type

LOOPBACK = "127.0.0.1"


class SiteHandler(BaseHTTPRequestHandler):
    server: "SiteServer"

    def do_GET(self) -> None:
        address = unquote(urlsplit(self.path).path)
        path = self.server.find(address)
        if path is not None:
            self.send_file(path, self.server.files[path])
        elif self.server.find(f"{address}/") is not None:
            self.answer(HTTPStatus.MOVED_PERMANENTLY, b"", {"Location": f"{address}/"})
        else:
            page = self.server.files.get("404.html", b"Not found\n")
            self.answer(HTTPStatus.NOT_FOUND, page, {"Content-Type": "text/html"})

    def do_HEAD(self) -> None:
        self.do_GET()

    def send_file(self, path: str, content: bytes) -> None:
        self.answer(HTTPStatus.OK, content, {"Content-Type": media_type(path), "Cache-Control": "no-cache"})

    def answer(self, status: HTTPStatus, body: bytes, headers: Mapping[str, str]) -> None:
        self.send_response(status)
        # Pages on other origins load the element from here.
        for name, value in {"Content-Length": str(len(body)), "Access-Control-Allow-Origin": "*", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: str | int) -> None:
        """Log nothing, since a player has no use for a list of requests."""


class SiteServer(ThreadingHTTPServer):
    """This server sends `files`, which is content by path, under the path `base`. Port 0 takes any free port."""

    allow_reuse_address = os.name != "nt"  # On Windows it would hide a busy port.
    request_queue_size = 64

    def __init__(
        self, files: Mapping[str, bytes], port: int = 0, base: str = "/", handler: type[SiteHandler] = SiteHandler
    ) -> None:
        self.files = files
        self.base = base
        super().__init__((LOOPBACK, port), handler)

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_address[1]}{self.base}"

    def find(self, address: str) -> str | None:
        """Return the path of the file that answers at `address`, or None."""
        path = address.removeprefix(self.base) + ("index.html" if address.endswith("/") else "")
        return path if address.startswith(self.base) and path in self.files else None

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer would look up its own name, which can take long with no network.

    def handle_error(self, request: socket | tuple[bytes, socket], client_address: tuple[str, int]) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no fault.
            super().handle_error(request, client_address)
