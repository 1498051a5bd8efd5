"""boardgame.io with the game in peers/boardgame-io, and four sockets that play it."""

import asyncio
import os
import shutil
import signal
import subprocess
import sys
import time
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from msgspec import Raw, Struct, field, json

from benchmarks.load.command import BenchError, say
from benchmarks.load.driver import SEATS
from benchmarks.load.processes import Server
from benchmarks.load.websocket import WebSocketClient

_FOLDER = Path(__file__).parent.parent / "peers" / "boardgame-io"
_PATH = "/socket.io/?EIO=4&transport=websocket"
# Socket.IO's packets: a number for the kind, and then the game's namespace.
_OPENED, _PING, _PONG, _JOIN, _EVENT = b"0", b"2", b"3", b"40/eights,", b"42/eights,"
_matches = count()


def install() -> dict[str, str]:
    """Fetch the locked versions if they are not here yet, and return those that matter."""
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        raise BenchError("This benchmark needs Node.js and npm, to run boardgame.io.")
    installed = _FOLDER / "node_modules" / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < (_FOLDER / "package-lock.json").stat().st_mtime:
        say("Installing boardgame.io")
        if subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=_FOLDER, stdout=sys.stderr).returncode:
            raise BenchError(f"npm could not install the peer in {_FOLDER}.")
    package = json.decode((_FOLDER / "node_modules" / "boardgame.io" / "package.json").read_bytes())
    node = subprocess.run(["node", "--version"], capture_output=True, text=True).stdout
    return {"boardgame.io": package["version"], "node": node.strip().removeprefix("v")}


def server() -> Server:
    # FLATFILE_DIR would swap its in-memory store for a slower one.
    environment = {name: value for name, value in os.environ.items() if name != "FLATFILE_DIR"}
    return Server(["node", "--expose-gc", str(_FOLDER / "server.js")], environment | {"NODE_ENV": "production"})


async def live_kib(peer: Server) -> float:
    """What its JavaScript objects and buffers hold after a full collection."""
    peer.signal(signal.SIGUSR2)
    found = await peer.until_it_prints(r"collected, leaving (\d+) bytes")
    if found is None:
        raise BenchError("boardgame.io has stopped answering.")
    return int(found[1]) / 1024


class _View(Struct, gc=False):
    top: str
    cards: list[str]


class _Context(Struct, gc=False, rename="camel"):
    current_player: str
    gameover: Any = None


class _State(Struct, gc=False):
    view: _View = field(name="G")
    ctx: _Context
    number: int = field(name="_stateID")


class _Synced(Struct, gc=False):
    state: _State


_read_event = json.Decoder(list[Raw]).decode
_read_state = json.Decoder(_State).decode


class PeerTableClient:
    """Its seats have no credentials, which spares the peer their check."""

    def __init__(self, peer: Server) -> None:
        self._peer = peer
        self._sockets: list[WebSocketClient] = []
        self._states: dict[int, _State] = {}
        self._match = f"m{next(_matches)}"
        self._shown: asyncio.Future[float] = asyncio.get_running_loop().create_future()
        self.moves = 0

    async def open(self) -> None:
        assert self._peer.port
        for seat in range(SEATS):
            self._sockets.append(WebSocketClient(self._peer.port, _PATH, None, partial(self._on_message, seat)))
            await self._sockets[seat].connect()
        await self._shown

    async def move(self) -> float:
        if self._states[0].ctx.gameover:
            await self._rematch()
        seat = int(self._states[0].ctx.current_player)
        state = self._states[seat]
        rank, suit = state.view.top[0], state.view.top[1]
        fitting = [card for card in state.view.cards if card[0] == rank or card[1] == suit]
        payload = {"type": "lay" if fitting else "take", "args": fitting[:1], "playerID": str(seat)}
        self._expect()
        sent = time.perf_counter()
        self._emit(seat, "update", {"type": "MAKE_MOVE", "payload": payload}, state.number, self._match, str(seat))
        shown = await self._shown
        if any(new.number != state.number + 1 for new in self._states.values()):
            raise BenchError("boardgame.io did not make a move that was sent to it.")
        self.moves += 1
        return shown - sent

    def close(self) -> None:
        for socket in self._sockets:
            socket.disconnect()

    async def _rematch(self) -> None:
        self._match = f"m{next(_matches)}"
        self._expect()
        for seat in range(SEATS):
            self._sync(seat)
        await self._shown

    def _expect(self) -> None:
        self._states, self._shown = {}, asyncio.get_running_loop().create_future()

    def _sync(self, seat: int) -> None:
        self._emit(seat, "sync", self._match, str(seat), None, SEATS)

    def _emit(self, seat: int, *event: object) -> None:
        if not self._sockets[seat].send(_EVENT + json.encode(event)):
            raise BenchError("boardgame.io closed a socket.")

    def _on_message(self, seat: int, data: bytes) -> None:
        if data.startswith(_EVENT):
            name, _, body, *_ = _read_event(data[len(_EVENT) :])
            if bytes(name) == b'"update"':
                self._show(seat, _read_state(body))
            elif bytes(name) == b'"sync"':
                self._show(seat, json.decode(body, type=_Synced).state)
        elif data == _PING:
            self._sockets[seat].send(_PONG)
        elif data.startswith(_JOIN):
            self._sync(seat)
        elif data.startswith(_OPENED):
            self._sockets[seat].send(_JOIN)

    def _show(self, seat: int, state: _State) -> None:
        self._states[seat] = state
        if len(self._states) == SEATS and not self._shown.done():
            self._shown.set_result(time.perf_counter())
