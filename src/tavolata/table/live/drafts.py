"""Moves that people are still preparing. The server keeps the clock, so it plays them at the bell."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from tavolata.games import RefusedError
from tavolata.table.live.moves import context_of, decode_move
from tavolata.table.lobby.requester import Presence
from tavolata.table.lobby.state import TableState
from tavolata.table.protocol import requests as r


def keep(state: TableState, draft: r.Draft) -> None:
    """Each draft replaces that person's last."""
    if game := state.game:
        game.drafts.pop(draft.person, None)
        if draft.decision == state.decision and bytes(draft.move) != b"null":
            game.drafts[draft.person] = (draft.decision, decode_move(game, draft.move))


def play_at_the_bell(state: TableState, seats: Iterable[int], presence: Presence) -> list[Any]:
    """The events of the first draft of these seats that the game accepts, if there is one."""
    game = state.game
    assert game
    context = context_of(state, game, presence)
    for seat in seats:
        for person in state.seats[seat].people:
            decision, move = game.drafts.pop(person, (None, None))
            if decision == state.decision:
                with suppress(RefusedError):
                    if command := game.kit.at_the_bell(game.match.state, seat, move, context):
                        return game.match.play(seat, command)
    return []
