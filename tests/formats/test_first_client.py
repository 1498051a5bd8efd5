"""A client of release 1.0.0 still finishes both games. Every message here is spelled as that release's were."""

import pytest

from tests.support.playing import play


@pytest.mark.parametrize(("game", "options"), [("cracklist", {"rounds": 1}), ("gnammotti", {"split": 1})])
async def test_the_first_releases_messages_finish_a_game(evening, game, options):
    await evening.open_table(game)
    anna, bruno, tv = [await evening.visitor() for _ in range(3)]
    await anna.ask("join", name="Anna")
    await bruno.ask("join", name="Bruno")
    await tv.ask("watch")
    await anna.ask("set_options", game=game, options=options)
    await anna.ask("start")
    await evening.settle()
    await play(evening, [anna, bruno])
    assert (tv.room["phase"], tv.game["outcome"]["reason"] in ("won", "drawn")) == ("over", True)
    assert sum(seat["wins"] for seat in tv.room["seats"]) == (tv.game["outcome"]["reason"] == "won")
