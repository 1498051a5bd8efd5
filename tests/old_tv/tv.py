"""A TV with Chromium 87, driven through its DevTools socket, since Playwright needs a later one.

async with switched_on(evening.port, (1280, 720), pictures) as tv:
    await tv.open(f"/t/{evening.code}/screen")
    await tv.shows("main[data-view=lobby]")
    await tv.look("lobby")
"""

import asyncio
import base64
import json
import os
import socket
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path

import httpx
from websockets.asyncio.client import connect

_PATIENCE_SECONDS = 30
_IS_AT_REST = """document.getAnimations().every((one) =>
    one.playState !== "running" || !(one.effect.getComputedTiming().endTime < 5000))"""
_MISFITS = """[...document.querySelectorAll("html[data-screen], [data-screen] .shell-stage")]
    .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 1)
    .map((one) => `${one.className || "The page"} does not fit the screen`)"""


@asynccontextmanager
async def switched_on(port, size, pictures):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        devtools = f"127.0.0.1:{probe.getsockname()[1]}"
    settings = {
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        "QTWEBENGINE_REMOTE_DEBUGGING": devtools,
        # Its sandbox does not start on a recent Linux, and it only ever opens our own page.
        "QTWEBENGINE_CHROMIUM_FLAGS": "--no-sandbox --disable-gpu --no-proxy-server",
        "QT_LOGGING_RULES": "*.warning=false",
    }
    command = [os.environ["QT_PYTHON"], Path(__file__).with_name("qt_window.py"), *map(str, size)]
    window = await asyncio.create_subprocess_exec(*command, env={**os.environ, **settings})
    try:
        async with connect(await _page_socket(devtools), max_size=None, ping_interval=None, proxy=None) as line:
            tv = Tv(line, port, size, pictures)
            await tv.call("Runtime.enable")
            await tv.call("Log.enable")
            assert "Chrome/87." in await tv.run("navigator.userAgent")
            yield tv
    finally:
        with suppress(ProcessLookupError):
            window.kill()
        await window.wait()


async def _page_socket(devtools):
    async with asyncio.timeout(_PATIENCE_SECONDS), httpx.AsyncClient(trust_env=False) as client:
        while True:
            with suppress(httpx.TransportError, IndexError):
                return (await client.get(f"http://{devtools}/json")).json()[0]["webSocketDebuggerUrl"]
            await asyncio.sleep(0.1)


class Tv:
    def __init__(self, line, port, size, pictures):
        self._line, self._port, self._size, self._pictures = line, port, size, pictures
        self._ids = count(1)
        self._faults = []

    async def open(self, path):
        await self.call("Page.navigate", url=f"http://127.0.0.1:{self._port}{path}")

    async def run(self, expression):
        answer = await self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    async def until(self, expression):
        for _ in range(_PATIENCE_SECONDS * 20):
            if await self.run(f"!!({expression})"):
                return
            await asyncio.sleep(0.05)
        await self._photograph("stuck")
        raise AssertionError(f"Waited in vain for {expression}. Page errors: {self._faults}")

    async def shows(self, selector):
        await self.until(f"document.querySelector({json.dumps(selector)})")

    async def press(self, selector):
        await self.shows(selector)
        await self.run(f"document.querySelector({json.dumps(selector)}).click()")

    async def look(self, name):
        """Fails on any page error so far, or if the screen scrolls. Saves a picture if there is a folder for them."""
        await self.until(_IS_AT_REST)
        await self._photograph(name)
        faults = [*await self.run(_MISFITS), *self._faults]
        assert not faults, f"{name}: {faults}"

    async def call(self, method, **params):
        number = next(self._ids)
        await self._line.send(json.dumps({"id": number, "method": method, "params": params}))
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while (message := json.loads(await self._line.recv())).get("id") != number:
                self._note(message["method"], message["params"])
        assert "error" not in message, message
        return message["result"]

    def _note(self, event, details):
        level = details.get("entry", {}).get("level") or details.get("type")
        if event == "Runtime.exceptionThrown" or level == "error":
            self._faults.append(details)

    async def _photograph(self, name):
        if self._pictures:
            picture = await self.call("Page.captureScreenshot")
            (self._pictures / f"{name}-{self._size[1]}p.png").write_bytes(base64.b64decode(picture["data"]))
