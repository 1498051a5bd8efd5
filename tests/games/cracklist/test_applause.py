"""Applause, and the answers that a match is remembered for."""

from tavolata.games.cracklist import Discard
from tavolata.games.cracklist.applause import MAX_APPLAUSE, applaud
from tests.games.cracklist.dealing import dealt


def cheer(game, number, people):
    for person in people:
        game.replay(applaud(game.state, number, person, None))


def test_the_most_applauded_answer_is_the_funniest_and_comes_before_the_hardest():
    game = dealt(hands=["A Q B", "E C"], rounds=1)
    game.answer(0, "A")
    game.answer(1, "E")
    game.answer(0, "Q")
    game.passes(1)
    game.answer(0, "B")
    assert game.board.recap.funniest is None
    cheer(game, 0, [7, 8])
    cheer(game, 3, [7, 7, 7])
    assert game.board.recap.funniest.text == "asino"
    assert [gem.text for gem in game.board.recap.gems] == ["asino", "balena", "quaglia", "elefante"]


def test_the_last_answer_of_a_round_can_be_applauded_in_the_next():
    game = dealt(hands=["A", "E C"])
    game.answer(0, "A")
    game.time_out()
    waiting = game.awaited
    cheer(game, 0, [7])
    assert (game.board.round, game.said, game.board.latest.fans) == (2, [], (7,))
    assert game.awaited == waiting


def test_applause_stays_with_its_answer_when_another_list_has_begun():
    game = dealt(hands=["A B C", "CRACK E"])
    game.answer(0, "A")
    game.play(1, Discard("CRACK"))
    game.time_out()
    cheer(game, 0, [7])
    assert game.said == []
    assert game.state.answers[0].fans == (7,)


def test_the_applause_for_one_answer_is_bounded():
    game = dealt(hands=["A B", "E C"])
    game.answer(0, "A")
    cheer(game, 0, range(MAX_APPLAUSE + 5))
    assert game.board.said[0].applause == MAX_APPLAUSE
