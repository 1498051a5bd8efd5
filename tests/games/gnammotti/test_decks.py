from itertools import islice
from random import Random

import pytest

from tavolata.games import RefusedError
from tavolata.games.gnammotti import Deck
from tavolata.games.gnammotti.cards import CARDS
from tests.games.gnammotti.table import randomly, refused, started


def only(**copies):
    return Deck(**dict.fromkeys(CARDS, 0) | copies)


def test_the_standard_cards_never_run_out():
    for seed in range(30):
        game = started(6, seed, honoured=0)
        assert min(game.board.pile + game.board.discards for _ in randomly(game)) >= 8


def test_a_deck_that_could_run_dry_is_refused_with_the_number_it_lacks():
    kinds = {"head": 4, "feet": 4, "body": 4, "whole": 4, "take": 3, "give": 3, "wolf": 10, "shield": 8}
    with refused("deck_runs_dry") as caught:
        started(6, deck=only(**kinds))
    assert caught.value.detail == {"seats": 6, "missing": 2}
    assert started(5, deck=only(**kinds)).awaited
    assert started(6, deck=only(**kinds | {"head": 6})).awaited


def test_a_deck_that_might_not_show_three_kinds_is_refused():
    with refused("deck_too_few_kinds"):
        started(2, deck=only(head=20, feet=20, body=6))
    assert started(2, deck=only(head=20, feet=20, body=7)).awaited


@pytest.mark.parametrize("part", ["head", "body", "feet"])
def test_a_deck_that_could_spare_a_part_for_ever_is_refused(part):
    with refused("deck_never_ends"):
        started(2, deck=Deck(whole=0, **{part: 0}))
    assert started(2, deck=Deck(**{part: 0})).awaited


def test_the_personalised_pair_does_not_count_towards_ending_the_game():
    with refused("deck_never_ends"):
        started(2, honoured=0, deck=Deck(whole=0, head=0, personal=2))


def test_shields_may_not_outnumber_the_cards_that_can_eat_the_safest_part():
    with refused("deck_too_many_shields") as caught:
        started(2, deck=Deck(head=20, feet=2, shield=7))
    assert caught.value.detail == {"shields": 7, "bites": 6}
    assert started(2, deck=Deck(head=20, feet=2, shield=6)).awaited


@pytest.mark.parametrize(
    ("code", "deck"),
    [
        ("deck_single_card", Deck(whole=1)),
        ("deck_bad_count", Deck(head=21)),
        ("deck_bad_count", Deck(head=-2)),
    ],
)
def test_senseless_counts_are_refused(code, deck):
    with refused(code):
        started(2, deck=deck)


def test_every_deck_that_is_accepted_plays_to_the_end():
    rng, played = Random(1), 0
    for seed in range(400):
        deck = Deck(**{card: rng.choice([0, 0, 2, 2, 3, 4, 5, 8]) for card in CARDS if card != "personal"})
        try:
            game = started(rng.randint(2, 6), seed, deck=deck, split="quick", honoured=rng.choice([None, 0]))
        except RefusedError:
            continue
        for _ in islice(randomly(game), 20_000):
            assert game.outcome or game.board.stage != "pick" or game.view(game.board.turn).hand.backs == 3
        assert game.outcome, deck
        played += 1
    assert played > 100
