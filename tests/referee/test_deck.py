"""The lists that ship."""

from collections import Counter

import pytest

from tavolata import referee
from tavolata.referee import catalogue, load_list
from tavolata.referee.datafiles.parsing import DeckFileError, parse_header
from tavolata.referee.deck.checks import faults
from tests.referee.lists import are_one_answer, ruling

REQUIRED = {
    "animals", "birds", "fish", "insects", "dog-breeds", "fruit", "vegetables", "cheeses", "pasta", "foods", "flowers",
    "trees", "plants", "jobs", "sports", "colours", "instruments", "clothes", "body-parts", "vehicles", "furniture",
    "tools", "countries", "capitals", "cities", "first-names", "films", "elements",
}  # fmt: skip
SIZES = {
    "animals": 1000,
    "jobs": 1000,
    "foods": 1000,
    "films": 1000,
    "first-names": 2000,
    "countries": 193,
    "capitals": 193,
}
every_language = pytest.mark.parametrize("lang", referee.LANGUAGES)


@every_language
def test_the_deck_makes_78_cards_of_one_list_a_level(lang):
    assert Counter(info.level for info in catalogue(lang)) == {"easy": 78, "medium": 78, "hard": 78}


@every_language
def test_about_a_fifth_of_the_deck_is_opinion_and_every_kind_is_there(lang):
    kinds = Counter(info.kind for info in catalogue(lang))
    assert set(kinds) == {"open", "closed", "form", "subjective"}
    assert 0.15 <= kinds["subjective"] / kinds.total() <= 0.25


@every_language
def test_no_two_lists_share_a_title(lang):
    assert [
        title for title, count in Counter(info.title.lower() for info in catalogue(lang)).items() if count > 1
    ] == []


@every_language
def test_the_promised_lists_exist_and_are_deep(lang):
    assert {info.id for info in catalogue(lang)} >= REQUIRED
    sizes = {list_id: load_list(lang, list_id).answer_count for list_id in REQUIRED}
    assert sizes.pop("elements") == 118
    assert {list_id: size for list_id, size in sizes.items() if size < SIZES.get(list_id, 150)} == {}


@every_language
def test_no_list_has_a_fault(lang):
    assert {info.id: found for info in catalogue(lang) if (found := faults(lang, info.id))} == {}


@every_language
def test_whatever_a_bot_says_is_valid_with_its_card(lang):
    for words in (load_list(lang, info.id) for info in catalogue(lang)):
        for card in words.initials:
            assert {words.judge(known.text, card).verdict for known in words.well_known(card)} == {"valid"}, words.title


@every_language
def test_under_one_in_a_hundred_answers_of_an_unrelated_list_is_valid(lang):
    lists = [
        load_list(lang, list_id) for list_id in ("animals", "fruit", "jobs", "clothes", "tools", "countries", "sports")
    ]
    verdicts = Counter(
        other.judge(known.text).verdict
        for words in lists
        for card in words.initials
        for known in words.well_known(card)
        for other in lists
        if other is not words
    )
    assert verdicts["valid"] / verdicts.total() < 0.01


def test_italian_cities_hold_every_comune_and_the_world():
    cities = load_list("it", "cities")
    assert cities.answer_count > 7900
    assert {cities.judge(name).reason for name in ("Zerbolò", "Morterone", "Sgonico", "Londra", "Pechino")} == {
        "listed"
    }


def test_peru_is_a_country_however_it_is_typed():
    assert are_one_answer(load_list("it", "countries"), "peru", "Peru'", "Perù")


def test_l_aquila_is_one_city_with_l_or_a():
    cities = load_list("it", "cities")
    assert are_one_answer(cities, "L’Aquila", "l'aquila")
    assert cities.judge("l'aquila").letters == ("L", "A")


def test_an_ornitorinco_is_an_animal_and_one_that_we_lack_is_no_penalty():
    animals = load_list("it", "animals")
    assert ruling(animals, "ornitorinco", "O") == ("valid", "listed")
    assert ruling(animals, "xenoturbella", "X") == ("unknown", "unlisted")


def test_rhymes_go_by_sound():
    italian, english = load_list("it", "rhymes-ita"), load_list("en", "rhymes-light")
    assert {italian.judge(word).verdict for word in ("Ambita", "Invita", "Squisita", "sciita")} == {"valid"}
    assert {italian.judge(word).reason for word in ("visita", "felicità", "felicita", "medita")} == {"wrong_stress"}
    assert {english.judge(word).verdict for word in ("kite", "height", "byte", "indict")} == {"valid"}
    assert {english.judge(word).verdict for word in ("weight", "favourite", "lit")} == {"invalid"}


@pytest.mark.parametrize(("wanted", "nearest"), [("animal", "animals"), ("colors", "colours"), ("formaggi", "cheeses")])
def test_an_unknown_id_suggests_the_nearest(wanted, nearest):
    with pytest.raises(referee.UnknownListError, match=f"Did you mean '{nearest}'"):
        load_list("it", wanted)


@pytest.mark.parametrize("list_id", ["facts/jobs", "../en/animals", ""])
def test_an_id_is_not_a_path(list_id):
    with pytest.raises(referee.UnknownListError):
        load_list("it", list_id)


@pytest.mark.parametrize("line", ["level: tricky", "colour: red", "pattern: ("])
def test_a_bad_header_names_its_file(line):
    with pytest.raises(DeckFileError, match="it/prova"):
        parse_header(iter(["title: A", "kind: open", "words: things", line, "---"]), "it/prova")
