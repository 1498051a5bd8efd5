from random import Random

import pytest
from msgspec.structs import replace

from tavolata import referee
from tavolata.bots import LEVELS
from tavolata.bots.cracklist import make_bot
from tavolata.games import Match, View
from tavolata.games.cracklist import RULES, Accept, Answer, Choose, Discard, Pass, Penalise, Setup, Swap, Topic, Vote
from tavolata.games.cracklist.cards import LETTERS, blue_deck
from tavolata.games.cracklist.commands import MAX_ANSWER
from tavolata.games.cracklist.events import AnswerStood, Failed
from tavolata.games.cracklist.stages import Appealing, Choosing, Claim, Keeping, Penalising, Turn, Voting, Window
from tavolata.games.cracklist.state import Said
from tavolata.lab import Scenario, simulate
from tavolata.lab.simulation import Series

LISTS = {
    "animals": ["asino", "cane", "cavallo", "capra", "cinciallegra", "gatto", "lupo", "quaglia", "xenopo", "zebra"],
    "fruit": ["mela", "pera"],
    "blank": [],
}
TOPICS = tuple(Topic(name, name, "easy") for name in LISTS)
WORDS = {name: referee.WordList.from_answers("it", name, answers) for name, answers in LISTS.items()}
DOUBTED = Claim(0, "C", "C", "cangaroo", "cangaroo", "unknown", "unlisted")
BLUE = blue_deck(referee.language_pack("it").cards.LETTER_COUNTS)
SENSIBLE = ["easy", "normal", "hard"]


def seen(cards, others=(8, 8), stage=None, said=(), topic=TOPICS[0]):
    """Seat 0's view, with these cards in hand and so many in each opponent's."""
    match = Match(RULES, Setup(seats=1 + len(others), topics=TOPICS, blue=BLUE), Random(0))
    match.begin()
    state = match.state
    state.hands = [cards.split(), *(["B"] * count for count in others)]
    state.stage, state.topic = stage or Turn(0), topic
    state.said = tuple(Said(1, word[0].upper(), word, WORDS["animals"].judge(word).canonical) for word in said)
    return match.view(0)


def moves(level, view: View):
    """Everything that the bot does here, over many moods."""
    bot = make_bot(level, WORDS.__getitem__)
    return {bot(view, Random(seed)) for seed in range(60)}


@pytest.mark.parametrize("lang", ["it", "en"])
def test_the_referee_accepts_every_word_that_a_bot_knows(lang):
    for info in referee.catalogue(lang):
        words = referee.load_list(lang, info.id)
        for letter in LETTERS:
            for word in words.well_known(letter):
                ruling = words.judge(word.text, letter)
                assert (ruling.verdict, ruling.canonical) == ("valid", word.canonical), (info.id, letter, word)
                assert len(word.text) <= MAX_ANSWER


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("players", "lang"), [(2, "it"), (3, "en"), (8, "it")])
def test_in_whole_matches_a_bot_is_never_refused_doubted_or_caught_repeating(level, players, lang):
    series = Series.from_bots(Scenario("cracklist", players, lang=lang, options={"jokers": True}), 1, level, False)
    for number in range(5):
        game = series.play(number)
        assert game.outcome.reason == "won"
        assert {event.why for event in game.events if isinstance(event, Failed)} <= {"passed"}
        assert {event.how for event in game.events if isinstance(event, AnswerStood)} == {"referee"}


@pytest.mark.parametrize(
    ("stronger", "weaker", "share"), [("hard", "easy", 0.8), ("hard", "normal", 0.55), ("normal", "easy", 0.7)]
)
def test_each_level_beats_those_below_it(stronger, weaker, share):
    report = simulate(Scenario("cracklist", 2), games=300, seed=1, bots=[stronger, weaker], alternate=True)
    assert report.bot_wins[0] >= share * report.games


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_passes_rather_than_repeat_a_word(level):
    assert moves(level, seen("G G", said=["gatti"])) == {Pass()}


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_passes_on_a_list_with_no_words(level):
    assert moves(level, seen("A C JOKER", topic=TOPICS[2])) == {Pass()}


def test_the_random_bot_makes_every_legal_move_that_it_has_a_word_for():
    expected = {Answer("G", "gatto"), Discard("STOP"), Pass()}
    assert moves("random", seen("G H STOP")) == expected


def test_an_easy_bot_knows_only_the_commonest_words_and_often_finds_none():
    assert moves("easy", seen("C C X")) == {Answer("C", "cane"), Answer("C", "cavallo"), Pass()}


def test_an_easy_bot_knows_the_rare_words_of_a_hosts_own_list():
    assert Answer("X", "xenopo") in moves("easy", seen("X", topic=replace(TOPICS[0], level="own")))


def test_a_hard_bot_sheds_its_most_awkward_letter_first():
    assert moves("hard", seen("A C G X")) == {Answer("X", "xenopo")}


def test_a_hard_bot_keeps_its_joker_and_then_plays_it_for_the_highest_penalty():
    assert moves("hard", seen("G JOKER")) == {Answer("G", "gatto")}
    assert moves("hard", seen("H JOKER")) == {Answer("JOKER", "quaglia", "Q")}


def test_a_hard_bot_stops_the_next_player_only_if_they_are_about_to_win():
    assert moves("hard", seen("A G STOP", others=(1, 8))) == {Discard("STOP")}
    assert moves("hard", seen("A G STOP", others=(8, 1))) == {Answer("G", "gatto")}
    assert moves("hard", seen("A G STOP", others=(7, 8))) == {Answer("G", "gatto")}


def test_a_hard_bot_turns_play_away_from_a_player_who_is_about_to_win():
    assert moves("hard", seen("A G REVERSE", others=(1, 8))) == {Discard("REVERSE")}


def test_a_hard_bot_swaps_hands_only_for_a_smaller_one():
    assert moves("hard", seen("A G H H H SWAP", others=(8, 2))) == {Swap(2)}
    assert moves("hard", seen("A G H H H SWAP", others=(8, 6))) == {Answer("G", "gatto")}


def test_a_hard_bot_changes_the_list_when_it_is_stuck_and_not_before():
    assert moves("hard", seen("H M CRACK")) == {Discard("CRACK")}
    assert moves("hard", seen("G M CRACK")) == {Answer("G", "gatto")}


def test_a_hard_bot_does_not_leave_itself_a_card_that_it_cannot_go_out_on():
    assert moves("hard", seen("G CRACK")) == {Discard("CRACK")}
    assert moves("hard", seen("STOP CRACK", others=(8,))) == {Discard("CRACK")}
    assert moves("hard", seen("CRACK SWAP", others=(8, 5))) == {Swap(2, "CRACK")}


@pytest.mark.parametrize("level", SENSIBLE)
@pytest.mark.parametrize("card", ["SWAP", "CRACK"])
def test_a_bot_draws_rather_than_go_out_on_a_swap_or_a_list_change(level, card):
    assert moves(level, seen(card)) == {Pass()}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_penalties_go_to_whoever_is_nearest_to_winning(level):
    assert moves(level, seen("A", others=(8, 2), stage=Penalising(0, 3))) == {Penalise((2, 2, 2))}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_chooses_the_list_that_suits_its_hand(level):
    assert moves(level, seen("A M P", stage=Choosing(0, TOPICS, "round", 0))) == {Choose(1)}


@pytest.mark.parametrize("level", SENSIBLE)
@pytest.mark.parametrize(
    ("stage", "expected"),
    [
        (Window(replace(DOUBTED, seat=1), (0,), (0,)), Accept()),
        (Voting(replace(DOUBTED, seat=1), (0,)), Vote("abstain")),
        (Appealing(DOUBTED, (1,)), Pass()),
        (Keeping(DOUBTED), Pass()),
    ],
)
def test_a_bot_that_takes_over_a_seat_in_a_dispute_takes_no_side(level, stage, expected):
    assert moves(level, seen("C", stage=stage)) == {expected}
