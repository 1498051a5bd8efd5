from itertools import islice, product

import pytest

from tavolata.referee import ListFileError, OwnList, WordList, check_lists, read_lists
from tavolata.referee.matching.inflection import Inflection


@pytest.mark.parametrize(
    ("lists", "code"),
    [
        ([OwnList("Zii", ("a",) * 5001)], "list_too_long"),
        ([OwnList("Zii", ("",) * 5000)] * 5, "too_many_answers"),
        ([OwnList("Zii")] * 501, "too_many_lists"),
    ],
)
def test_repeats_count_towards_the_limits_of_parsed_lists(lists, code):
    with pytest.raises(ListFileError) as caught:
        check_lists(lists)
    assert caught.value.code == code


def test_repeats_in_a_file_do_not_count():
    assert read_lists(b"Zii:\n" + b"Pino\n" * 5001) == [OwnList("Zii", ("Pino",))]


def test_a_file_of_endless_repeats_is_refused_before_its_layouts_are_tried():
    with pytest.raises(ListFileError) as caught:
        read_lists(b"a\n" * 80_001)
    assert caught.value.code == "too_many_answers"


def test_answers_that_differ_only_in_their_endings_are_not_all_compared(monkeypatch):
    compared = []
    monkeypatch.setattr(Inflection, "is_form", lambda *arguments: compared.append(arguments))
    answers = [" ".join(words) for words in islice(product(["gatto", "gatti", "gatta", "gatte"], repeat=5), 500)]
    assert WordList.from_answers("it", "Gatti", answers).answer_count == 500
    assert 0 < len(compared) <= 12 * 500


def test_answers_that_outgrow_the_index_are_left_to_the_players():
    answers = [f"La 1 di 1 {number} " + "888888 " * 8 for number in range(100)]
    words = WordList.from_answers("it", "Numeri", answers)
    assert words.judge(answers[0]).verdict == "valid"
    assert words.judge(answers[-1]).verdict == "unknown"


def test_a_long_list_of_ordinary_titles_is_indexed_whole_and_forgives_a_typo():
    answers = [f"Il signore degli anelli {''.join(end)}" for end in product("bcdfgmnprt", repeat=3)]
    words = WordList.from_answers("it", "Film", answers)
    assert {words.judge(answer).reason for answer in answers} == {"listed"}
    plain = WordList.from_answers(
        "it", "Cose", [*("c" + "".join(end) for end in product("abcdfgmnp", repeat=3)), "cucchiaio"]
    )
    assert plain.judge("cuchiaio").reason == "typo"


def test_an_answer_is_searched_for_once_however_many_cards_it_is_tried_with(monkeypatch):
    searched = []
    monkeypatch.setattr("tavolata.referee.matching.nearby.typo", lambda index, reading: searched.append(reading))
    words = WordList.from_answers("it", "Pesce", ["trota"])
    assert [words.judge("pesce trota", card).verdict for card in "TPA"] == ["valid", "unknown", "invalid"]
    assert searched == [("pesce", "trota")]
