import pytest

from tests.support.evening import refused
from tests.support.playing import answer_unknown, awaited, first_turn, play, vote_under_way


async def test_the_clock_is_sent_as_time_left(evening):
    anna, _ = await first_turn(evening, 2)
    assert (anna.wait["left_ms"], anna.wait["countdown_ms"]) == (25_000, 5000)
    await evening.wait(7)
    assert (await evening.visitor(anna.token)).wait["left_ms"] == 18_000


async def test_cq6_an_answer_counts_to_the_end_of_the_countdown_and_no_later(evening):
    anna, bruno = await first_turn(evening, 2)
    await evening.wait(24.9)
    await answer_unknown(evening, anna)
    await bruno.move("accept")
    late = bruno.wait["decision"]
    await evening.wait(25)
    with refused("stale"):
        await bruno.move("pass", decision=late)
    assert (anna.board["counts"], anna.news("failed")[0]["why"]) == ([7, 9], "late")


async def test_a_double_tap_draws_one_card(evening):
    anna, _ = await first_turn(evening, 2)
    tap = {"seat": 0, "decision": anna.wait["decision"], "move": {"type": "pass"}}
    first, second = await anna.post("move", **tap), await anna.post("move", **tap)
    await anna.reply_to(first)
    with refused("stale"):
        await anna.reply_to(second)
    assert (anna.board["counts"], anna.wait["seats"]) == ([9, 8], [1])


async def test_a_request_that_is_sent_again_acts_once_even_after_a_restart(evening):
    (anna,) = await evening.lobby(1)
    request = {"type": "add_bot", "id": "same"}
    for _ in range(2):
        await anna.send(request)
        await anna.reply_to("same")
    await evening.restart(anna)
    await anna.send(request)
    await anna.reply_to("same")
    assert len(anna.room["seats"]) == 2


async def test_two_devices_may_use_the_same_id(evening):
    await evening.open_table()
    for name in ("Anna", "Bruno"):
        phone = await evening.visitor()
        await phone.send({"type": "join", "id": "1", "name": name})
        await phone.reply_to("1")
    assert len(phone.room["people"]) == 2


async def test_a_move_left_over_from_one_game_does_not_land_in_the_next(evening):
    anna, _ = await evening.game(2)
    old = anna.wait["decision"]
    await anna.ask("end", what="game")
    await anna.ask("start")
    with refused("stale"):
        await anna.move("choose", index=0, decision=old)


async def test_votes_sent_at_the_same_moment_all_count(evening):
    anna, *voters = await vote_under_way(evening, 5)
    vote = {"decision": anna.wait["decision"], "move": {"type": "vote", "ballot": "no"}}
    for phone, request in [(phone, await phone.post("move", seat=phone.seat, **vote)) for phone in voters]:
        await phone.reply_to(request)
    await evening.settle()
    assert anna.news("vote_closed")[0]["no"] == 4


async def test_eight_players_pass_on_past_an_empty_pile(evening):
    phones = await first_turn(evening, 8)
    while len(phones[0].news("failed")) < 20:
        phone = awaited(phones)
        await (phone.move("pass") if phone.wait["kind"] == "turn" else phone.move("choose", index=0))
        await evening.settle()
    assert (phones[0].board["pile"], sum(phones[0].board["counts"]), phones[0].wait["kind"]) == (0, 78, "turn")


async def test_a_refused_move_changes_nothing(evening):
    anna, bruno = await first_turn(evening, 2)
    spectator, tv = await evening.join("Guarda", spectate=True), await evening.screen()
    await evening.settle()
    before = anna.seq, anna.board, anna.hand
    forged = {"card": "A", "letter": "A", "text": "x", "canonical": "x", "verdict": "valid", "reason": "", "jury": []}
    for code, phone, kind, fields in [
        ("not_your_turn", bruno, "pass", {}),
        ("not_your_seat", bruno, "pass", {"seat": 0}),
        ("not_your_seat", spectator, "pass", {"seat": 0}),
        ("not_your_seat", tv, "pass", {"seat": 0}),
        ("card_not_held", anna, "answer", {"card": "Z", "text": "zebra"}),
        ("wrong_stage", anna, "ready", {}),
        ("bad_move", anna, "judged", forged),
        ("bad_move", anna, "time_up", {}),
        ("bad_move", anna, "answer", {"card": "A", "text": "a" * 81}),
    ]:
        with refused(code):
            await phone.move(kind, **fields)
    again = await evening.visitor(anna.token)
    assert (again.seq, again.board, again.hand) == before


async def test_an_answer_that_was_voted_in_is_valid_in_that_room_from_then_on(evening):
    anna, bruno = await first_turn(evening, 2, cards={"A": 30})
    topic = anna.board["topic"]
    word = await answer_unknown(evening, anna)
    await bruno.move("challenge")
    await bruno.move("vote", ballot="yes")
    await anna.ask("end", what="game")
    await evening.restart(anna, bruno)
    for _ in range(2):  # A list comes back only after the others.
        await anna.ask("start")
        await anna.move("choose", index=0)
        await anna.ask("end", what="game")
    await anna.ask("start")
    await anna.move("choose", index=anna.board["stage"]["offer"].index(topic))
    await anna.move("answer", card="A", text=word.upper())
    assert anna.news("answer_stood")[-1]["claim"]["reason"] == "voted_in"


@pytest.mark.parametrize(("game", "options"), [("cracklist", {"rounds": 1}), ("gnammotti", {"split": 1})])
async def test_bots_alone_play_a_game_through_for_a_host_who_watches(evening, game, options):
    await evening.open_table(game)
    host = await evening.join("Guarda", spectate=True)
    for level in ("easy", "normal", "hard"):
        await host.ask("add_bot", level=level)
    await host.ask("set_options", game=game, options=options)
    await host.ask("start")
    dealt = host.seq
    await evening.wait(0.5)
    assert host.seq == dealt, "a bot pauses before its first move"
    await evening.wait(100_000)
    assert host.game["outcome"]["reason"] in ("won", "drawn")


@pytest.mark.parametrize("game", ["cracklist", "gnammotti"])
async def test_a_device_is_sent_its_own_hand_and_nothing_else_that_is_hidden(evening, game):
    """The contract suite shows that boards, hands and news hide what they should; this, that nothing else is sent."""
    phones = await evening.game(3, game)
    watchers = [await evening.join("Guarda", spectate=True), await evening.screen()]
    visitor = await evening.visitor()
    await play(evening, phones, 15)
    await evening.restart(*phones, *watchers, visitor)
    await play(evening, phones, 15)
    match = evening.registry.tables[evening.code].state.game.match
    assert [sorted(phone.hand["cards"]) for phone in phones] == [sorted(hand) for hand in match.state.hands]

    def games(phone):
        return {message["seq"]: message["game"] for message in phone.heard if message.get("game")}

    public = games(watchers[0])
    for phone, seats in [*((phone, [phone.seat]) for phone in phones), *((phone, []) for phone in watchers)]:
        assert {message["type"] for message in phone.heard} == {"welcome", "update", "pong"}
        for seq, seen in games(phone).items():
            assert set(seen) == {"name", "number", "news", "board", "hands", "wait", "outcome", "players", "timed_out"}
            assert [hand["seat"] for hand in seen["hands"]] == seats
            assert seq not in public or seen["board"] == public[seq]["board"]
        assert not any(other.token in str(phone.heard) for other in phones if other is not phone)
    assert games(visitor) == {}
    for path in ("games/1", "games/1/replay"):
        assert (await evening.http.get(f"/api/tables/{evening.code}/{path}")).json()["code"] == "not_over"
