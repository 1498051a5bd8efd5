"""The option `family`, and a bluff at a table, over sockets."""

import json

import pytest

from tests.support.evening import refused
from tests.support.playing import first_turn

ONLY_C = {"C": 30, "A": 1}
RUDE = "cane di merda"


@pytest.mark.parametrize("game", ["cracklist", "gnammotti"])
async def test_a_family_table_refuses_a_rude_name(evening, game):
    (host,) = await evening.lobby(1, game)
    await host.ask("set_options", game=game, options={"family": True})
    with refused("name_rude"):
        await (await evening.visitor()).ask("join", name="Str0nzo")
    with refused("name_rude"):
        await host.ask("edit", person=host.person, name="f u c k")
    await evening.join("Dick")


@pytest.mark.parametrize("is_by_changing_game", [False, True])
async def test_a_rude_name_that_is_seated_becomes_a_guests(evening, is_by_changing_game):
    (host,) = await evening.lobby(1)
    await evening.join("Ospite 1")
    rude = await evening.join("Coglione")
    game = "gnammotti" if is_by_changing_game else "cracklist"
    await host.ask("set_options", game=game, options={"family": True})
    if is_by_changing_game:
        assert host.room["seats"][2]["name"] == "Coglione"
        await host.ask("configure", game=game)
    await evening.restart(host, rude)
    assert [seat["name"] for seat in host.room["seats"][1:]] == ["Ospite 1", "Ospite 2"]
    assert rude.seat == 2


def shown(phone):
    return json.dumps([phone.game, phone.you], ensure_ascii=False)


async def test_a_rude_answer_is_shown_only_to_its_author_from_the_vote_to_the_replay(evening):
    author, juror = await first_turn(evening, 2, cards=ONLY_C, family=True)
    screen = await evening.screen()
    steps = [
        lambda: author.move("answer", card="C", text=RUDE),
        lambda: juror.move("challenge"),
        lambda: juror.move("vote", ballot="yes"),
        lambda: juror.ask("applaud", person=juror.person, game=1, answer=0),
        lambda: evening.restart(author, juror, screen),
        lambda: author.ask("end", what="game"),
    ]
    for step in steps:
        await step()
        await evening.settle()
        assert RUDE in shown(author)
        for other in (juror, screen):
            assert "merd" not in shown(other)
            assert "C•••" in shown(other)
    assert (author.board["recap"]["gems"], author.you["voted"]) == ([], [])
    replay = (await evening.http.get(f"/api/tables/{evening.code}/games/1/replay")).text
    assert "C•••" in replay
    assert "merd" not in replay


async def test_without_the_option_nothing_is_masked(evening):
    author, juror = await first_turn(evening, 2, cards=ONLY_C)
    await author.move("answer", card="C", text=RUDE)
    await evening.settle()
    assert juror.board["stage"]["claim"]["text"] == RUDE


async def test_the_clock_runs_on_after_an_answer_that_cannot_be_kept(evening):
    (player,) = await evening.lobby(1)
    await player.ask("add_bot")
    await player.ask("set_lists", lists=[{"title": title, "answers": ["cane"]} for title in ("Uno", "Due", "Tre")])
    await player.ask("set_options", game="cracklist", options={"levels": [], "cards": ONLY_C, "keeps": 0})
    await player.ask("configure", starter=player.seat_id)
    await player.ask("start")
    await player.move("choose", index=0)
    await evening.wait(20)
    with refused("no_keeps_left"):
        await player.move("answer", text="cibrotto")
    await evening.wait(5.5)
    assert player.board["counts"][0] == 9


async def test_a_table_is_opened_with_options(evening):
    refusal = await evening.http.post("/api/tables", json={"options": {"cracklist": {"keeps": -1}}})
    assert refusal.json()["code"] == "bad_options"
    opened = await evening.http.post("/api/tables", json={"options": {"cracklist": {"keeps": 2}}})
    evening.code = opened.json()["code"]
    assert (await evening.join("Anna")).room["options"]["cracklist"]["keeps"] == 2
