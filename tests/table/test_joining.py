import pytest

from tests.support.evening import refused
from tests.support.phone import Phone


def names(phone):
    return [seat["name"] for seat in phone.room["seats"]]


async def test_the_first_to_join_is_the_host_and_everybody_gets_a_seat_and_a_face(evening):
    anna, bruno = await evening.lobby(2)
    assert (anna.you["host"], bruno.you["host"]) == (True, False)
    assert names(anna) == ["Anna", "Bruno"]
    assert len({tuple(person["avatar"]) for person in anna.room["people"]}) == 2


async def test_names_that_look_alike_are_refused(evening):
    await evening.open_table()
    luca = await evening.join("Luca")
    await luca.ask("add_bot")
    other = await evening.visitor()
    for name in ("luca ", " LUCA", "Lu\u200bca", "Lùca", "Ｌuca", "L u c a", "pepe"):
        with refused("name_taken"):
            await other.ask("join", name=name)
    await other.ask("join", name="  Luca \n B. ")
    assert names(other) == ["Luca", "Pepe", "Luca B."]


async def test_a_name_needs_something_to_see_and_must_fit(evening):
    await evening.open_table()
    phone = await evening.visitor()
    for name in ("", "   ", "\u200b\u200d", "\u3164", "\x00\x1b", "\u0301"):
        with refused("name_empty"):
            await phone.ask("join", name=name)
    with refused("name_too_long"):
        await phone.ask("join", name="x" * 21)
    for name in ("👩\u200d🍳", "李", "<b>\u202eZia</b>"):
        await phone.ask("join", name=name)
    assert names(phone) == ["👩\u200d🍳", "李", "<b>Zia</b>"]


async def test_case_and_spaces_in_a_code_do_not_matter(evening):
    codes = [await evening.open_table() for _ in range(20)]
    assert not set("".join(codes)) & set("O0I1")
    typed = f"%20{evening.code[:3].lower()}-{evening.code[3:].lower()}%20"
    assert (await evening.http.get(f"/api/tables/{typed}")).json()["code"] == evening.code
    assert (await Phone(typed).connect(evening.port)).room["code"] == evening.code


async def test_eight_phones_share_an_address_and_only_the_removed_one_goes(evening):
    phones = await evening.lobby(8)
    gone = phones.pop(3)
    await phones[0].ask("remove", person=gone.person)
    await phones[0].ask("start")
    await evening.settle()
    assert (gone.you["people"], gone.game) == ([], None)
    assert [len(phone.hand["cards"]) for phone in phones] == [8] * 7


async def test_a_person_takes_a_bots_seat_at_a_full_table(evening):
    (host,) = await evening.lobby(1, "gnammotti")
    for _ in range(5):
        await host.ask("add_bot")
    with refused("seats_full"):
        await host.ask("add_bot")
    await evening.join("Bruno")
    assert [seat["bot"] for seat in host.room["seats"]] == [None, *["normal"] * 4, None]


async def test_32_people_play_in_8_teams_and_the_next_one_watches(evening):
    await evening.open_table()
    phone = await evening.visitor()
    for number in range(33):
        await phone.ask("join", name=f"Ospite {number}")
    assert [len(seat["people"]) for seat in phone.room["seats"]] == [1] * 8
    assert all(person["plays"] for person in phone.room["people"])
    await phone.ask("teams", count=8)
    assert [len(seat["people"]) for seat in phone.room["seats"]] == [4] * 8
    for number in range(33, 64):
        await phone.ask("join", name=f"Ospite {number}", spectate=True)
    with refused("room_full"):
        await phone.ask("join", name="Uno di troppo")


async def test_a_locked_table_lets_nobody_new_in_but_its_own_come_back(evening):
    anna, bruno = await evening.game(2)
    tv = await evening.screen()
    await anna.ask("configure", locked=True)
    stranger = await evening.visitor()
    with refused("locked"):
        await stranger.ask("join", name="Zeno")
    with refused("locked"):
        await stranger.ask("watch")
    assert stranger.game is None
    await evening.restart(bruno, tv)
    assert bruno.hand["cards"]
    assert tv.board == bruno.board


@pytest.mark.parametrize("game", ["cracklist", "gnammotti"])
async def test_a_latecomer_watches_and_sits_down_at_the_next_game_while_a_spectator_stays_one(evening, game):
    host, _ = await evening.game(2, game)
    late, spectator = await evening.join("Tardi"), await evening.join("Guarda", spectate=True)
    assert (late.board, late.game["hands"]) == (host.board, [])
    await host.ask("end", what="game")
    await host.ask("start")
    await evening.settle()
    assert names(host) == ["Anna", "Bruno", "Tardi"]
    assert (len(late.game["hands"]), spectator.game["hands"]) == (1, [])


async def test_one_device_holds_the_hands_of_all_its_people(evening):
    anna, bruno = await evening.lobby(2)
    await bruno.ask("join", name="Nonna")
    await anna.ask("start")
    await evening.settle()
    assert [[hand["seat"] for hand in phone.game["hands"]] for phone in (anna, bruno)] == [[0], [1, 2]]


async def test_people_change_their_own_name_and_creature(evening):
    anna, bruno = await evening.lobby(2)
    await bruno.ask("edit", person=bruno.person, name="BRUNO", avatar=[3, 7, 15])
    assert (bruno.room["seats"][1]["name"], bruno.room["seats"][1]["avatar"]) == ("BRUNO", [3, 7, 15])
    with refused("name_taken"):
        await bruno.ask("edit", person=bruno.person, name="anna")
    with refused("not_host"):
        await bruno.ask("edit", person=anna.person, name="Befana")
