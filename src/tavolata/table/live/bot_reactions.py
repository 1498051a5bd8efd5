"""Now and then a bot reacts to the news. None of this is stored, and it has a generator of its own."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from tavolata.table.limits import BOT_QUIET_SECONDS, BOT_REACTION_SECONDS
from tavolata.table.live.broadcaster import Broadcaster
from tavolata.table.lobby.state import TableState
from tavolata.table.protocol import notices as n
from tavolata.table.scheduler import Scheduler


class BotReactions:
    __slots__ = ("_broadcaster", "_quiet_until", "_rng", "_scheduler")

    def __init__(self, scheduler: Scheduler, rng: Random, broadcaster: Broadcaster) -> None:
        self._scheduler, self._rng, self._broadcaster = scheduler, rng, broadcaster
        self._quiet_until = scheduler.now()

    def follow(self, state: TableState, events: Sequence[Any]) -> None:
        """One bot at most reacts. A bot that stands in for people does not speak for them."""
        now = self._scheduler.now()
        if state.game is None or (now < self._quiet_until and state.is_playing):
            return
        kit = state.game.kit
        stirred = [
            n.BotReaction(seat.id, mood.emoji)
            for place, seat in enumerate(state.seats)
            if seat.bot and not seat.people
            for news in map(kit.rules.announce, events)
            if (mood := kit.mood(news, place)) and self._rng.random() < mood.chance
        ]
        if stirred:
            self._quiet_until = now + BOT_QUIET_SECONDS
            reaction = n.encode(self._rng.choice(stirred))
            self._scheduler.later(BOT_REACTION_SECONDS, partial(self._broadcaster.tell_members, reaction))
