"""Which cards an answer can be played with."""

import pytest

from tests.referee.lists import are_one_answer, english, italian, ruling

FILMS = italian("Il padrino, La vita è bella, Un sacco bello, The Truman Show, Nel nome del padre, 300", words="names")


@pytest.mark.parametrize(
    ("title", "letters"),
    [("Il padrino", "IP"), ("la vita e bella", "LV"), ("Un sacco bello", "US"), ("The Truman Show", "T")],
)
def test_a_name_counts_for_its_article_or_for_the_next_word(title, letters):
    assert FILMS.judge(title).letters == tuple(letters)
    assert {ruling(FILMS, title, letter) for letter in letters} == {("valid", "listed")}


def test_a_name_is_the_same_without_its_article_and_loses_that_letter():
    assert are_one_answer(FILMS, "Il padrino", "padrino")
    assert FILMS.judge("padrino").letters == ("P",)


@pytest.mark.parametrize("answer", ["la mela", "La mela", "una mela", "le mele"])
def test_the_article_of_a_common_noun_gives_no_letter(answer):
    fruit = italian("mela")
    assert ruling(fruit, answer, "M") == ("valid", "listed")
    assert ruling(fruit, answer, answer[0]) == ("invalid", "wrong_initial")


def test_an_article_typed_with_no_apostrophe_is_still_an_article():
    animals = italian("elefante, ontra")
    assert animals.judge("lelefante").letters == ("E",)
    assert ruling(animals, "lontra") == ("unknown", "unlisted")


def test_nor_does_it_on_an_unlisted_noun():
    assert italian("mela").judge("La pera").letters == ("P",)
    assert english("apple").judge("the pear").letters == ("P",)


def test_an_article_that_is_not_the_names_own_gives_no_letter():
    assert ruling(italian("Francia", words="names"), "La Francia", "L") == ("invalid", "wrong_initial")


def test_a_preposition_is_no_article():
    assert FILMS.judge("Nel nome del padre").letters == ("N",)
    assert italian("A qualcuno piace caldo", words="names").judge("A qualcuno piace caldo").letters == ("A",)


def test_a_foreign_article_counts_in_a_foreign_title():
    assert italian("The Mask", words="names").judge("the mask").letters == ("T", "M")


def test_an_unlisted_name_may_be_offered_with_either_letter():
    assert FILMS.judge("Il sorpasso").letters == ("I", "S")


def test_a_person_counts_for_the_name_spoken_first_and_only_once():
    people = italian("Robert De Niro", words="people")
    assert are_one_answer(people, "Robert De Niro", "De Niro", "deniro robert")
    assert people.judge("Robert De Niro").letters == ("R",)
    assert people.judge("De Niro").letters == ("D",)


def test_a_shared_surname_goes_to_the_better_known():
    people = italian("Paolo Rossi, *Vasco Rossi", words="people")
    assert are_one_answer(people, "Rossi", "Vasco Rossi")
    assert not are_one_answer(people, "Paolo Rossi", "Vasco Rossi")


def test_digits_count_as_their_word():
    assert FILMS.judge("300").letters == ("T",)
    assert english("8 Mile", words="names").judge("8 mile").letters == ("E",)


def test_an_accented_initial_folds():
    assert ruling(italian("èbano"), "Èbano", "e") == ("valid", "listed")


def test_quore_is_not_a_q():
    assert ruling(italian("cuore"), "quore", "Q") == ("invalid", "wrong_initial")
