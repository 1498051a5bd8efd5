from tests.support.evening import refused


async def teams_of_two(evening):
    phones = await evening.lobby(4)
    host = phones[0]
    await host.ask("teams", count=2)
    await host.ask("configure", starter=host.seat_id)
    await host.ask("start")
    await evening.settle()
    return phones


async def test_cq44_teammates_share_a_hand_and_the_first_submission_counts(evening):
    anna, bruno, carla, dario = await teams_of_two(evening)
    assert [seat["name"] for seat in anna.room["seats"]] == ["Anna + Carla", "Bruno + Dario"]
    assert (anna.game["hands"], bruno.game["hands"]) == (carla.game["hands"], dario.game["hands"])
    second = anna.board["stage"]["offer"][1]
    await carla.move("choose", index=1)
    with refused("stale"):
        await anna.move("choose", index=0)
    assert anna.board["topic"] == second


async def test_a_draft_reaches_teammates_alone_and_a_reaction_everybody_who_has_joined(evening):
    anna, bruno, carla, _ = await teams_of_two(evening)
    tv, visitor = await evening.screen(), await evening.visitor()
    await anna.send({"type": "draft", "person": anna.person, "text": "orni", "card": "O"})
    await anna.send({"type": "react", "person": anna.person, "emoji": "👏"})
    await evening.settle()

    def fleeting(phone):
        return [message["type"] for message in phone.heard if message["type"] in ("drafted", "reaction")]

    heard = [fleeting(phone) for phone in (carla, anna, bruno, tv, visitor)]
    assert heard == [["drafted", "reaction"], ["reaction"], ["reaction"], ["reaction"], []]
    await bruno.send({"type": "draft", "person": anna.person, "text": "falso"})
    assert (await bruno.next("error"))["code"] == "not_your_seat"


async def test_newcomers_join_the_smallest_team_and_anybody_may_change_sides_in_the_lobby(evening):
    anna, bruno, _ = await evening.lobby(3)
    await anna.ask("teams", count=2)
    dario = await evening.join("Dario")
    assert dario.seat == bruno.seat
    await dario.ask("place", person=dario.person, seat=anna.seat_id)
    assert dario.seat == 0
    await anna.ask("teams", count=None)
    assert [len(seat["people"]) for seat in anna.room["seats"]] == [1] * 4


async def test_nobody_changes_sides_or_sits_in_by_themselves_during_a_game(evening):
    anna, bruno, _, _ = await teams_of_two(evening)
    with refused("in_game"):
        await bruno.ask("place", person=bruno.person, seat=anna.seat_id)
    late = await evening.join("Tardi")
    with refused("not_host"):
        await late.ask("place", person=late.person, seat=anna.seat_id)
    await anna.ask("place", person=late.person, seat=anna.seat_id)
    await evening.settle()
    assert late.hand == anna.hand


async def test_a_team_plays_on_when_one_of_it_leaves(evening):
    anna, bruno, _, _ = await teams_of_two(evening)
    await bruno.ask("remove", person=bruno.person)
    await evening.settle()
    assert (anna.room["seats"][1]["name"], anna.room["seats"][1]["bot"]) == ("Dario", None)
