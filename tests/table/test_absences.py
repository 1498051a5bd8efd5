"""No table waits for good on somebody who has left."""

import pytest

from tavolata.table.limits import ABANDONED_SECONDS, AWAY_SECONDS, HOST_AWAY_SECONDS, LONG_GONE_SECONDS
from tests.support.evening import refused
from tests.support.playing import answer_unknown, first_turn, play, vote_under_way

both_games = pytest.mark.parametrize("game", ["cracklist", "gnammotti"])


async def test_the_others_play_on_and_the_host_returns_to_the_same_hand(evening):
    anna, bruno, carla = await first_turn(evening, 3, seconds=60)
    await anna.move("pass")
    cards = anna.hand["cards"]
    await evening.drop(anna)
    assert not bruno.room["seats"][0]["present"]
    await evening.wait(30)
    await bruno.move("pass")
    await evening.wait(30)
    assert (carla.wait["seats"], bruno.you["host"]) == ([2], True)
    await evening.back(anna)
    assert (anna.hand["cards"], anna.you["host"], bruno.you["host"]) == (cards, True, False)


@both_games
async def test_a_bot_plays_for_somebody_who_is_removed_and_goes_with_the_game(evening, game):
    anna, bruno, carla = await evening.game(3, game, **({"rounds": 1} if game == "cracklist" else {"split": 1}))
    await evening.drop(carla)
    await anna.ask("remove", person=carla.person)
    await evening.settle()
    assert (anna.room["seats"][2]["bot"], anna.room["seats"][2]["people"]) == ("normal", [])
    await play(evening, [anna, bruno])
    assert anna.room["phase"] == "over"
    await anna.ask("start")
    assert len(anna.room["seats"]) == 2


async def test_a_seat_goes_to_a_bot_and_back(evening):
    anna, bruno = await first_turn(evening, 2)
    await anna.move("pass")
    await anna.ask("set_bot", seat=bruno.seat_id, level="easy")
    await evening.settle()
    with refused("bot_playing"):
        await bruno.move("pass")
    await bruno.ask("set_bot", seat=bruno.seat_id, level=None)
    await evening.wait(10)
    assert (bruno.wait["kind"], bruno.wait["seats"]) == ("turn", [1])
    await anna.ask("set_bot", seat=bruno.seat_id, level="easy")
    await evening.wait(4)
    assert bruno.wait["seats"] == [0]


async def test_a_voter_who_has_just_left_keeps_the_votes_whole_clock(evening):
    anna, bruno, carla = await vote_under_way(evening, 3)
    await bruno.move("vote", ballot="no")
    await evening.drop(carla)
    await evening.wait(44)
    await evening.back(carla)
    await carla.move("vote", ballot="no")
    await evening.settle()
    assert anna.news("vote_closed")[0]["no"] == 2


@pytest.mark.parametrize(("gone", "jury"), [(LONG_GONE_SECONDS - 1, [1, 2]), (LONG_GONE_SECONDS, [1])])
async def test_a_challenge_window_skips_only_who_was_long_gone_when_it_began(evening, gone, jury):
    anna, _, carla = await first_turn(evening, 3, seconds=None)
    await evening.drop(carla)
    await evening.wait(gone)
    await answer_unknown(evening, anna)
    await evening.wait(4)
    assert (anna.wait["kind"], anna.wait["seats"]) == ("window", jury)


async def test_a_vote_closes_at_once_when_its_last_voter_leaves(evening):
    anna, bruno, carla = await vote_under_way(evening, 3)
    await bruno.move("vote", ballot="yes")
    await carla.ask("remove", person=carla.person)
    await evening.settle()
    assert anna.news("vote_closed")[0]["stands"] is True


async def test_a_reload_costs_no_vote(evening):
    anna, bruno = await first_turn(evening, 2)
    await evening.drop(bruno)
    await answer_unknown(evening, anna)
    await evening.wait(2)
    await evening.back(bruno)
    assert bruno.hand["can"] == ["accept", "challenge"]


async def test_another_player_hosts_when_the_creator_drops(evening):
    await evening.open_table()
    anna, _ = await evening.join("Anna"), await evening.join("Guarda", spectate=True)
    bruno = await evening.join("Bruno")
    await evening.drop(anna)
    await evening.wait(HOST_AWAY_SECONDS - 1)
    assert not bruno.you["host"]
    await evening.wait(1)
    await bruno.ask("start")


async def test_the_role_passes_at_once_when_the_creator_leaves(evening):
    anna, bruno, carla, _ = await evening.lobby(4)
    await evening.drop(bruno)
    await anna.ask("remove", person=anna.person)
    await carla.ask("start")
    assert carla.room["host"] == carla.person


async def test_the_deadline_gives_out_the_penalties_of_a_player_who_dropped(evening):
    anna, bruno, carla = await first_turn(evening, 3, cards={"Q": 30, "X": 30})
    await answer_unknown(evening, anna)
    for phone in (bruno, carla):
        await phone.move("accept")
    await evening.drop(anna)
    assert bruno.wait["kind"] == "penalise"
    await evening.wait(20)
    assert (bruno.board["counts"], bruno.wait["seats"]) == ([7, 11, 8], [1])


async def test_the_deadline_chooses_the_list_of_a_player_who_dropped(evening):
    anna, bruno = await evening.game(2)
    await evening.drop(anna)
    first = bruno.board["stage"]["offer"][0]
    await evening.wait(20)
    assert bruno.board["topic"] == first


@pytest.mark.parametrize(("game", "options"), [("cracklist", {"seconds": None}), ("gnammotti", {"pick_seconds": None})])
async def test_a_game_with_no_clock_waits_for_whoever_is_there_but_not_for_who_is_gone(evening, game, options):
    anna, bruno = await evening.game(2, game, **options)
    decision = bruno.wait["decision"]
    await evening.wait(3600)
    await evening.drop(anna)
    await evening.wait(AWAY_SECONDS)
    assert (bruno.wait["decision"], bruno.wait["left_ms"]) == (decision, ABANDONED_SECONDS * 1000)
    await evening.back(anna)
    assert bruno.wait["left_ms"] is None
    await evening.drop(anna)
    await evening.wait(AWAY_SECONDS + ABANDONED_SECONDS)
    assert bruno.wait["decision"] > decision


async def test_cq45_two_missed_turns_bring_the_offer_of_a_bot_and_a_move_withdraws_it(evening):
    anna, bruno = await first_turn(evening, 2)
    await evening.wait(25)
    await bruno.move("pass")
    assert (bruno.wait["kind"], bruno.room["seats"][0]["offer_bot"]) == ("choose", False)
    await evening.wait(20)
    assert [seat["offer_bot"] for seat in bruno.room["seats"]] == [True, False]
    await anna.move("pass")
    assert not anna.room["seats"][0]["offer_bot"]


@both_games
async def test_cq45_nothing_moves_while_no_player_is_there(evening, game):
    (anna,) = await evening.game(1, game, bots=2)
    tv = await evening.screen()
    await evening.wait(3)
    await evening.drop(anna)
    seq, left = tv.seq, tv.wait["left_ms"]
    await evening.wait(200)
    assert (tv.seq, tv.wait["running"]) == (seq, False)
    await evening.back(anna)
    assert (anna.wait["left_ms"], anna.wait["running"]) == (left, True)


@both_games
async def test_cq46_a_table_where_nobody_moves_pauses_until_any_player_wakes_it(evening, game):
    anna, bruno = await evening.game(2, game)
    await evening.wait(3600)
    assert (anna.room["paused"], anna.wait["running"]) == ("idle", False)
    with refused("not_host"):
        await (await evening.screen()).ask("resume")
    await bruno.ask("resume")
    await evening.wait(30)
    assert (bruno.room["paused"], bruno.wait["running"]) == (None, True)
