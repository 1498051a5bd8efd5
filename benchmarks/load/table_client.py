"""Four phones playing Crack List at one table, game after game."""

import asyncio
import time
from collections.abc import Callable, Sequence
from random import choice
from typing import Any

from msgspec import json

from benchmarks.load.auditor import Auditor
from benchmarks.load.command import BenchError
from benchmarks.load.phone import Notice, Phone
from benchmarks.load.players import LANGUAGE, Players, read_board
from benchmarks.load.processes import Server

_NAMES = ("Ada", "Bruno", "Carla", "Dino")
# After a fault a table may move on without a player, or without its host. Any other refusal is a bug.
_OVERTAKEN = ("stale", "paused", "not_host", "in_game", "already_answered", "too_few_seats")


class TableClient:
    def __init__(
        self,
        servers: Sequence[Server],
        players: Players,
        auditor: Auditor | None = None,
        silence_seconds: float | None = None,
    ) -> None:
        self._servers, self._players, self._auditor, self._silence_seconds = servers, players, auditor, silence_seconds
        self._waiting: tuple[Callable[[], bool], asyncio.Future[float]] | None = None
        self.code = ""
        self.phones: list[Phone] = []
        self.moves = 0
        self.dealt_at_move = 0

    async def open(self) -> None:
        wanted = json.encode({"game": "cracklist", "language": LANGUAGE})
        self.code = json.decode(await choice(self._servers).request("POST", "/api/tables", wanted))["code"]
        for name in _NAMES:
            self.phones.append(Phone(self._servers, self.code, self._on_notice, self._silence_seconds))
            await self._ask(self.phones[-1], "join", name=name)
        await self._ask(self.phones[0], "set_options", game="cracklist", options=self._players.options)
        await self._ask(self.phones[0], "start")

    async def move(self) -> float:
        while True:
            await self._until(self._is_in_step)
            host = next((phone for phone in self.phones if phone.is_host), self.phones[0])
            if host.game is None or host.game.wait is None:
                await self._ask(host, "start")
                self.dealt_at_move = self.moves
            elif host.is_paused:
                await self._ask(host, "resume")
            else:
                wait = host.game.wait
                seat = wait.seats[0]
                phone = self.phones[seat]
                assert phone.game
                move = self._players.choose(seat, phone.game)
                seconds = await self._ask(phone, "move", seat=seat, decision=wait.decision, move=move)
                if seconds is not None:
                    self.moves += 1
                    return seconds

    def is_in_round(self, number: int) -> bool:
        game = self.phones[0].game
        return bool(game and game.wait and game.wait.kind == "turn" and read_board(game.board).round >= number)

    def close(self) -> None:
        for phone in self.phones:
            phone.close()

    async def _ask(self, phone: Phone, kind: str, **fields: Any) -> float | None:
        """The seconds until every phone showed the effect, or None if the table had moved on."""

        def is_shown() -> bool:
            # If a server has lost the move, the sender's own count goes back. Play goes on, and the audit will tell.
            reply = phone.reply
            return reply is not None and all(other.seq >= min(reply.seq, phone.seq) for other in self.phones)

        sent = time.perf_counter()
        phone.ask(kind, **fields)
        shown = await self._until(is_shown)
        assert phone.reply
        if phone.reply.type == "update":
            return shown - sent
        if phone.reply.code not in _OVERTAKEN:
            raise BenchError(f"The server refused a {kind} with {phone.reply.code}: {fields}")
        return None

    def _is_in_step(self) -> bool:
        return all(phone.seq == self.phones[0].seq for phone in self.phones)

    async def _until(self, is_so: Callable[[], bool]) -> float:
        if is_so():
            return time.perf_counter()
        self._waiting = is_so, asyncio.get_running_loop().create_future()
        return await self._waiting[1]

    def _on_notice(self, phone: Phone, notice: Notice) -> None:
        if self._auditor:
            self._auditor.note(self.code, notice)
        if self._waiting and not (future := self._waiting[1]).done():
            if notice.type == "error" and notice.id is None and notice.code != "storage":
                future.set_exception(BenchError(f"The server turned a phone away with {notice.code}."))
            elif self._waiting[0]():
                future.set_result(time.perf_counter())
