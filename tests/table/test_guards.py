"""A hand belongs to its seat, the table to its host, and nobody meets a dead end."""

import pytest

from tavolata.server.addresses import is_own_machine
from tavolata.table.limits import HOST_AWAY_SECONDS, WRONG_RETURN_CODES
from tests.support.evening import refused
from tests.support.phone import Phone


async def test_a_device_gets_no_rivals_seat_by_any_chain_of_moves(evening):
    anna, bruno, _ = await evening.game(3, bots=1)
    rival, bots = bruno.seat_id, anna.room["seats"][3]["id"]
    await anna.ask("join", name="Ombra")
    shadow = anna.you["people"][1]
    with refused("other_hand"):
        await anna.ask("claim", person=bruno.person)
    steps = [("pause", {}), ("place", {"person": 1, "seat": None}), ("remove", {"person": bruno.person})]
    for kind, fields in steps:
        await anna.ask(kind, **fields)
        await evening.restart(anna)
        for person in [shadow] if kind == "pause" else anna.you["people"]:
            with refused("other_hand"):
                await anna.ask("place", person=person, seat=rival)
    await anna.ask("place", person=shadow, seat=bots)
    assert [hand["seat"] for hand in anna.game["hands"]] == [3]


async def test_a_claim_made_before_the_deal_brings_no_second_hand(evening):
    anna, bruno, carla = await evening.lobby(3)
    await carla.ask("claim", person=bruno.person)
    await anna.ask("start")
    with refused("other_hand"):
        await anna.ask("settle", claim=carla.you["claim"], approve=True)


async def test_a_stand_in_only_keeps_the_game_going(evening):
    anna, bruno, carla, dario = await evening.game(4)
    for phone in (anna, dario):
        await evening.drop(phone)
    await evening.wait(HOST_AWAY_SECONDS)
    assert (bruno.you["host"], bruno.you["stand_in"], bruno.you["return_code"]) == (True, True, None)
    second, darios = await evening.visitor(), await evening.visitor()
    await second.ask("claim", person=anna.person)
    await darios.ask("claim", person=dario.person)
    for kind, fields in [
        ("settle", {"claim": second.you["claim"], "approve": True}),
        ("pass_host", {"person": bruno.person}),
        ("remove", {"person": anna.person}),
        ("edit", {"person": anna.person, "name": "X"}),
        ("place", {"person": anna.person, "seat": None}),
        ("set_bot", {"seat": carla.seat_id, "level": "easy"}),
        ("configure", {"locked": True}),
        ("end", {"what": "game"}),
    ]:
        with refused("stand_in"):
            await bruno.ask(kind, **fields)
    await bruno.ask("settle", claim=darios.you["claim"], approve=True)
    await bruno.ask("set_bot", seat=anna.seat_id, level="easy")
    await bruno.ask("pause")
    await bruno.ask("resume")
    await bruno.ask("end", what="round")
    await evening.settle()
    assert (darios.seat, second.you["people"]) == (3, [])


async def test_the_return_code_brings_the_host_back_and_cannot_be_guessed(evening):
    anna, bruno = await evening.game(2)
    code = anna.you["return_code"]
    assert code not in str(bruno.heard)
    await evening.restart(bruno)
    other = await evening.visitor()
    for person, typed in [(bruno.person, code), *[(anna.person, "è no")] * (WRONG_RETURN_CODES - 1)]:
        with refused("wrong_return_code"):
            await other.ask("claim", person=person, code=typed)
    with refused("too_many_wrong_codes"):
        await other.ask("claim", person=anna.person, code=code)
    await evening.wait(60)
    await other.ask("claim", person=anna.person, code=code.lower().replace("-", " "))
    assert (other.you["host"], other.you["return_code"], other.seat) == (True, code, 0)


async def test_the_servers_own_machine_brings_an_absent_host_back(evening):
    (anna,) = await evening.lobby(1)
    laptop = await evening.visitor()
    await laptop.ask("claim", person=anna.person)
    await evening.drop(anna)
    proxied = await Phone(evening.code).connect(evening.port, additional_headers={"X-Forwarded-For": "127.0.0.1"})
    await proxied.ask("claim", person=anna.person)
    assert (laptop.you["host"], proxied.you["host"]) == (False, False)
    await laptop.ask("claim", person=anna.person)
    assert laptop.you["host"]


@pytest.mark.parametrize(
    ("peer", "host", "public_url", "is_own"),
    [
        ("::1", "[::1]:8000", None, True),
        ("127.0.0.1", "LOCALHOST", None, True),
        ("192.168.1.7", "localhost", None, False),
        ("127.0.0.1", "games.example.org", None, False),
        ("127.0.0.1", "localhost", "https://games.example.org", False),
    ],
)
def test_the_own_machine_is_loopback_at_both_ends(peer, host, public_url, is_own):
    assert is_own_machine(peer, host, (), public_url) is is_own


async def test_after_a_removal_a_new_screen_needs_the_host(evening):
    anna, bruno = await evening.game(2)
    await anna.ask("remove", person=bruno.person)
    await evening.restart(anna, bruno)
    with refused("removed"):
        await bruno.ask("watch")
    tv = await evening.screen()
    assert (tv.game, tv.room["claims"], tv.room["screen_requests"]) == (None, [], [{"id": tv.you["claim"]}])
    await anna.ask("settle", claim=tv.you["claim"], approve=True)
    await evening.settle()
    assert (tv.board, tv.room["screens"]) == (anna.board, [{"id": 1, "present": True}])


async def test_a_removed_screen_sees_no_more(evening):
    anna, _ = await evening.game(2)
    tv = await evening.screen()
    await anna.ask("remove_screen", screen=1)
    await tv.ask("watch")
    assert (tv.game, tv.you["screen"], tv.room["screens"]) == (None, False, [])
    with refused("no_such_screen"):
        await anna.ask("remove_screen", screen=1)


async def test_whoever_opened_the_table_hosts_it_though_a_guest_came_first_and_locked_it(evening):
    invitation = (await evening.http.post("/api/tables")).json()
    evening.code = invitation["code"]
    assert "token" not in (await evening.http.get(f"/api/tables/{evening.code}")).json()
    guest = await evening.join("Bruno")
    await guest.ask("configure", locked=True)
    opener = await evening.visitor(invitation["token"])
    await opener.ask("join", name="Anna")
    await guest.ask("join", name="Nonna")
    assert (opener.you["host"], guest.you["host"], len(guest.you["people"])) == (True, False, 2)


async def test_the_role_is_not_passed_to_somebody_away(evening):
    anna, bruno = await evening.lobby(2)
    await evening.drop(bruno)
    with refused("person_away"):
        await anna.ask("pass_host", person=bruno.person)


async def test_leaving_out_every_list_is_the_rooms_problem(evening):
    anna, _ = await evening.lobby(2)
    lists = (await evening.http.get("/api/lists?lang=it")).json()
    await anna.ask("set_options", game="cracklist", options={"left_out": [entry["id"] for entry in lists]})
    assert anna.room["problem"]["code"] == "too_few_lists"
