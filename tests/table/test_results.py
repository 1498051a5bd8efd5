"""A result is a fact of the log, and a clock is each person's own."""

import pytest

from tests.support.playing import answer_unknown, first_turn, play, vote_under_way


async def test_the_result_outlives_a_rename_the_winners_leaving_and_a_restart(evening):
    phones = await evening.game(2, rounds=1)
    await play(evening, phones)
    (place,) = phones[0].game["outcome"]["winners"]
    winner, loser, players = phones[place], phones[1 - place], phones[0].game["players"]
    assert [player["people"][0]["name"] for player in players] == ["Anna", "Bruno"]
    await loser.ask("edit", person=loser.person, name="Zeno")
    await winner.ask("remove", person=winner.person)
    await evening.restart(loser)
    assert loser.game["players"] == players
    scores = [(score["name"], score["wins"], score["left"]) for score in loser.room["scores"]]
    assert scores == [(players[place]["name"], 1, True), (players[1 - place]["name"], 0, False)]
    for path in ("games/1", "games/1/replay"):
        assert (await evening.http.get(f"/api/tables/{evening.code}/{path}")).json()["seats"] == players


@pytest.mark.parametrize("game", ["cracklist", "gnammotti"])
async def test_a_stopped_game_adds_no_win_and_names_the_bots_that_finished(evening, game):
    anna, bruno, carla = await evening.game(3, game)
    await play(evening, [anna, bruno, carla], 8)
    await bruno.ask("set_bot", seat=bruno.seat_id, level="easy")
    await carla.ask("remove", person=carla.person)
    await anna.ask("end", what="game")
    players = [(player["name"], player["bot"], len(player["people"])) for player in anna.game["players"]]
    assert players == [("Anna", None, 1), ("Bruno", "easy", 1), ("Pepe", "normal", 0)]
    assert (anna.game["outcome"]["winners"], [score["wins"] for score in anna.room["scores"]]) == ([], [0, 0, 0])


async def test_a_clock_that_runs_out_is_named_live_and_in_the_replay(evening):
    anna, _ = await evening.game(2, "gnammotti")
    await evening.wait(15)
    assert anna.game["timed_out"] == [0]
    await anna.ask("end", what="game")
    frames = (await evening.http.get(f"/api/tables/{evening.code}/games/1/replay")).json()["frames"]
    assert [frame["timed_out"] for frame in frames] == [[], [0], []]


async def test_two_voters_on_one_device_each_get_a_whole_clock(evening):
    anna, bruno, carla = await evening.lobby(3)
    await carla.ask("join", name="Nonna")
    await anna.ask("set_lists", lists=[{"title": title} for title in ("Uno", "Due", "Tre")])
    await anna.ask("set_options", game="cracklist", options={"levels": [], "cards": {"A": 30, "B": 30}})
    await anna.ask("configure", starter=anna.seat_id)
    await anna.ask("start")
    await anna.move("choose", index=0)
    await answer_unknown(evening, anna)
    await bruno.move("challenge")
    await evening.wait(30)
    await carla.move("vote", seat=2, ballot="no")
    assert (3 in carla.wait["seats"], carla.wait["left_ms"]) == (True, 45_000)


async def test_a_vote_from_another_device_leaves_the_clock_alone(evening):
    _, bruno, _ = await vote_under_way(evening, 3)
    await evening.wait(30)
    await bruno.move("vote", ballot="no")
    assert bruno.wait["left_ms"] == 15_000


async def test_two_eaters_on_one_device_run_out_one_at_a_time(evening):
    (anna,) = await evening.lobby(1, "gnammotti")
    for name in ("Nonna", "Nonno"):
        await anna.ask("join", name=name)
    await anna.ask("start")
    while len(seats := anna.wait["seats"]) < 2:
        if anna.wait["kind"] == "pick":
            await anna.move("pick", seat=seats[0], position=0)
        else:
            await evening.wait(25)
    await evening.wait(25)
    assert (anna.game["timed_out"], anna.wait["seats"], anna.wait["left_ms"]) == (seats[:1], seats[1:], 25_000)


async def test_the_pause_names_who_paused(evening):
    anna, bruno = await first_turn(evening, 2)
    await anna.ask("pause")
    await anna.ask("pass_host", person=bruno.person)
    await evening.restart(bruno)
    assert bruno.room["paused_by"] == "Anna"
    await bruno.ask("resume")
    assert bruno.room["paused_by"] is None
