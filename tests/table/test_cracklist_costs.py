"""What Crack List needs of a live table: drafts at the bell, agreement among people, and a memory of lists."""

import pytest

from tavolata import referee
from tests.browser.cracklist_deals import dealt
from tests.support.evening import refused


async def draft(phone, **move):
    message = {"type": "draft", "person": phone.person, "text": "", "decision": phone.wait["decision"]}
    await phone.send({**message, "move": move or None})
    await phone.catch_up()


async def test_the_draft_that_is_played_at_the_bell_is_no_missed_turn(evening):
    anna, bruno = await dealt(evening, "C A", "B B")
    await draft(anna, type="answer", text="cat")
    assert not bruno.news("answer_stood")
    await evening.wait(25)
    assert (anna.hand["cards"], anna.wait["seats"]) == (["A"], [1])
    assert not anna.news("failed")


@pytest.mark.parametrize("last", [{}, {"type": "answer", "text": "zebra"}, {"type": "discard", "card": "STOP"}])
async def test_only_the_last_draft_counts_and_one_that_cannot_be_played_times_out(evening, last):
    anna, _ = await dealt(evening, "C STOP", "B B")
    await draft(anna, type="answer", text="cat")
    await draft(anna, **last)
    await evening.wait(25)
    assert anna.news("failed")[0]["why"] == "late"


async def test_a_draft_is_no_move_of_a_later_turn(evening):
    anna, bruno = await dealt(evening, "C A", "B B")
    await draft(anna, type="answer", text="cat")
    await anna.move("pass")
    await evening.settle()
    await bruno.move("answer", text="bear")
    await evening.wait(25)
    assert anna.news("failed")[-1]["why"] == "late"


@pytest.mark.parametrize("targets", [[0], [9], [1, 1, 1, 1]])
async def test_a_drafted_penalty_that_breaks_the_rules_is_defaulted(evening, targets):
    anna, *_ = await dealt(evening, "Z A", "B B", "C")
    await anna.move("answer", text="zebra")
    await draft(anna, type="penalise", targets=targets)
    await evening.wait(20)
    assert anna.board["counts"] == [1, 2, 4]


async def test_a_list_is_dropped_at_no_cost_once_all_the_people_agree(evening):
    anna, bruno = await dealt(evening, "A A", "B B", "C C", bots=1)
    await bruno.move("drop_list")
    with refused("already_answered"):
        await bruno.move("drop_list")
    await bruno.move("drop_list", agree=False)
    await anna.move("drop_list")
    assert (anna.board["dropping"], anna.wait["kind"]) == ([0], "turn")
    await bruno.move("drop_list")
    await evening.settle()
    await anna.move("choose", index=0)
    assert anna.board["topic"]["id"] != "animals"
    assert (anna.board["counts"], anna.board["dropping"], anna.wait["seats"]) == ([2, 2, 2], [], [0])


async def test_somebody_long_gone_does_not_keep_a_list_alive(evening):
    anna, bruno = await dealt(evening, "A A", "B B", seconds=None)
    await anna.move("drop_list")
    await evening.drop(bruno)
    await evening.wait(300)
    await anna.move("drop_list")
    assert anna.news("list_dropped") == [{"type": "list_dropped", "agreed": True}]


async def test_rematches_repeat_no_list_until_all_are_played_even_through_a_restart(evening):
    ids = [info.id for info in referee.catalogue("it")]
    anna, bruno = await evening.game(2, left_out=ids[7:])
    played = []
    for match in range(14):
        await anna.move("choose", index=0)
        played.append(anna.board["topic"]["id"])
        await anna.ask("end", what="game")
        if match == 4:
            await evening.restart(anna, bruno)
        await anna.ask("start")
    assert sorted(played[:7]) == sorted(played[7:]) == sorted(ids[:7])
    assert played[6] != played[7]
