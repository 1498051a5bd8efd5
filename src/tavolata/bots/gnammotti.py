"""Gnammotti bots. The pick is blind, so a level is a way of choosing bites, shields, thefts and gifts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from tavolata.bots.contract import Bot, BotLevel
from tavolata.games import View
from tavolata.games.gnammotti import RULES, Bite, Board, Command, Give, Hand, Shield, Take
from tavolata.games.gnammotti.cards import Card
from tavolata.games.gnammotti.figures import INTACT, Parts, Plate, Shapes, bitten, count_parts, leftovers, shapes_of
from tavolata.games.gnammotti.meals import gentlest_bite

_View = View[Board, Hand]

# Fitted to two-player games with the standard deck. An intact figure is worth less than a nibbled one: it can be taken
# or given away, and a body card costs it two parts.
_FIGURE_WORTH: dict[Parts, float] = {
    INTACT: 2,
    ("head", "body"): 2.5,
    ("body", "feet"): 2.5,
    ("body",): 2,
    ("head",): 1,
    ("feet",): 1,
}
_SHIELD_WORTH = 1.25


@dataclass(frozen=True)
class _Meal:
    """What a seat has still to eat."""

    plate: Plate
    card: Card
    helpings: int
    hand: Hand

    @classmethod
    def from_view(cls, view: _View, card: Card) -> "_Meal":
        plate = view.board.plates[view.seat]
        for bite in view.hand.chosen:
            plate = bitten(plate, bite.creature, bite.parts)
        return cls(plate, card, view.board.helpings - len(view.hand.chosen), view.hand)

    @property
    def parts_left(self) -> int:
        plates = leftovers(shapes_of(self.plate), self.card, self.helpings)
        return max(sum(map(len, shapes)) for shapes in plates)

    def worth_after(self, bite: Bite) -> float:
        """The best that this bite and the helpings after it can leave."""
        shapes = shapes_of(bitten(self.plate, bite.creature, bite.parts))
        return max(map(_worth, leftovers(shapes, self.card, self.helpings - 1)))


@dataclass(frozen=True)
class _Player:
    eat: Callable[[_Meal, Random], Command]
    strength: Callable[[Board, int], float]
    """How well it thinks a seat is doing. It takes from the strongest and gives to the weakest."""

    def __call__(self, view: _View, rng: Random) -> Command:
        board, hand = view.board, view.hand
        if hand.bites and board.resolving:
            return self.eat(_Meal.from_view(view, board.resolving), rng)
        if targets := hand.take_from or hand.give_to:
            # Shuffled, so that ties do not always fall on the same seat.
            ranked = sorted(rng.sample(targets, len(targets)), key=lambda seat: self.strength(board, seat))
            return Take(ranked[-1]) if hand.take_from else Give(ranked[0])
        return _random(view, rng)


def _random(view: _View, rng: Random) -> Command:
    return rng.choice(RULES.legal(view))


def _eat_anything(meal: _Meal, rng: Random) -> Command:
    return Shield() if meal.hand.can_shield else rng.choice(meal.hand.bites)


def _eat_gently(meal: _Meal, rng: Random) -> Command:
    if meal.hand.can_shield:
        parts_lost = count_parts(meal.plate) - meal.parts_left
        if not meal.parts_left or parts_lost > 1:
            return Shield()
    return gentlest_bite(meal.plate, meal.card)


def _eat_shrewdly(meal: _Meal, rng: Random) -> Command:
    shuffled = rng.sample(meal.hand.bites, len(meal.hand.bites))
    bite = max(shuffled, key=meal.worth_after)
    loss = _worth(shapes_of(meal.plate)) - meal.worth_after(bite)
    if meal.hand.can_shield and (not meal.parts_left or loss > _SHIELD_WORTH):
        return Shield()
    return bite


@lru_cache(maxsize=4096)
def _worth(shapes: Shapes) -> float:
    # A plate lasts as long as its commonest part: cards for the parts that have run out cost nothing.
    commonest = max(sum(part in shape for shape in shapes) for part in INTACT)
    return commonest + sum(_FIGURE_WORTH[shape] for shape in shapes)


def _by_figures(board: Board, seat: int) -> float:
    return len(board.plates[seat])


def _by_parts(board: Board, seat: int) -> float:
    return count_parts(board.plates[seat])


def _by_worth(board: Board, seat: int) -> float:
    return _worth(shapes_of(board.plates[seat])) + _SHIELD_WORTH * board.shields[seat]


BOTS: dict[BotLevel, Bot] = {
    "random": _random,
    "easy": _Player(_eat_anything, _by_figures),
    "normal": _Player(_eat_gently, _by_parts),
    "hard": _Player(_eat_shrewdly, _by_worth),
}
