"""What moves a game: a player, a bot, the clock, the host or applause. Each returns its events, already applied."""

import logging
from functools import cache
from typing import Any

from msgspec import DecodeError, Raw, json

from tavolata.games import Pace, RefusedError, Wait
from tavolata.kits import KITS, GameContext
from tavolata.table.lobby.errors import no_game, not_your_person
from tavolata.table.lobby.requester import Presence, Requester
from tavolata.table.lobby.state import Game, TableState
from tavolata.table.protocol import requests as r

log = logging.getLogger(__name__)


@cache
def _move_decoder(game: str) -> json.Decoder[Any]:
    return json.Decoder(KITS[game].move_type)


def decode_move(game: Game, move: Raw) -> Any:
    try:
        return _move_decoder(game.kit.rules.name).decode(move)
    except (DecodeError, UnicodeError) as error:
        raise RefusedError("bad_move", f"That is not a move of this game: {str(error)[:200]}") from None


def context_of(state: TableState, game: Game, presence: Presence) -> GameContext[Any]:
    paces = state.paces.of_all(state.seats)
    return GameContext(seats=len(state.seats), resources=game.resources, people=presence.voting_seats, paces=paces)


def by_player(state: TableState, request: r.Move, seats: tuple[int, ...], presence: Presence) -> list[Any]:
    game = state.game
    if game is None:
        raise no_game()
    if request.seat not in seats:
        raise RefusedError("not_your_seat", "That seat is not played from this device.")
    move = decode_move(game, request.move)
    if request.decision != state.decision or game.wait is None:
        raise _stale()
    if state.paused:
        raise RefusedError("paused", "The game is paused.")
    if state.seats[request.seat].bot:
        raise RefusedError("bot_playing", "A bot is playing this seat. Take it back first.")
    return _play(state, game, request.seat, move, presence)


def by_bot(state: TableState, seat: int, move: Any, presence: Presence) -> list[Any]:
    assert state.game
    if move is not None:
        try:
            return _play(state, state.game, seat, move, presence)
        except RefusedError as error:
            log.warning("bot_refused", extra={"refusal": error.code})
    return state.game.match.time_out([seat])


def by_host(state: TableState, request: r.End, requester: Requester, *, is_log_full: bool) -> list[Any]:
    """An absent host cannot be replaced once the log is full, so the stand-in may then end the game."""
    requester.require_host(or_stand_in=request.what == "round" or is_log_full)
    if state.game is None or not state.is_playing:
        raise no_game()
    return state.game.match.intervene("end_round" if request.what == "round" else "end_game")


def by_applause(state: TableState, request: r.Applaud, people: tuple[int, ...]) -> list[Any]:
    """It answers no decision, so it is welcome during a pause, and for as long as a finished game is on the table."""
    game = state.game
    if request.person not in people:
        raise not_your_person()
    if game is None or request.game != state.games:
        raise _stale()
    if game.players:
        sides = [tuple(member.id for member in player.people) for player in game.players]
    else:
        sides = [seat.people for seat in state.seats]
    seat = next((place for place, side in enumerate(sides) if request.person in side), None)
    return game.match.replay(game.kit.applaud(game.match.state, request.answer, request.person, seat))


def by_new_paces(state: TableState, before: tuple[Pace, ...]) -> list[Any]:
    """Tell a game under way that the paces are no longer those of `before`, if they are not."""
    game, paces = state.game, state.paces.of_all(state.seats)
    if game is None or game.wait is None or paces == before:
        return []
    seat = next(place for place, pace in enumerate(paces) if pace != before[place])
    command = game.kit.repace(game.match.state, paces)
    return [] if command is None else game.match.play(seat, command)


def late(state: TableState, wait: Wait, presence: Presence) -> tuple[int, ...]:
    """The seats whose time is up when the clock ends. One that queued for a shared device has not had its own."""
    if wait.seconds is None:
        return tuple(absent(state, wait, presence))
    if wait.optional:
        return wait.seats
    seats, busy = [], set[str]()
    for place in wait.seats:
        people = state.seats[place].people if place in presence.human_seats else ()
        devices = {state.people[person].key for person in people}
        if not devices or devices - busy:
            seats.append(place)
            busy |= devices
    return tuple(seats)


def silent(state: TableState, wait: Wait, presence: Presence, *, is_new: bool) -> list[int]:
    """The seats that an optional decision does not wait for: bots, and those that were long gone when it began."""
    if not wait.optional:
        return []
    return [seat for seat in wait.seats if state.seats[seat].bot or (is_new and seat not in presence.voting_seats)]


def absent(state: TableState, wait: Wait, presence: Presence) -> list[int]:
    """The awaited seats whose people are away, with no bot standing in."""
    return [seat for seat in wait.seats if seat not in presence.human_seats and not state.seats[seat].bot]


def _stale() -> RefusedError:
    return RefusedError("stale", "The game has moved on.")


def _play(state: TableState, game: Game, seat: int, move: Any, presence: Presence) -> list[Any]:
    context = context_of(state, game, presence)
    return game.match.play(seat, game.kit.admit(game.match.state, seat, move, context))
