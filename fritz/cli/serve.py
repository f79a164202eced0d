"""`fritz serve` builds the game, serves it on loopback and opens the browser."""

import argparse
import errno
import threading
import webbrowser

from fritz.cli.options import add_relay_option, count_up_to
from fritz.site import SiteError
from fritz.site.own_site import own_site
from fritz.site.server import SiteServer

# A browser keeps saved games by port, so it stays the same from run to run.
DEFAULT_PORT = 8456
LAST_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = "default: %(default)s; 0 takes any free port"
    parser.add_argument("--port", metavar="N", type=count_up_to(LAST_PORT, least=0), default=DEFAULT_PORT, help=about)
    parser.add_argument("--no-browser", action="store_true", help="print the address, and open nothing")
    add_relay_option(parser)


def run(arguments: argparse.Namespace) -> None:
    try:
        server = SiteServer({}, arguments.port)  # Before the build, so that a busy port is reported at once.
    except OSError as error:
        cause = "is in use, perhaps by Fritz itself" if error.errno == errno.EADDRINUSE else f"is refused ({error})"
        raise SiteError(f"Port {arguments.port} {cause}. Choose another with --port N.") from error
    with server:
        server.files = own_site(relay=arguments.relay)
        print(f"Fritz is at {server.url} (Ctrl+C stops it)", flush=True)
        if not arguments.no_browser:
            # A text browser would not return, and nobody would answer it.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
