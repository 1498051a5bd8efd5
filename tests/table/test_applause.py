"""Applause is counted and kept, and the game takes no notice of it."""

import pytest

from tests.browser.cracklist_deals import dealt
from tests.support.evening import refused


async def applaud(phone, answer=0, **fields):
    await phone.ask("applaud", **{"person": phone.person, "game": phone.game["number"], "answer": answer, **fields})


async def after_cat(evening, hand="C A", **options):
    phones = await dealt(evening, hand, "B B", "D D", **options)
    await phones[0].move("answer", text="cat")
    await evening.settle()
    return phones


async def test_players_and_spectators_applaud_once_each(evening):
    anna, bruno, carla = await after_cat(evening)
    nonna = await evening.join("Nonna")
    for phone in (bruno, bruno, nonna):
        await applaud(phone)
    await evening.settle()
    assert carla.board["said"][0]["applause"] == 2
    assert carla.board["latest"]["fans"] == [bruno.person, nonna.person]
    assert [(news["seat"], news["count"]) for news in anna.news("applauded")] == [(0, 1), (0, 2)]


@pytest.mark.parametrize(
    ("who", "fields", "code"),
    [
        (0, {}, "own_answer"),
        (1, {"answer": 1}, "no_such_answer"),
        (1, {"answer": -1}, "no_such_answer"),
        (1, {"game": 9}, "stale"),
        (1, {"person": 3}, "not_your_seat"),
    ],
)
async def test_misplaced_applause_is_refused(evening, who, fields, code):
    phones = await after_cat(evening)
    with refused(code):
        await applaud(phones[who], **fields)


async def test_applause_leaves_the_decision_and_its_clock_alone(evening):
    _, bruno, carla = await after_cat(evening)
    before = bruno.wait
    await evening.wait(10)
    await applaud(carla)
    await evening.settle()
    assert bruno.wait == {**before, "left_ms": before["left_ms"] - 10_000}
    await bruno.ask("move", seat=1, decision=before["decision"], move={"type": "answer", "text": "bear"})


async def test_a_table_that_only_applauds_is_idle(evening):
    anna, bruno, _ = await after_cat(evening, seconds=5)
    for _ in range(6):
        await evening.wait(bruno.wait["left_ms"] / 1000)
    await applaud(bruno)
    await evening.wait(bruno.wait["left_ms"] / 1000)
    assert anna.room["paused"] == "idle"


async def test_the_last_answer_of_a_match_is_applauded_after_its_end_and_the_win_counts_once(evening):
    anna, bruno, carla = await after_cat(evening, "C", rounds=1)
    await applaud(bruno)
    await evening.restart(anna, bruno, carla)
    await applaud(bruno)
    await applaud(carla)
    await evening.settle()
    assert anna.board["recap"]["funniest"]["fans"] == [bruno.person, carla.person]
    assert [score["wins"] for score in anna.room["scores"]] == [1, 0, 0]

    await anna.ask("start")
    with refused("stale"):
        await applaud(bruno, game=1)
    replay = (await evening.http.get(f"/api/tables/{evening.code}/games/1/replay")).json()
    assert [frame["news"][0]["count"] for frame in replay["frames"][-2:]] == [1, 2]
    assert replay["frames"][-1]["board"]["recap"]["funniest"]["text"] == "cat"
