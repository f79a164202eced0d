import os
import re
import signal
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from e2e.harness import serving
from fritz.assets import source_root
from fritz.cli import main
from fritz.site.building.one_file import is_one_file

FILES = {"index.html": b"home", "learn/index.html": b"learn", "a b.wasm": b"\0asm"}


def ask(url, path="", method="GET"):
    address = urlsplit(url)
    connection = HTTPConnection(address.netloc, timeout=30)
    connection.request(method, path or address.path)
    with connection.getresponse() as response:
        return response.status, response.read(), response.headers


@pytest.mark.parametrize(
    ("path", "status", "body"),
    [
        ("/fritz/", 200, b"home"),
        ("/fritz/?from=a-friend", 200, b"home"),
        ("/fritz/learn/", 200, b"learn"),
        ("/fritz/a%20b.wasm", 200, b"\0asm"),
        ("/fritz/learn", 301, b""),
        ("/fritz", 301, b""),
        ("/index.html", 404, b"Not found\n"),
        ("/fritz/../pyproject.toml", 404, b"Not found\n"),
    ],
)
def test_the_server_answers_for_its_own_files_alone(path, status, body):
    with serving(FILES, "/fritz/") as server:
        assert ask(server.url, path)[:2] == (status, body)


def test_the_server_names_types_and_lets_other_origins_read():
    with serving(FILES) as server:
        _, body, headers = ask(f"{server.url}a%20b.wasm", method="HEAD")
    assert (body, headers["Content-Length"]) == (b"", "4")
    assert (headers["Content-Type"], headers["Access-Control-Allow-Origin"]) == ("application/wasm", "*")


def test_fritz_alone_serves_the_game_opens_the_browser_and_stops_quietly():
    # -S hides every installed package, as on a machine with nothing but Python.
    command = [sys.executable, "-S", "-m", "fritz", "--port", "0"]
    environment = os.environ | {"BROWSER": "echo opened %s"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=source_root(), env=environment, preexec_fn=_hear_ctrl_c, **pipes) as server:
        try:
            [url] = re.findall(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            assert server.stdout.readline() == f"opened {url}\n"
            assert b'<form id="start"' in ask(url)[1]
        finally:
            server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.stderr.read()
    assert server.returncode == 130


def _hear_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A job in the background inherits deafness to it.


def test_a_busy_port_gets_a_plain_message(capsys):
    with serving({}) as server:
        port = server.server_address[1]
        assert main(["serve", "--port", str(port), "--no-browser"]) == 1
    assert re.fullmatch(rf"fritz: Port {port} is in use.*--port N\.\n", capsys.readouterr().err)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["serve", "--port", "65536"], "from 0 to 65,535"),
        (["serve", "--port", "eighty"], "from 0 to 65,535"),
        (["build"], "DIR --single-file --npm is required"),
        (["build", "site", "--single-file", "fritz.html"], "not allowed with"),
        (["build", "site", "--base-url", "example.org/fritz"], "like https://"),
        (["build", "site", "--base-url", "https://example.org/?page=2"], "like https://"),
        (["build", "site", "--base-url", "https://[/"], "like https://"),
    ],
)
def test_a_bad_option_is_refused(words, complaint, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(words)
    assert complaint in capsys.readouterr().err


def test_the_one_file_is_all_that_is_written(tmp_path):
    target = tmp_path / "new folder" / "dice.html"
    assert main(["build", "--single-file", str(target)]) == 0
    assert list(target.parent.iterdir()) == [target]
    assert target.read_text("utf-8").startswith("<!doctype html>")


def test_the_base_url_is_tidied_and_given_to_the_link_preview(tmp_path):
    assert main(["build", str(tmp_path), "--base-url", " HTTPS://example.org/fritz "]) == 0
    page = (tmp_path / "index.html").read_text("utf-8")
    assert '<meta property="og:image" content="https://example.org/fritz/preview.png">' in page
    assert '<link rel="canonical" href="https://example.org/fritz/">' in page


def test_a_place_that_cannot_be_written_gets_a_plain_message(tmp_path, capsys):
    (tmp_path / "notes").write_text("a file")
    assert main(["build", str(tmp_path / "notes" / "site")]) == 1
    assert capsys.readouterr().err.endswith("Not a directory\n")


@pytest.mark.parametrize("name", ["bot.py", "index.html"])
def test_the_one_file_does_not_replace_a_file_that_no_build_wrote(tmp_path, capsys, name):
    (tmp_path / name).write_text("<!doctype html>mine")
    assert main(["build", "--single-file", str(tmp_path / name)]) == 1
    assert "in the way" in capsys.readouterr().err
    assert (tmp_path / name).read_text() == "<!doctype html>mine"


def test_only_an_earlier_one_file_counts_as_a_builds_own(built):
    assert [path for path, content in built.items() if is_one_file(content)] == ["fritz.html"]
