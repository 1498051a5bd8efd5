"""The clocks of seats that go at their own pace, the host's change of clock, and the curtain of a shared device."""

import pytest

from tavolata.table.limits import ABANDONED_SECONDS, AWAY_SECONDS, CURTAIN_SECONDS
from tests.support.evening import refused
from tests.support.playing import answer_unknown, awaited, first_turn, play

PICK = 10


async def gnammotti(evening, *paces):
    phones = await evening.lobby(len(paces), "gnammotti")
    host = phones[0]
    for phone, pace in zip(phones, paces, strict=True):
        await host.ask("set_pace", seat=phone.seat_id, pace=pace)
    await host.ask("configure", starter=host.seat_id)
    await host.ask("set_options", game="gnammotti", options={"pick_seconds": PICK, "choice_seconds": PICK})
    await host.ask("start")
    await evening.settle()
    return phones


def paces(phone):
    return [seat["pace"] for seat in phone.room["seats"]]


async def test_only_the_host_sets_a_pace_and_everybody_sees_it(evening):
    anna, bruno = await evening.lobby(2)
    with refused("not_host"):
        await bruno.ask("set_pace", seat=bruno.seat_id, pace="child")
    with refused("no_such_seat"):
        await anna.ask("set_pace", seat=99, pace="child")
    with refused("bad_message"):
        await anna.ask("set_pace", seat=bruno.seat_id, pace="slow")
    await anna.ask("set_pace", seat=bruno.seat_id, pace="child")
    await evening.restart(anna, bruno)
    assert paces(bruno) == ["normal", "child"]


async def test_a_pace_follows_its_person_and_a_teams_stays_with_the_team(evening):
    anna, _, carla = await evening.lobby(3)
    await anna.ask("set_pace", seat=carla.seat_id, pace="child")
    await anna.ask("teams", count=2)
    assert paces(anna) == ["child", "normal"]
    await anna.ask("set_pace", seat=anna.seat_id, pace="relaxed")
    assert paces(anna) == ["relaxed", "normal"]
    await anna.ask("teams", count=None)
    await anna.ask("start")
    await anna.ask("end", what="game")
    await anna.ask("start")
    assert {seat["name"]: seat["pace"] for seat in anna.room["seats"] if seat["pace"] != "normal"} == {"Carla": "child"}


@pytest.mark.parametrize(("pace", "total_ms"), [("normal", PICK * 1000), ("relaxed", PICK * 2000), ("child", None)])
async def test_a_turn_lasts_as_its_pace_says(evening, pace, total_ms):
    anna, _ = await gnammotti(evening, pace, "normal")
    decision = anna.wait["decision"]
    assert anna.wait["total_ms"] == total_ms
    await evening.wait(total_ms / 1000 - 1 if total_ms else 600)
    assert anna.wait["decision"] == decision
    await evening.wait(1)
    assert (anna.wait["decision"] == decision) == (pace == "child")


async def test_a_child_who_is_away_gets_the_abandoned_clock(evening):
    anna, bruno = await gnammotti(evening, "child", "normal")
    await evening.drop(anna)
    await evening.wait(AWAY_SECONDS)
    assert bruno.wait["total_ms"] == ABANDONED_SECONDS * 1000
    await evening.wait(ABANDONED_SECONDS)
    assert bruno.board["picks"] == 1


async def test_a_pace_holds_from_the_next_decision(evening):
    anna, bruno = await first_turn(evening, 2)
    total = anna.wait["total_ms"]
    await evening.wait(3)
    for phone in (anna, bruno):
        await anna.ask("set_pace", seat=phone.seat_id, pace="relaxed")
    assert (anna.wait["total_ms"], anna.wait["left_ms"]) == (total, total - 3000)
    await anna.move("pass")
    assert anna.wait["total_ms"] == 2 * total


async def test_a_child_has_twice_the_time_to_challenge_and_no_more(evening):
    anna, bruno, carla = await first_turn(evening, 3)
    await anna.ask("set_pace", seat=bruno.seat_id, pace="child")
    await answer_unknown(evening, anna)
    await carla.move("accept")
    assert (carla.wait["kind"], carla.wait["total_ms"]) == ("window", 10_000)
    await evening.wait(10)
    assert (carla.wait["kind"], carla.wait["seats"], carla.wait["total_ms"]) == ("turn", [bruno.seat], None)


async def test_in_a_bite_that_several_owe_the_clock_runs_out_for_all_but_the_child(evening):
    phones = anna, bruno, _ = await gnammotti(evening, "normal", "child", "normal")
    while not (bruno.seat in anna.wait["seats"] and len(anna.wait["seats"]) > 1):
        await play(evening, phones, 1)
        if anna.wait is None:
            await anna.ask("start")
            await evening.settle()
    await evening.wait(PICK)
    assert (anna.wait["seats"], anna.wait["total_ms"]) == ([bruno.seat], None)


async def test_a_relaxed_seat_is_offered_a_bot_only_when_it_is_away(evening):
    anna, bruno = await first_turn(evening, 2)
    await anna.ask("set_pace", seat=bruno.seat_id, pace="relaxed")
    for _ in range(2):
        await anna.move("pass")
        await evening.wait(anna.wait["total_ms"] / 1000)
        while anna.wait["kind"] == "choose":
            await awaited([anna, bruno]).move("choose", index=0)
            await evening.settle()
    assert not anna.room["seats"][1]["offer_bot"]
    await evening.drop(bruno)
    assert anna.room["seats"][1]["offer_bot"]


async def test_the_host_changes_the_clock_until_the_game_ends(evening):
    anna, bruno = await gnammotti(evening, "normal", "normal")
    with refused("not_host"):
        await bruno.ask("set_clock", speed="off")
    for speed, total_ms in [("fast", PICK * 500), ("slow", PICK * 2000), ("off", None)]:
        await anna.ask("set_clock", speed=speed)
        assert (anna.room["clock"], anna.wait["total_ms"]) == (speed, total_ms)
    await evening.restart(anna, bruno)
    await evening.wait(600)
    assert anna.board["picks"] == 0
    await anna.ask("end", what="game")
    with refused("no_game"):
        await anna.ask("set_clock", speed="off")
    await anna.ask("start")
    assert (anna.room["clock"], anna.wait["total_ms"]) == ("normal", PICK * 1000)


async def curtain(evening, phone, *, lifted):
    await phone.send({"type": "curtain", "decision": phone.wait["decision"], "lifted": lifted})
    await phone.catch_up()
    await evening.settle()


@pytest.mark.parametrize("is_lifted", [True, False])
async def test_the_clock_waits_once_for_a_curtain_and_not_for_ever(evening, is_lifted):
    anna, bruno = await evening.lobby(2)
    await anna.ask("join", name="Nonna")
    await anna.ask("configure", starter=anna.seat_id)
    await anna.ask("start")
    await evening.settle()
    await curtain(evening, bruno, lifted=False)
    assert anna.wait["running"]
    await curtain(evening, anna, lifted=False)
    await evening.wait(CURTAIN_SECONDS - 1)
    assert not bruno.wait["running"]
    await (curtain(evening, anna, lifted=True) if is_lifted else evening.wait(1))
    assert (bruno.wait["running"], bruno.wait["left_ms"]) == (True, bruno.wait["total_ms"])
    await curtain(evening, anna, lifted=False)
    assert bruno.wait["running"]


async def test_a_device_with_one_seat_cannot_hold_its_clock(evening):
    anna, _ = await first_turn(evening, 2)
    await curtain(evening, anna, lifted=False)
    assert anna.wait["running"]
