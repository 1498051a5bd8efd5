"""Crack List tables with chosen hands and lists, for tests that need a given moment."""

from unittest.mock import patch

from tavolata import referee
from tavolata.games.cracklist import events, flow


def stacked(hands):
    """While it lasts, a deal gives these hands, such as "A B STOP", and a pile of Ds."""

    def deal(state, playing, opener, rng):
        yield events.RoundDealt(playing, tuple(tuple(hand.split()) for hand in hands), ("D",) * 30)
        yield from flow.offer_lists(state, opener, "round", opener, rng)

    return patch.object(flow, "deal", deal)


async def dealt(evening, *hands, bots=0, phones=None, topic="animals", language="en", **options):
    """Seat 0 is to play on `topic`, or with None to choose a list. Every hand is given, those of bots last."""
    phones = phones or await evening.lobby(len(hands) - bots)
    host = phones[0]
    for _ in range(bots):
        await host.ask("add_bot")
    kept = [*dict.fromkeys([topic or "animals", "animals", "fruit", "countries"])][:3]
    left_out = [info.id for info in referee.catalogue(language) if info.id not in kept]
    await host.ask("configure", starter=host.seat_id, language=language)
    await host.ask("set_options", game="cracklist", options={"left_out": left_out, **options})
    with stacked(hands):
        await host.ask("start")
    if topic:
        await host.move("choose", index=[offered["id"] for offered in host.board["stage"]["offer"]].index(topic))
    await evening.settle()
    return phones
