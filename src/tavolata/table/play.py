"""What moves a game: a player, a bot, the clock or the host. Each returns the game's events, already applied."""

import logging
from collections.abc import Iterable
from functools import cache
from typing import Any

from msgspec import ValidationError, json

from tavolata.games import RefusedError, Wait
from tavolata.kits import KITS, Party
from tavolata.table import requests as r
from tavolata.table.company import Company
from tavolata.table.hosting import no_game
from tavolata.table.room import Game, Room

log = logging.getLogger(__name__)


@cache
def _move_decoder(game: str) -> json.Decoder[Any]:
    return json.Decoder(KITS[game].move_type)


def by_player(room: Room, request: r.Move, seats: tuple[int, ...], company: Company) -> list[Any]:
    game = room.game
    if game is None:
        raise no_game()
    if request.seat not in seats:
        raise RefusedError("not_your_seat", "That seat is not played from this device.")
    try:
        move = _move_decoder(game.kit.rules.name).decode(request.move)
    except (ValidationError, UnicodeError) as error:
        raise RefusedError("bad_move", f"That is not a move of this game: {str(error)[:200]}") from None
    if request.decision != room.decision or game.wait is None:
        raise RefusedError("stale", "The game has moved on.")
    if room.paused:
        raise RefusedError("paused", "The game is paused.")
    if room.seats[request.seat].bot:
        raise RefusedError("bot_playing", "A bot is playing this seat. Take it back first.")
    return _play(room, game, request.seat, move, company)


def by_bot(room: Room, seat: int, move: Any, company: Company) -> list[Any]:
    assert room.game
    if move is not None:
        try:
            return _play(room, room.game, seat, move, company)
        except RefusedError as error:
            log.warning("bot_refused", extra={"refusal": error.code})
    return room.game.match.time_out([seat])


def by_host(room: Room, request: r.End) -> list[Any]:
    if room.game is None or not room.is_playing:
        raise no_game()
    return room.game.match.intervene("end_round" if request.what == "round" else "end_game")


def absent(room: Room, wait: Wait, company: Company) -> list[int]:
    """The awaited seats whose people are away, with no bot standing in."""
    return [seat for seat in wait.seats if seat not in company.manned and not room.seats[seat].bot]


class Misses:
    """Turns that people have let run out (CQ45, CQ46)."""

    __slots__ = ("by_seat", "in_a_row")

    def __init__(self) -> None:
        self.by_seat: dict[int, int] = {}
        self.in_a_row = 0

    def count(self, room: Room, seats: Iterable[int]) -> bool:
        """Whether so many have run out, with no move between them, that the table seems to have walked away."""
        for seat in seats:
            if not room.seats[seat].bot:
                self.by_seat[seat] = self.by_seat.get(seat, 0) + 1
                self.in_a_row += 1
        return self.in_a_row > 2 * sum(not seat.bot for seat in room.seats)

    def forgive(self, seat: int) -> bool:
        """The seat has played. Returns whether it had missed any."""
        self.in_a_row = 0
        return self.by_seat.pop(seat, 0) > 0


def _play(room: Room, game: Game, seat: int, move: Any, company: Company) -> list[Any]:
    party = Party(seats=len(room.seats), shelf=room.shelf, people=company.manned)
    return game.match.play(seat, game.kit.admit(game.match.state, seat, move, party))
