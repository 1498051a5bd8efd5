"""Typos, and answers that say more than the list does."""

import pytest

from tavolata.referee import load_list
from tests.referee.lists import are_one_answer, english, italian, ruling

ANIMALS = italian("cane, tacchino, ippopotamo, coccodrillo, rana, cavallo, gallina", words="beings", title="Animali")


@pytest.mark.parametrize("typed", ["ipopotamo", "ippopottamo", "ippopotsmo", "ippoptoamo", "ipopotami"])
def test_one_typo_in_a_longer_word_is_forgiven(typed):
    assert ruling(ANIMALS, typed) == ("valid", "typo")
    assert are_one_answer(ANIMALS, typed, "ippopotamo")


@pytest.mark.parametrize(("typed", "meant"), [("brocolli", "broccoli"), ("elefant", "elephant"), ("cheeta", "cheetah")])
def test_a_common_misspelling_is_forgiven_and_shown_corrected(typed, meant):
    assert english("broccoli, elephant, cheetah").judge(typed).spelling == meant


@pytest.mark.parametrize(
    ("typed", "why"),
    [("ipopotsmo", "two typos"), ("rqna", "a short word"), ("goccodrillo", "the initial"), ("facchino", "the initial")],
)
def test_other_slips_are_left_to_the_table(typed, why):
    assert ANIMALS.judge(typed).verdict == "unknown", why


@pytest.mark.parametrize(
    ("listed", "real"), [("cavallo", "cavillo"), ("capello", "cappello"), ("tacchino", "taccuino")]
)
def test_a_real_word_is_never_corrected(listed, real):
    assert ruling(italian(listed), real) == ("unknown", "unlisted")


def test_a_letter_dropped_from_a_long_word_is_forgiven_though_many_drop_it():
    assert ruling(english("sapphire"), "saphire") == ("valid", "typo")


def test_a_slip_in_a_long_title_is_forgiven_even_if_it_makes_a_word():
    assert ruling(italian("Harry Potter", words="names"), "Harry poter") == ("valid", "typo")


@pytest.mark.parametrize("typed", ["cane da caccia", "cani neri", "un cane selvatico africano"])
def test_a_kind_of_a_listed_thing_is_that_thing(typed):
    assert are_one_answer(ANIMALS, typed, "cane")


def test_a_kind_of_a_thing_already_said_goes_to_the_table_instead_of_being_a_repeat():
    judgement = ANIMALS.judge("cane da caccia", "C", said={"cane"})
    assert judgement.verdict == "unknown"
    assert judgement.canonical != "cane"


def test_a_dish_may_be_made_of_another_answer():
    assert are_one_answer(italian("torta, pera"), "torta di pere", "torta")


@pytest.mark.parametrize(
    ("words", "phrase"), [(italian("piede"), "piede di porco"), (ANIMALS, "cane da qzzz"), (english("dog"), "hot dog")]
)
def test_a_phrase_that_names_another_thing_is_left_to_the_table(words, phrase):
    assert words.judge(phrase).verdict == "unknown"


@pytest.mark.parametrize(
    ("lang", "phrase", "plain"),
    [
        ("it", "pastore tedesco", "pastore sardo"),
        ("it", "pastori tedeschi", "pastori sardi"),
        ("it", "un pastore tedesco nero", "un pastore sardo"),
        ("en", "red admirals", "British admirals"),
        ("en", "big German shepherd", "big Welsh shepherd"),
    ],
)
def test_a_set_phrase_is_no_kind_of_its_noun(lang, phrase, plain):
    jobs, animals = load_list(lang, "jobs"), load_list(lang, "animals")
    assert [jobs.judge(phrase).verdict, jobs.judge(plain).verdict] == ["unknown", "valid"]
    assert animals.judge(phrase).verdict == "valid"


def test_an_english_adjective_earns_no_letter():
    vegetables = english("pepper")
    assert ruling(vegetables, "green peppers", "P") == ("valid", "listed")
    assert ruling(vegetables, "green peppers", "G") == ("unknown", "unlisted")


def test_a_word_of_the_title_may_be_added():
    assert are_one_answer(english("oak", title="Trees"), "oak tree", "oak")
    rivers = italian("Po", title="Fiumi", words="names")
    assert are_one_answer(rivers, "fiume Po", "Po")
    assert ruling(rivers, "fiume Po", "F") == ("unknown", "unlisted")


def test_a_title_is_the_same_with_or_without_its_subtitle():
    films = italian("Frozen - Il regno di ghiaccio, Titanic, Il Signore degli Anelli: Le due torri", words="names")
    assert are_one_answer(films, "Frozen", "frozen il regno di ghiaccio")
    assert are_one_answer(films, "Titanic", "Titanic: il film")
    assert films.judge("il signore degli anelli").letters == ("I", "S")
    assert ruling(films, "signore degli anelli") == ("valid", "listed")


def test_an_unlisted_sequel_counts_as_the_first_film_and_a_listed_one_as_itself():
    films = italian("Shrek, Shrek 2", words="names")
    assert are_one_answer(films, "Shrek 3", "Shrek")
    assert not are_one_answer(films, "Shrek 2", "Shrek")


@pytest.mark.parametrize(
    ("lang", "list_id", "typed", "meant"),
    [
        ("en", "birds", "pidgeon", "pigeon"),
        ("en", "dog-breeds", "German shepard", "German shepherd"),
        ("it", "dog-breeds", "ciuaua", "chihuahua"),
        ("it", "countries", "Quatar", "Qatar"),
    ],
)
def test_a_very_common_misspelling_is_forgiven_though_it_looks_like_a_word(lang, list_id, typed, meant):
    words = load_list(lang, list_id)
    found = words.judge(typed)
    assert (found.verdict, found.reason, found.canonical) == ("valid", "typo", words.judge(meant).canonical)
