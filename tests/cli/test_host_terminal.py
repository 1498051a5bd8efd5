"""What a host meets who starts the server by hand."""

import os
import socket
import sys
from contextlib import ExitStack, suppress

import httpx
import pytest
import segno
from rich.console import Console
from rich.text import Text

from tests.support.process import TAVOLATA, run, served
from tests.support.window import Window, stand_in_browser

_URL = "http://192.168.1.20:8000"


@pytest.fixture
def home(tmp_path):
    return {"PATH": os.environ["PATH"], "PYTHONPATH": os.environ.get("PYTHONPATH", ""), "HOME": str(tmp_path)}


def test_an_italian_host_reads_italian_and_finds_the_log_in_a_file(home, tmp_path):
    with Window(*TAVOLATA, "serve", "--port", 0, env={**home, "LANG": "it_IT.UTF-8"}) as window:
        url = window.until(r"(?s)Tavolata è pronta: (\S+).*Ctrl\+C")[1]
        httpx.post(f"{url}/api/tables", trust_env=False)
        window.press("\x03")
        assert window.exit_status() == 0
    (log,) = tmp_path.rglob("tavolata.log")
    assert (str(log) in window.text, "table_opened" in window.text) == (True, False)
    assert "table_opened" in log.read_text()


def test_a_log_flag_brings_the_log_to_the_terminal(home, tmp_path):
    with Window(*TAVOLATA, "serve", "--port", 0, "--log-level", "info", env=home) as window:
        window.until("(?s)info serving.*Tavolata is ready")
    assert list(tmp_path.rglob("tavolata.log")) == []


def test_a_program_that_reads_the_output_gets_english(home, database):
    with served(database, env={**home, "LANG": "it_IT.UTF-8"}) as server:
        assert "Only this machine" in server.process.stdout.readline()


def test_a_second_start_opens_the_first_even_after_a_crash(home, tmp_path, database):
    browser, opened = stand_in_browser(tmp_path)
    environment = {**home, "BROWSER": str(browser)}
    with served(database) as crashed:
        crashed.process.kill()
    with served(database, "--open", env=environment) as first:
        second = run("serve", "--open", "--db", database, env=environment)
        assert (second.returncode, second.stdout) == (0, f"Tavolata is already running at {first.url}\n")
        assert opened(2) == [first.url, first.url]
        assert "no link for friends" in run("serve", "--open", "--share", "--db", database, env=environment).stderr
        assert "Another Tavolata server" in run("serve", "--port", 0, "--db", database).stderr


def test_a_busy_port_8000_is_passed_over_unless_a_proxy_leads_there(home):
    with ExitStack() as stack:
        with suppress(OSError):  # Then it is busy already.
            stack.enter_context(socket.create_server(("127.0.0.1", 8000)))
        assert "Port 8000 is already in use" in run("serve", "--trusted-proxies", "127.0.0.1", env=home).stderr
        with Window(*TAVOLATA, "serve", env=home) as window:
            assert 8000 < int(window.until(r"ready at http://127.0.0.1:(\d+)\s")[1]) < 8010


def test_the_qr_code_is_black_on_white_whatever_the_theme(home):
    script = f"from tavolata.cli.terminal import print_qr; print_qr({_URL!r})"
    with Window(sys.executable, "-c", script, env={**home, "TERM": "xterm-256color"}) as window:
        assert window.exit_status() == 0
    darkness, console, rows = {"#000000": 1, "#ffffff": 0}, Console(), []
    for line in map(Text.from_ansi, window.written.decode().splitlines()):
        cells = [(char, line.get_style_at_offset(console, at)) for at, char in enumerate(line.plain)]
        upper = [style.bgcolor for _, style in cells]
        lower = [style.color if char == "▄" else style.bgcolor for char, style in cells]
        rows += [tuple(darkness[colour.get_truecolor().hex] for colour in half) for half in (upper, lower)]
    assert rows[:-1] == [tuple(row) for row in segno.make_qr(_URL).matrix_iter(border=4)]
