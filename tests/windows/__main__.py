"""A host's evening on Windows, under Wine: from the double click to the end of both games."""

import argparse
import asyncio
import json
import re
import shutil
import socket
import struct
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import httpx
from platformdirs import user_cache_path

from tests.support.phone import Phone
from tests.support.playing import sensible_move
from tests.support.window import Window, stand_in_browser
from tests.windows.wine import Wine, copy_checkout, windows_path

_SETTING_UP_SECONDS = 600
_NAME = "Niccolò 🍫"
_ANY_KEY = "(?i)press any key"


def passed(what):
    print(f"ok  {what}", flush=True)


def double_click(folder, environment):
    # Unlike Windows's, Wine's cmd.exe dies of Ctrl+C. The shell keeps the window open while the server stops.
    command = "trap 'sleep 5' INT; wine cmd /c Tavolata.cmd; exit $?"
    return Window("sh", "-c", command, cwd=folder, env=environment)


def check_what_is_missing(wine, folder, opened):
    with double_click(folder, wine.without_python) as window:
        window.until("(?s)serve Python 3.11.*needs Python 3.11")
        window.until(_ANY_KEY)
        assert opened(1) == ["https://www.python.org/downloads"]
    passed("without Python it says so, opens the download page and stays on screen")
    with tempfile.TemporaryDirectory() as alone:
        shutil.copy(folder / "Tavolata.cmd", alone)
        with double_click(alone, wine.environment) as window:
            window.until("Extract the ZIP first")
            window.until(_ANY_KEY)
    passed("opened inside its ZIP, it says to extract it")


async def play(web, game, options):
    """Returns the phones, still connected, and the game's export."""
    code = web.post("/api/tables", json={"game": game}).json()["code"]
    phones = [await Phone(code).connect(web.base_url.port) for _ in range(2)]
    for phone, name in zip(phones, (_NAME, "Nonna"), strict=True):
        await phone.ask("join", name=name)
    await phones[0].ask("set_options", game=game, options=options)
    await phones[0].ask("start")
    async with asyncio.timeout(300):
        while True:
            for phone in phones:
                await phone.catch_up()
            if phones[0].wait is None:
                return phones, web.get(f"/api/tables/{code}/games/1").raise_for_status().content
            if phone := next((phone for phone in phones if phone.wait and phone.seat in phone.wait["seats"]), None):
                await phone.ask("move", seat=phone.seat, decision=phone.wait["decision"], move=sensible_move(phone))
            else:
                await asyncio.sleep(0.2)


def check_page(web):
    script = re.search(r'<script[^>]* src="([^"]+)"', web.get("/").text)[1]
    assert "javascript" in web.get(script).headers["content-type"]
    passed("the page and its script are served")


def check_rough_connections(web):
    def connect(number):
        # From several addresses, since each has a cap of its own.
        return socket.create_connection(("127.0.0.1", web.base_url.port), 10, (f"127.0.0.{2 + number % 8}", 0))

    for number in range(100):
        with connect(number) as connection:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    with ExitStack() as stack:
        for connection in [stack.enter_context(connect(number)) for number in range(600)][::-50]:
            connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert connection.recv(100).startswith(b"HTTP/1.1 200")
    assert web.get("/readyz").status_code == 200
    passed("it outlives 100 reset connections, and serves with 600 open")


def check_replay(wine, folder, export):
    (folder / "game.json").write_bytes(export)
    command = ("wine", folder / ".venv/Scripts/tavolata.exe", "replay", windows_path(folder / "game.json"))
    done = subprocess.run(command, env=wine.environment, input=b"", capture_output=True, timeout=120)
    assert (done.returncode, "Niccolò".encode("cp1252") in done.stdout) == (0, True), done
    passed("the installed command replays a game with an emoji into cp1252")


async def check_evening(wine, folder, opened):
    with socket.create_server(("127.0.0.1", 8000)), double_click(folder, wine.environment) as window:
        url = window.until(r"(?s)(http://127\S+).*Ctrl\+C|any key", _SETTING_UP_SECONDS)[1]
        assert url, window.text
        with double_click(folder, wine.environment) as second:
            assert second.exit_status() == 0, second.text
        assert (url, opened(3)[1:]) == ("http://127.0.0.1:8001", [url, url]), window.text
        passed("it sets itself up, takes the next port and opens the browser; a second double click opens the same")
        with httpx.Client(base_url=url, trust_env=False, timeout=30) as web:
            check_page(web)
            check_rough_connections(web)
            for game, options in (("cracklist", {"rounds": 1}), ("gnammotti", {})):
                phones, export = await play(web, game, options)
                passed(f"{game} is played to its end, in {len(json.loads(export)['steps'])} steps")
        window.press("\x03")
        assert [await phone.until_closed() for phone in phones] == [1012, 1012]
        window.exit_status()
        assert "Traceback" not in window.text, window.text
    (log,) = wine.prefix.glob("drive_c/users/*/AppData/Local/tavolata/Logs/tavolata.log")
    assert log.read_text().endswith("info stopped\n"), log.read_text()
    # asyncio logs each connection that was reset before it could be accepted.
    errors = [line for line in log.read_text().splitlines() if " error " in line and "sock.accept()" not in line]
    assert errors == [], errors[:3]
    passed("Ctrl+C stops it cleanly")
    check_replay(wine, folder, export)


def main():
    parser = argparse.ArgumentParser("scripts/test-windows", description=__doc__)
    parser.add_argument("--python", default="3.12", help="the version of Python for Windows (default: %(default)s)")
    version = parser.parse_args().python
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        wine = Wine(user_cache_path("tavolata-tests", ensure_exists=True), scratch, version)
        folder = scratch / "Giochi di Niccolò (1)"
        browser, opened = stand_in_browser(scratch)
        copy_checkout(folder)
        try:
            wine.set_up(browser)
            check_what_is_missing(wine, folder, opened)
            asyncio.run(check_evening(wine, folder, opened))
        finally:
            wine.shut_down()


main()
