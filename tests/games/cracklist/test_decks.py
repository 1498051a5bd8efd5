from collections import Counter
from random import Random

import pytest

from tavolata.games import Match, RefusedError
from tavolata.games.cracklist import PENALTIES, RULES, Answer, Choose, Discard, Setup, Topic, blue_deck
from tavolata.games.cracklist.cards import ACTIONS, LETTERS, shuffle_red
from tavolata.kits.cracklist_lists import WordLists
from tavolata.referee import LANGUAGES, OwnList, language_pack
from tests.games.cracklist.dealing import begun, dealt, failure


def deck_of(language):
    return blue_deck(language_pack(language).cards.LETTER_COUNTS)


def topics(**count_by_level):
    return tuple(Topic(f"{level}{n}", "", level) for level, count in count_by_level.items() for n in range(count))


def own_lists(count):
    return WordLists(own=[OwnList(f"Lista {number}") for number in range(count)])


def offers(game, count):
    """The next red cards, as they come up while everybody passes and the first list is always chosen."""
    for _ in range(count):
        while game.awaited.kind != "choose":
            game.time_out()
        yield game.stage.offer
        game.time_out()


def all_cards(state):
    return Counter(card for place in (*state.hands, state.pile, state.discards) for card in place)


def test_two_to_eight_can_play():
    assert [len(begun(seats).counts) for seats in range(2, 9)] == [2, 3, 4, 5, 6, 7, 8]
    for seats in (1, 9):
        with pytest.raises(RefusedError, match="2 to 8 seats"):
            begun(seats)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_blue_deck_has_78_letters_and_actions(language):
    cards = all_cards(begun(2, resources=WordLists(language)).state)
    assert cards == deck_of(language)
    assert cards.total() == 78
    assert set(cards) == {*LETTERS, *ACTIONS}
    assert [cards[action] for action in ("CRACK", "STOP", "REVERSE", "SWAP")] == [6, 4, 3, 3]


def test_the_italian_deck_deals_30_penalty_cards_over_62_letters():
    assert sum(deck_of("it")[letter] * penalty for letter, penalty in PENALTIES.items()) == 30


def test_234_lists_make_78_red_cards_with_one_list_of_each_level():
    deck = topics(easy=78, medium=78, hard=78)
    order = shuffle_red(deck, range(234), Random(1))
    assert sorted(order) == list(range(234))
    assert [deck[index].level for index in order] == ["easy", "medium", "hard"] * 78


def test_each_player_is_dealt_eight_cards_and_the_rest_are_the_pile():
    game = begun(3)
    assert game.counts == (8, 8, 8)
    assert game.board.pile == 78 - 24


def test_an_empty_red_deck_is_reshuffled_with_lists_not_yet_played():
    game = begun(2, resources=own_lists(9), levels=())
    played = set()
    for offer in offers(game, 7):
        assert len(offer) == 3
        assert played.isdisjoint(offer)
        played.add(offer[0])


@pytest.mark.parametrize("lists", [3, 4, 5, 7])
def test_however_few_the_lists_the_one_being_left_is_never_on_offer(lists):
    game = begun(2, resources=own_lists(lists), levels=())
    for offer in offers(game, 30):
        assert game.board.topic not in offer
        assert 1 <= len(set(offer)) == len(offer) <= 3
        assert game.legal(game.stage.seat) == [Choose(index) for index in range(len(offer))]


def test_the_hosts_own_lists_go_on_the_top_red_cards_one_to_a_card():
    game = begun(2, resources=own_lists(2))
    assert [sum(topic.level == "own" for topic in offer) for offer in offers(game, 4)] == [1, 1, 0, 0]


def test_two_jokers_may_replace_one_c_and_one_s():
    plain, with_jokers = all_cards(begun(2).state), all_cards(begun(2, jokers=True).state)
    assert plain - with_jokers == {"C": 1, "S": 1}
    assert with_jokers - plain == {"JOKER": 2}


def test_a_joker_stands_for_any_letter_and_deals_its_penalty():
    game = dealt(hands=["JOKER A", "B C"])
    assert {move.letter for move in game.legal(0) if getattr(move, "card", "") == "JOKER"} == set(LETTERS)
    game.play(0, Answer("JOKER", "zebra", letter="Z"))
    assert game.counts == (1, 5)
    assert game.board.top == "JOKER"


def test_a_joker_with_no_letter_named_takes_the_answers_initial():
    game = dealt(hands=["JOKER A", "B C"])
    game.play(0, Answer("JOKER", "volpe"))
    assert game.board.said[0].letter == "V"
    assert game.counts == (1, 4)


def test_a_joker_is_held_to_the_letter_named():
    game = dealt(hands=["JOKER A", "B C"])
    assert failure(game.play(0, Answer("JOKER", "gatto", letter="Z"))) == "wrong_initial"


@pytest.mark.parametrize("move", [Answer("JOKER"), Answer("JOKER", "gatto", letter="3"), Answer("STOP", "serpente")])
def test_an_answer_needs_a_letter(move):
    game = dealt(hands=["JOKER STOP", "B C"])
    with game.refuses("not_a_letter"):
        game.play(0, move)


@pytest.mark.parametrize("card", ["Q", "SWAP", "JOKER"])
def test_only_crack_list_stop_and_reverse_can_be_discarded(card):
    game = dealt(hands=["Q SWAP JOKER", "B C"])
    with game.refuses("bad_card"):
        game.play(0, Discard(card))


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        ({"starter": 2}, "no_such_seat"),
        ({"rounds": 0}, "bad_options"),
        ({"seconds": 0}, "bad_options"),
        ({"topics": topics(easy=3) + topics(easy=1)}, "bad_options"),
        ({"topics": topics(easy=2)}, "too_few_lists"),
        ({"blue": {"A": 30, "È": 1}}, "bad_card"),
        ({"blue": {"A": 30, "B": -1}}, "bad_card"),
        ({"penalties": {"STOP": 1}}, "bad_card"),
        ({"penalties": {"Q": 4}}, "bad_card"),
        ({"blue": {"A": 16}}, "too_few_cards"),
        ({"blue": {"A": 10, "CRACK": 10}}, "too_few_letters"),
    ],
)
def test_a_setup_that_cannot_be_played_is_refused(fault, code):
    with pytest.raises(RefusedError) as refusal:
        Match(RULES, Setup(**{"seats": 2, "blue": deck_of("it"), "topics": topics(easy=3)} | fault))
    assert refusal.value.code == code
