from random import Random

import pytest

from tavolata.bots import LEVELS
from tavolata.bots.gnammotti import BOTS
from tavolata.games.gnammotti import Deck, Give, Shield, Take
from tests.games.gnammotti.table import dealt, started

THINKING = ["easy", "normal", "hard"]


def play(game, levels, rng):
    while wait := game.awaited:
        seat = wait.seats[0]
        game.play(seat, BOTS[levels[seat]](game.view(seat), rng))
    return game.outcome


def moves(level, game, seat):
    return {BOTS[level](game.view(seat), Random(seed)) for seed in range(20)}


def after_eating(level, plate, card, *, shield=False, wolf=False):
    game = dealt("HBF", plate)
    if shield:
        game.match("shield", by=1)
    if wolf:
        game.match("wolf")
    game.match(card)
    while game.board.stage == "bite":
        game.play(1, BOTS[level](game.view(1), Random(0)))
    return sorted(game.plates[1].split())


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("deck", [Deck(), Deck(wolf=12, shield=8, vacuum=0)])
def test_a_bot_makes_only_legal_moves(level, deck):
    for seed in range(15):
        seats = 2 + seed % 5
        game = started(seats, seed, deck=deck, honoured=seed % 2 or None)
        assert play(game, [level] * seats, Random(seed)).winners


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("plate", "card"), [("H", "head"), ("F", "feet"), ("B", "body"), ("HBF", "whole")])
def test_a_bot_never_goes_out_holding_a_shield(level, plate, card):
    game = dealt("HBF", plate)
    game.match("shield", by=1)
    game.match(card)
    assert moves(level, game, 1) == {Shield()}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_good_bot_keeps_its_shield_for_a_big_loss(level):
    assert after_eating(level, "HBF H", "head", shield=True) == ["BF", "H"]
    assert after_eating(level, "HB F", "whole", shield=True) == ["F", "HB"]
    assert after_eating(level, "H H F", "head", shield=True, wolf=True) == ["F", "H", "H"]


def test_an_easy_bot_spends_its_shield_at_once():
    assert after_eating("easy", "HBF H", "head", shield=True) == ["H", "HBF"]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_good_bot_nibbles_the_figures_that_could_be_taken(level):
    assert after_eating(level, "H HB HBF HBF", "head", wolf=True) == ["BF", "BF", "H", "HB"]


def test_a_hard_bot_hoards_one_kind_of_part_so_that_other_cards_miss():
    assert after_eating("hard", "HBF F", "body") == ["F", "F"]
    assert after_eating("hard", "HBF H", "body") == ["H", "H"]


@pytest.mark.parametrize("level", THINKING)
def test_a_bot_takes_from_the_strongest_and_gives_to_the_weakest(level):
    for card, move in [("take", Take(2)), ("give", Give(3))]:
        game = dealt("HBF", "HBF HB", "HBF HB BF", "H")
        game.match(card)
        assert moves(level, game, 0) == {move}


@pytest.mark.parametrize("level", THINKING)
def test_a_bot_has_no_favourite_victim_among_equals(level):
    game = dealt("H", "HBF", "HBF")
    game.match("take")
    assert moves(level, game, 0) == {Take(1), Take(2)}


def test_a_hard_bot_counts_a_shield_as_strength():
    game = dealt("H", "HBF", "HBF")
    game.match("shield", by=2)
    game.match("take")
    assert moves("hard", game, 0) == {Take(2)}


def test_a_hard_bot_beats_a_random_one_in_three_games_of_five():
    wins = 0
    for seed in range(1000):
        seat = seed % 2
        levels = ["random", "hard"] if seat else ["hard", "random"]
        wins += play(started(2, seed, starter=0), levels, Random(f"bots {seed}")).winners == (seat,)
    assert wins >= 600
