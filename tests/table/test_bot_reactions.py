"""Bots react now and then."""

from random import Random

from tavolata.table.limits import BOT_QUIET_SECONDS, BOT_REACTION_SECONDS
from tests.support.playing import play


class Temper(Random):
    """At 0 a bot shows every mood, and at 1 none."""

    def __init__(self, calm):
        super().__init__(0)
        self.random = lambda: calm


def reactions(phone):
    return [message for message in phone.heard if message["type"] == "bot_reaction"]


async def test_a_bot_reacts_to_a_penalty_once_it_has_been_seen_and_visitors_hear_nothing(evening):
    evening.randomness.reactions = Temper(0)
    (anna,) = await evening.lobby(1)
    await anna.ask("add_bot")
    await anna.ask("set_lists", lists=[{"title": title, "answers": ["quadro"]} for title in ("Uno", "Due", "Tre")])
    options = {"levels": [], "cards": {"Q": 30, "B": 30}, "penalties": {"Q": 2}}
    await anna.ask("set_options", game="cracklist", options=options)
    await anna.ask("configure", starter=anna.seat_id)
    await anna.ask("start")
    tv, visitor = await evening.screen(), await evening.visitor()
    await anna.move("choose", index=0)
    await anna.move("answer", card="Q", text="quadro")
    await evening.settle()
    assert [(news["seat"], news["count"]) for news in anna.news("drew")] == [(1, 2)]
    assert reactions(anna) == []
    await evening.wait(BOT_REACTION_SECONDS)
    scream = {"type": "bot_reaction", "seat": anna.room["seats"][1]["id"], "emoji": "😱"}
    assert (reactions(anna), reactions(tv), reactions(visitor)) == ([scream], [scream], [])


async def test_even_excitable_bots_keep_quiet_between_reactions(evening):
    evening.randomness.reactions = Temper(0)
    (anna,) = await evening.game(1, "gnammotti", bots=2)
    moments = []
    while len(moments) < 2:
        assert anna.wait
        if anna.seat in anna.wait["seats"]:
            await play(evening, [anna], moves=1)
        else:
            await evening.wait(1)
        moments += [evening.clock.now()] * (len(reactions(anna)) - len(moments))
    assert moments[1] - moments[0] >= BOT_QUIET_SECONDS - 1


async def test_reactions_change_no_game(evening):
    endings, did_react = [], []
    for calm in (0, 1):
        evening.randomness.games = evening.randomness.bots = Random(5)
        evening.randomness.reactions = Temper(calm)
        (anna,) = await evening.game(1, "gnammotti", bots=2, split=1)
        await play(evening, [anna])
        endings.append((anna.seq, anna.board))
        did_react.append(bool(reactions(anna)))
    assert endings[0] == endings[1]
    assert did_react == [True, False]


async def test_a_bot_that_stands_in_does_not_speak_for_its_person(evening):
    evening.randomness.reactions = Temper(0)
    anna, _ = await evening.game(2, "gnammotti", split=1)
    for seat in anna.room["seats"]:
        await anna.ask("set_bot", seat=seat["id"], level="normal")
    while anna.wait:
        await evening.wait(120)
    assert anna.news("meal_eaten")
    assert reactions(anna) == []
