from tests.support.evening import refused
from tests.support.playing import play

HOSTS_OWN = [
    ("add_bot", {}),
    ("order", {"seats": [2, 1, 3]}),
    ("teams", {"count": 2}),
    ("configure", {"locked": True}),
    ("set_options", {"game": "cracklist", "options": {}}),
    ("set_lists", {"lists": []}),
    ("pass_host", {"person": 2}),
    ("remove", {"person": 3}),
    ("edit", {"person": 3, "name": "X"}),
    ("place", {"person": 3, "seat": None}),
    ("set_bot", {"seat": 3, "level": "easy"}),
    ("start", {}),
    ("lobby", {}),
    ("pause", {}),
    ("end", {"what": "game"}),
]


async def test_only_the_host_has_the_hosts_powers(evening):
    anna, bruno, _ = await evening.lobby(3)
    others = [bruno, await evening.join("Guarda", spectate=True), await evening.screen(), await evening.visitor()]
    await evening.settle()
    seq = anna.seq
    for phone in others:
        for kind, fields in HOSTS_OWN:
            with refused("not_host"):
                await phone.ask(kind, **fields)
    await evening.settle()
    assert anna.seq == seq


async def test_the_host_orders_the_seats_and_names_who_starts(evening):
    anna, bruno, carla = await evening.lobby(3)
    with refused("seats_changed"):
        await anna.ask("order", seats=[carla.seat_id, anna.seat_id, anna.seat_id])
    await anna.ask("configure", starter=bruno.seat_id)
    await anna.ask("order", seats=[carla.seat_id, anna.seat_id, bruno.seat_id])
    await anna.ask("start")
    assert [seat["name"] for seat in anna.room["seats"]] == ["Carla", "Anna", "Bruno"]
    assert anna.wait["seats"] == [2]


async def test_the_lobby_says_why_it_cannot_start(evening):
    (anna,) = await evening.lobby(1)
    assert anna.room["problem"]["code"] == "too_few_seats"
    for _ in range(7):
        await anna.ask("add_bot")
    await anna.ask("set_options", game="cracklist", options={"levels": []})
    assert anna.room["problem"]["code"] == "too_few_lists"
    await anna.ask("configure", game="gnammotti")
    with refused("too_many_seats"):
        await anna.ask("start")
    for seat in anna.room["seats"][-2:]:
        await anna.ask("set_bot", seat=seat["id"], level=None)
    assert anna.room["problem"] is None


async def test_bad_options_and_lists_name_their_cause(evening):
    (anna,) = await evening.lobby(1)
    with refused("bad_options") as caught:
        await anna.ask("set_options", game="cracklist", options={"seconds": 0})
    assert "seconds" in caught.value.message
    with refused("no_such_game"):
        await anna.ask("set_options", game="scopa", options={})
    with refused("lists_too_many_lists"):
        await anna.ask("set_lists", lists=[{"title": f"Lista {number}"} for number in range(501)])


async def test_the_hosts_lists_are_dealt_first_and_judged_by_their_answers(evening):
    anna, _ = await evening.lobby(2)
    await anna.ask("set_lists", lists=[{"title": "Cugini", "answers": ["Aldo", "Berta"]}])
    await anna.ask("set_options", game="cracklist", options={"cards": {"A": 30}})
    await anna.ask("configure", starter=anna.seat_id)
    await anna.ask("start")
    assert anna.room["lists"] == [{"title": "Cugini", "answers": 2}]
    await anna.move("choose", index=[topic["title"] for topic in anna.board["stage"]["offer"]].index("Cugini"))
    await anna.move("answer", card="A", text="aldo")
    assert anna.news("answer_stood")[0]["how"] == "referee"


async def test_seats_and_options_stay_as_they_are_during_a_game(evening):
    anna, _, _ = await evening.game(3)
    for kind, fields in [*HOSTS_OWN[:3], *HOSTS_OWN[4:6], ("configure", {"language": "en"}), ("start", {})]:
        with refused("in_game"):
            await anna.ask(kind, **fields)


async def test_the_role_can_be_passed_on(evening):
    anna, bruno = await evening.lobby(2)
    await anna.ask("pass_host", person=bruno.person)
    with refused("not_host"):
        await anna.ask("start")
    await bruno.ask("start")


async def test_a_pause_stops_the_clock_and_the_moves_until_the_host_resumes(evening):
    anna, bruno = await evening.game(2)
    await evening.wait(8)
    await anna.ask("pause")
    await evening.wait(600)
    with refused("paused"):
        await anna.move("choose", index=0)
    with refused("not_host"):
        await bruno.ask("resume")
    await anna.ask("resume")
    assert (anna.wait["kind"], anna.wait["left_ms"], anna.wait["running"]) == ("choose", 12_000, True)


async def test_the_host_ends_a_round_with_no_winner(evening):
    anna, _ = await evening.game(2)
    await anna.ask("end", what="round")
    assert (anna.board["stage"]["type"], anna.board["wins"]) == ("interval", [0, 0])


async def test_a_rematch_resets_the_game_and_keeps_the_evenings_score(evening):
    anna, bruno = phones = await evening.game(2, bots=1, rounds=1)
    await play(evening, phones)
    (winner,) = anna.game["outcome"]["winners"]
    score = [int(seat == winner) for seat in range(3)]
    assert anna.room["phase"] == "over"
    await anna.ask("start")
    assert (anna.game["number"], anna.board["wins"], anna.board["said"]) == (2, [0, 0, 0], [])
    assert [seat["wins"] for seat in anna.room["seats"]] == score
    await anna.ask("end", what="game")
    await anna.ask("lobby")
    await anna.ask("configure", game="gnammotti")
    await anna.ask("set_options", game="gnammotti", options={"split": 1})
    await anna.ask("start")
    await evening.settle()
    await play(evening, phones)
    outcome = bruno.game["outcome"]
    won = outcome["winners"] if outcome["reason"] == "won" else []
    await evening.restart(bruno)
    assert [seat["wins"] for seat in bruno.room["seats"]] == [wins + (seat in won) for seat, wins in enumerate(score)]
