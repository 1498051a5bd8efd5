"""What the lexicon adds: shared members, modifiers, notes and doubts."""

import pytest

from tavolata.referee import LANGUAGES, WordList, catalogue, load_list
from tavolata.referee.datafiles.lexicon import load_lexicon, members, read_kinds
from tavolata.referee.datafiles.lists import read_file
from tests.referee.lists import are_one_answer, english, italian, ruling

DOUBTFUL = ("unknown", "doubtful")
UNLISTED = ("unknown", "unlisted")


@pytest.mark.parametrize(
    ("lang", "list_id", "answer"), [("en", "historical-figures", "Dickens"), ("it", "historical-figures", "Bach")]
)
def test_a_list_takes_a_kind_whole(lang, list_id, answer):
    assert ruling(load_list(lang, list_id), answer) == ("valid", "listed")


def test_bots_keep_to_the_answers_of_the_list_itself():
    figures = load_list("it", "historical-figures")
    assert figures.judge("Claude Debussy").verdict == "valid"
    assert "Claude Debussy" not in [known.text for known in figures.well_known("C")]


@pytest.mark.parametrize(
    ("lang", "list_id", "answer", "known_as"),
    [
        ("it", "fruit", "Totti", "un calciatore"),
        ("it", "singers", "Francesco Totti", "un calciatore"),
        ("it", "birds", "le lontre", "un mammifero"),
        ("en", "vegetables", "trombones", "a musical instrument"),
        ("en", "jobs", "German shepherd", "a breed of dog"),
    ],
)
def test_a_word_known_only_as_something_else_is_doubtful_and_says_why(lang, list_id, answer, known_as):
    judgement = load_list(lang, list_id).judge(answer)
    assert (judgement.verdict, judgement.reason, judgement.known_as) == (*DOUBTFUL, known_as)


def test_one_sense_that_the_list_may_hold_spares_a_word():
    assert ruling(italian("calcio", may=("sport",)), "pesca") == UNLISTED
    assert ruling(italian("calcio", may=("sport",)), "albicocca") == DOUBTFUL


def test_a_list_may_hold_a_group_but_for_one_kind():
    tame = english("cat", may=("animals",), cannot=("dinosaur",))
    assert [ruling(tame, "sparrow"), ruling(tame, "stegosaurus")] == [UNLISTED, DOUBTFUL]


def test_a_kind_that_a_list_cannot_hold_speaks_for_its_group():
    judgement = load_list("it", "herbivores").judge("iena")
    assert (judgement.reason, judgement.known_as) == ("doubtful", "un predatore")


def test_a_word_that_the_lexicon_lacks_is_a_gap():
    assert ruling(load_list("it", "animals"), "xenoturbella") == UNLISTED


def test_a_hosts_own_list_doubts_nothing():
    assert ruling(WordList.from_answers("it", "Frutti", ["mela"]), "Totti") == UNLISTED


def test_a_title_made_of_fitting_words_is_not_doubted():
    assert ruling(english("heron", may=("bird",)), "Where Eagles Dare") == UNLISTED


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_open_list_but_songs_says_what_it_can_hold(lang):
    headers = {info.id: read_file(lang, info.id).header for info in catalogue(lang) if info.kind == "open"}
    silent = [list_id for list_id, header in headers.items() if not (header.takes or header.may or header.cannot)]
    assert [list_id.endswith("songs") for list_id in silent] == [True]


@pytest.mark.parametrize(
    ("words", "phrase", "noun"),
    [
        (italian("penna"), "penna stilografica", "penna"),
        (italian("latte"), "latte intero", "latte"),
        (italian("borsa"), "borsa frigo", "borsa"),
        (italian("costoletta, agnello"), "costolette d'agnello", "costoletta"),
        (italian("torta"), "una fetta di torta", "torta"),
        (italian("tapiro", words="beings"), "tapirino", "tapiro"),
        (italian("stirare", words="verbs"), "stirare le camicie", "stirare"),
        (english("lamp"), "oil lamp", "lamp"),
        (english("tea"), "cup of tea", "tea"),
        (english("sauce"), "sauce for pasta", "sauce"),
        (english("reply", words="verbs"), "replied", "reply"),
    ],
)
def test_a_listed_noun_with_an_ordinary_modifier_counts(words, phrase, noun):
    assert are_one_answer(words, phrase, noun)


@pytest.mark.parametrize(
    ("lang", "list_id", "phrase"),
    [
        ("it", "animals", "cane finto"),
        ("it", "animals", "cane qwrtz"),
        ("it", "body-parts", "piede di porco"),
        ("en", "body-parts", "chest of drawers"),
        ("en", "cheeses", "navy blue"),
        ("en", "animals", "toy elephant"),
    ],
)
def test_a_phrase_known_as_something_else_does_not(lang, list_id, phrase):
    assert load_list(lang, list_id).judge(phrase).verdict == "unknown"


@pytest.mark.parametrize(
    ("lang", "list_id", "answer"), [("it", "capitals", "Parigi in Francia"), ("en", "countries", "Republic of Cuba")]
)
def test_a_closed_list_does_not_refuse_the_long_way_to_say_its_answer(lang, list_id, answer):
    assert load_list(lang, list_id).judge(answer).verdict != "invalid"


WAYS_TO_SET_OFF = ["{} ({})", "{}({})", "{}, {}", "{},{}", "{} - {}", "{} – {}", "{}: {}", "{}/{}", "{} [{}]", "{}; {}"]


@pytest.mark.parametrize("way", WAYS_TO_SET_OFF)
def test_an_answer_with_a_note_counts_as_the_answer(way):
    for words in (load_list("it", "capitals"), WordList.from_answers("it", "Capitali", ["Parigi", "Roma"])):
        assert are_one_answer(words, way.format("Parigi", "Francia"), way.format("Francia", "Parigi"), "Parigi")
        assert words.judge(way.format("Parigi", "Francia"), "P", said={"parigi"}).canonical == "parigi"
        assert ruling(words, way.format("Parigi", "Francia"), "F") == ("invalid", "wrong_initial")


def test_on_a_closed_list_a_hyphen_sets_off_a_note():
    assert are_one_answer(load_list("it", "capitals"), "Parigi-Francia", "Parigi")


@pytest.mark.parametrize("way", [*WAYS_TO_SET_OFF, "{} o {}"])
def test_an_answer_with_its_second_name_counts_as_the_answer(way):
    assert are_one_answer(load_list("it", "fruit"), way.format("anguria", "cocomero"), "anguria")


@pytest.mark.parametrize("way", WAYS_TO_SET_OFF)
def test_a_note_in_a_hosts_list_need_not_be_said(way):
    words = WordList.from_answers("it", "Capitali", [way.format("Parigi", "Francia")])
    assert are_one_answer(words, "Parigi", "Parigi (Francia)", "Parigi, Francia")
    assert words.judge("Francia").verdict == "unknown"


@pytest.mark.parametrize("way", [*WAYS_TO_SET_OFF, "{} {}", "{} e {}", "{} o {}", "{} con {}"])
@pytest.mark.parametrize(
    ("list_id", "one", "other"),
    [("capitals", "Parigi", "Roma"), ("animals", "cane", "gatto"), ("films", "Frozen", "Titanic")],
)
def test_two_answers_at_once_are_never_verified(way, list_id, one, other):
    own = WordList.from_answers("it", "Prova", [one, other])
    verdicts = {words.judge(way.format(one, other)).verdict for words in (load_list("it", list_id), own)}
    assert "valid" not in verdicts


def test_every_language_has_the_same_kinds():
    kinds = {tuple((kind.group, kind.name) for kind in read_kinds(lang).values()) for lang in LANGUAGES}
    assert len(kinds) == 1


@pytest.mark.parametrize(
    ("lang", "list_id", "adverb"), [("it", "noisy-things", "comunque"), ("en", "scary-things", "however")]
)
def test_a_subjective_list_doubts_an_adverb_and_no_noun(lang, list_id, adverb):
    words = load_list(lang, list_id)
    assert [ruling(words, adverb), ruling(words, "Mozart")] == [DOUBTFUL, UNLISTED]


def test_a_loose_member_of_a_kind_is_neither_verified_nor_doubted():
    lexicon, birds = load_lexicon("en"), read_kinds("en")["bird"]
    assert birds in lexicon.senses(("poultry",))
    assert "poultry" not in [entry.names[0] for entry in members("en", birds).entries]
    assert "sparrow" in [entry.names[0] for entry in members("en", birds).entries]
