import pytest

from tavolata.games.cracklist import Choose, Discard
from tavolata.kits.cracklist_lists import WordLists
from tavolata.referee import OwnList
from tests.games.cracklist.dealing import dealt, failure


def fate(on, card, text, **table):
    """`stands`, the reason for failing at once, or the kind of decision that the answer leads to."""
    game = dealt(hands=[f"{card} A", "B C"], on=on, **table)
    why = failure(game.answer(0, card, text))
    return why or ("stands" if game.said else game.awaited.kind)


def is_repeat(on, first, second, **table):
    """Each answer is written after its card, as in `G gatto`."""
    game = dealt(hands=[f"{first[0]} A", f"{second[0]} A"], on=on, **table)
    game.answer(0, first[0], first[2:])
    assert game.said
    return failure(game.answer(1, second[0], second[2:])) == "repeat"


def test_a_name_with_an_article_counts_for_either_initial():
    assert [fate("films", card, "Il padrino") for card in "IPD"] == ["stands", "stands", "wrong_initial"]


def test_only_answers_to_the_current_list_are_already_given():
    resources = WordLists(own=[OwnList(title, ("cane",)) for title in ("Uno", "Due", "Tre", "Quattro")])
    game = dealt(hands=["C C A", "CRACK B"], on="own:Uno", resources=resources, levels=())
    game.answer(0, "C", "cane")
    game.play(1, Discard("CRACK"))
    game.play(1, Choose(0))
    game.answer(0, "C", "cane")
    assert game.counts == (1, 1)


def test_a_rejected_answer_is_not_used_up():
    game = dealt(hands=["A B", "C D"])
    assert failure(game.answer(0, "A", "cane")) == "wrong_initial"
    game.answer(1, "C", "cane")
    assert game.said == ["cane"]


@pytest.mark.parametrize(
    ("on", "first", "second"),
    [
        ("animals", "G gatto", "G GATTO!"),
        ("animals", "G gatto", "G il gatto"),
        ("animals", "G gatto", "G gatti"),
        ("fruit", "A anguria", "C cocomero"),
        ("films", "I Il padrino", "P padrino"),
    ],
)
def test_case_punctuation_articles_plurals_and_aliases_make_no_new_answer(on, first, second):
    assert is_repeat(on, first, second)


def test_a_word_that_only_looks_alike_is_a_new_answer():
    assert not is_repeat("countries", "A Austria", "A Australia")


def test_an_unlisted_kind_of_an_answer_already_given_goes_to_the_table():
    game = dealt(hands=["C A", "C B"])
    game.answer(0, "C", "cane")
    game.answer(1, "C", "cane da divano")
    assert game.awaited.kind == "window"


def test_an_unknown_answer_that_stood_is_used_up_too():
    game = dealt(hands=["T A", "T B"])
    game.answer(0, "T", "tavolo")
    game.time_out()
    assert failure(game.answer(1, "T", "Tavoli")) == "repeat"


@pytest.mark.parametrize("first", ["peru", "Peru'"])
def test_scenario_10_peru_is_valid_without_its_accent_and_then_a_repeat_with_it(first):
    assert is_repeat("countries", f"P {first}", "P Perù")


def test_a_clear_typo_is_forgiven_and_put_right():
    game = dealt(hands=["G A", "B C"], on="countries")
    game.answer(0, "G", "Germnia")
    assert game.said == ["Germania"]


def test_the_correct_spelling_must_start_with_the_letter():
    assert fate("body-parts", "Q", "quore") == "wrong_initial"


def test_accents_fold_and_digits_count_as_their_word():
    assert fate("animals", "E", "élefante") == "stands"
    assert fate("films", "T", "300") == "stands"


@pytest.mark.parametrize(
    ("film", "card", "penalty"),
    [
        ("La vita è bella", "L", 1),
        ("La vita è bella", "V", 2),
        ("Il quinto elemento", "I", 0),
        ("Il quinto elemento", "Q", 3),
    ],
)
def test_the_penalty_follows_the_card_played(film, card, penalty):
    game = dealt(hands=[f"{card} A", "B"], on="films")
    game.answer(0, card, film)
    assert game.counts == (1, 1 + penalty)


@pytest.mark.parametrize(
    ("film", "cards"),
    [
        ("Lo squalo", "LS"),
        ("L'esorcista", "LE"),
        ("I Goonies", "IG"),
        ("Gli intoccabili", "GI"),
        ("Le iene", "LI"),
        ("Un sacco bello", "US"),
        ("Una poltrona per due", "UP"),
        ("The Blues Brothers", "TB"),
    ],
)
def test_every_article_counts_if_it_belongs_to_the_name(film, cards):
    assert [fate("films", card, film) for card in cards] == ["stands", "stands"]


def test_the_article_of_a_common_noun_and_a_preposition_do_not_count():
    assert fate("fruit", "L", "La mela") == "wrong_initial"
    assert fate("fruit", "M", "La mela") == "stands"
    assert fate("films", "U", "Per un pugno di dollari") == "wrong_initial"


@pytest.mark.parametrize("text", ["L’Aquila", "l'aquila"])
def test_scenario_11_laquila_is_one_answer_valid_with_l_or_a(text):
    assert is_repeat("italian-cities", f"L {text}", "A L'Aquila")
    assert is_repeat("italian-cities", f"A {text}", "L L'Aquila")


def test_a_person_counts_once_by_the_name_that_is_spoken_first():
    english = WordLists("en")
    assert fate("authors", "C", "Charles Dickens", resources=english) == "stands"
    assert fate("authors", "D", "Dickens, Charles", resources=english) == "stands"
    assert fate("authors", "D", "Charles Dickens", resources=english) == "wrong_initial"
    assert is_repeat("authors", "C Charles Dickens", "D Dickens", resources=english)


def test_foreign_words_count_if_the_tables_language_uses_them():
    assert fate("sports", "W", "windsurf") == "stands"
    assert fate("animals", "H", "horse") == "window"


@pytest.mark.parametrize(("text", "why"), [("gatto", "wrong_initial"), ("", "empty"), (" ?! ", "empty")])
@pytest.mark.parametrize("window", ["unknown", "always"])
def test_a_wrong_initial_or_an_empty_answer_fails_at_once(text, why, window):
    game = dealt(hands=["A B", "C D"], window=window)
    assert failure(game.answer(0, "A", text)) == why
    assert game.waiting == ("turn", 1)


def test_only_closed_and_word_form_lists_refuse_an_answer_on_its_meaning():
    assert fate("regions", "B", "Baviera") == "appeal"
    assert fate("rhymes-ita", "B", "balena") == "appeal"
    assert fate("animals", "B", "bicicletta") == "window"


def test_scenario_12_a_real_animal_that_the_list_lacks_is_unknown_and_costs_nothing_unchallenged():
    game = dealt(hands=["O A", "B C"])
    assert failure(game.answer(0, "O", "olinguito")) is None
    assert game.stage.claim.verdict == "unknown"
    game.time_out()
    assert game.hand(0) == "A"


def test_an_answer_sent_while_no_list_is_in_play_is_refused():
    game = dealt(hands=["A", "B C"])
    game.answer(0, "A")
    game.time_out()
    with game.refuses("wrong_stage"):
        game.answer(0, "A")
