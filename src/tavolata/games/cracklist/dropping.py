"""Dropping a list by agreement, which costs nobody a card or a turn."""

from collections.abc import Container
from random import Random

from tavolata.games.contract import RefusedError
from tavolata.games.cracklist import events as e
from tavolata.games.cracklist.commands import DropList, Polled
from tavolata.games.cracklist.flow import Events, offer_lists
from tavolata.games.cracklist.stages import Turn
from tavolata.games.cracklist.state import State


def poll(state: State, turn: Turn, seat: int, command: DropList | Polled, rng: Random) -> Events:
    if seat not in state.playing:
        raise RefusedError("not_playing", "Only those who play this round have a say on its list.")
    people: Container[int] = command.people if isinstance(command, Polled) else state.playing
    holdouts = [other for other in state.playing if other != seat and other in people and other not in state.dropping]
    is_dropped = command.agree and not holdouts
    # Agreeing again counts if the last holdout has left meanwhile.
    if command.agree != (seat in state.dropping):
        yield e.DropWished(seat, command.agree)
    elif not is_dropped:
        raise RefusedError("already_answered", "You have already had your say.")
    if is_dropped:
        yield e.ListDropped(agreed=True)
        yield from offer_lists(state, state.chooser, "stuck", turn.seat, rng)
