"""Which spellings are one answer: a table would not accept `gatti` after `gatto`."""

import pytest

from tavolata.referee import WordList
from tests.referee.lists import are_one_answer, english, file_of, italian, ruling


@pytest.mark.parametrize(
    ("listed", "typed"),
    [
        ("Perù", ["peru", "PERÙ", "Peru'", "perú", "Peru\u0300", " Perù! ", "Ｐｅｒù"]),
        ("Costa d'Avorio", ["costa d’avorio", "Costa d`Avorio", "costa d´avorio", "costa d avorio", "costadavorio"]),
        ("Guinea-Bissau", ["guinea bissau", "guineabissau", "Guinea – Bissau"]),
        ("Sudafrica", ["Sud Africa", "sud-africa", "Sud\u00a0Africa", "Suda\u200bfrica"]),
        ("Tromsø", ["Tromso"]),
    ],
)
def test_case_accents_apostrophes_hyphens_and_spaces_never_matter(listed, typed):
    assert are_one_answer(italian(listed, words="names"), listed, *typed)


@pytest.mark.parametrize(
    "pair",
    [
        "gatto/gatti", "mela/mele", "noce/noci", "pesca/pesche", "fico/fichi", "asparago/asparagi", "fungo/funghi",
        "arancia/arance", "ciliegia/ciliegie", "occhio/occhi", "uovo/uova", "braccio/braccia", "pigiama/pigiami",
        "pesce rosso/pesci rossi", "fico d'India/fichi d'India", "pescespada/pescespade",
    ],
)  # fmt: skip
def test_italian_singular_and_plural_are_one_answer_whichever_is_listed(pair):
    one, many = pair.split("/")
    assert are_one_answer(italian(one), one, many)
    assert are_one_answer(italian(many), one, many)


@pytest.mark.parametrize(
    "pair",
    [
        "cat/cats", "fox/foxes", "berry/berries", "cookie/cookies", "wolf/wolves", "tomato/tomatoes", "mouse/mice",
        "goose/geese", "tooth/teeth", "bird of prey/birds of prey", "polar bear/polarbears",
    ],
)  # fmt: skip
def test_english_singular_and_plural_are_one_answer_whichever_is_listed(pair):
    one, many = pair.split("/")
    assert are_one_answer(english(one), one, many)
    assert are_one_answer(english(many), one, many)


@pytest.mark.parametrize(
    "forms",
    ["gatto gatta gatte", "leone leonessa leonesse", "attore attrice attrici", "infermiere infermiera", "cane cagna"],
)
def test_masculine_and_feminine_beings_are_one_answer(forms):
    assert are_one_answer(italian(forms.split()[0], words="beings"), *forms.split())


def test_english_feminines_are_one_answer():
    jobs = english("actor, policeman", words="beings")
    assert are_one_answer(jobs, "actor", "actresses")
    assert are_one_answer(jobs, "policeman", "policewoman", "police women")


@pytest.mark.parametrize(
    ("listed", "other"), [("mela", "melo"), ("pesca", "pesce"), ("sale", "sala"), ("porta", "porto")]
)
def test_things_have_no_gender(listed, other):
    assert ruling(italian(listed), other) == ("unknown", "unlisted")


@pytest.mark.parametrize(
    ("listed", "other"),
    [("tasso", "tassa"), ("bombo", "bombe"), ("barbo", "barba"), ("sterna", "sterno"), ("menta", "mento")],
)
def test_a_word_that_only_looks_like_the_other_gender_is_another_word(listed, other):
    assert ruling(italian(listed, words="beings"), other) == ("unknown", "unlisted")


def test_a_shortened_first_word_is_read_in_full():
    assert are_one_answer(italian("Repubblica Ceca", words="names"), "Repubblica Ceca", "Rep. Ceca")
    countries = english("South Africa, North Korea, New Zealand", words="names")
    for whole, short in (("South Africa", "S Africa"), ("North Korea", "N. Korea"), ("New Zealand", "N Zealand")):
        assert are_one_answer(countries, whole, short)


def test_names_have_no_plural_and_no_gender():
    names = italian("Mario, Maria", words="names")
    assert not are_one_answer(names, "Mario", "Maria")
    assert ruling(names, "Mari") == ("unknown", "unlisted")


def test_a_list_that_holds_both_numbers_holds_one_answer():
    beans = italian("fagiolo, fagioli")
    assert are_one_answer(beans, "fagiolo", "fagioli")
    assert beans.answer_count == 1


@pytest.mark.parametrize("pair", ["camice, camicia", "gallette, galletti"])
def test_two_words_that_only_look_like_singular_and_plural_are_two_answers(pair):
    assert italian(pair).answer_count == 2


def test_an_english_verb_is_the_same_with_to_and_ing():
    verbs = english("run, bake", words="verbs")
    assert are_one_answer(verbs, "run", "to run", "running")
    assert are_one_answer(verbs, "bake", "baking")
    assert verbs.judge("to run").letters == ("R",)


def test_digits_and_number_words_are_one_answer():
    films = italian("La carica dei 101, Sette spose, Rocky IV", words="names")
    assert are_one_answer(films, "La carica dei 101", "la carica dei centouno")
    assert are_one_answer(films, "Sette spose", "7 spose")
    assert are_one_answer(films, "Rocky IV", "Rocky 4", "rocky quattro")
    films = english("1917, The Sixth Sense", words="names")
    assert are_one_answer(films, "1917", "nineteen seventeen")
    assert are_one_answer(films, "The Sixth Sense", "the 6th sense")


def test_aliases_are_one_answer_each_with_its_own_initial():
    fruit = italian("anguria | cocomero")
    assert are_one_answer(fruit, "anguria", "cocomeri")
    assert ruling(fruit, "cocomero", "C") == ("valid", "listed")
    assert ruling(fruit, "cocomero", "A") == ("invalid", "wrong_initial")


def test_linking_words_may_change_or_go():
    assert are_one_answer(italian("pasta al pesto"), "pasta al pesto", "pasta col pesto", "pasta pesto")
    assert are_one_answer(english("fish and chips"), "fish & chips", "fish 'n' chips")


def test_an_included_list_adds_its_answers_and_no_doubles():
    own = file_of("Reggio Emilia, Bolzano", words="names")
    facts = file_of("Reggio nell'Emilia, Bolzano | Bozen, Abano", words="names", is_for_bots=False)
    cities = WordList("it", [own, facts])
    assert are_one_answer(cities, "Reggio Emilia", "Reggio nell'Emilia")
    assert are_one_answer(cities, "Bolzano", "Bozen")
    assert cities.answer_count == 3


@pytest.mark.parametrize(
    ("words", "spellings"),
    [
        (italian("cane", words="beings"), ["ornitorinco", "Ornitorinchi", "l'ornitorinco"]),
        (italian("cane"), ["sedia", "sedie"]),
        (italian("cane"), ["pesce luna", "pesci luna", "pesce-luna"]),
        (english("dog"), ["butterfly", "the butterflies"]),
    ],
)
def test_an_unlisted_answer_can_be_repeated_too(words, spellings):
    assert len({words.judge(spelling).canonical for spelling in spellings}) == 1


def test_different_unlisted_answers_are_no_repeat():
    words = italian("cane")
    assert len({words.judge(answer).canonical for answer in ("porta", "porto", "mela", "melo", "sedia")}) == 5
