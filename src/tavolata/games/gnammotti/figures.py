"""The chocolate figures, and what an eat card lets their owner bite off."""

from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

from tavolata.games.gnammotti.cards import Card

Part = Literal["head", "body", "feet"]
Parts: TypeAlias = tuple[Part, ...]
"""Always from top to bottom."""
Shapes: TypeAlias = tuple[Parts, ...]
"""What is left of each figure on a plate, sorted. Plates with the same shapes are the same to the rules."""

CREATURES = 16
INTACT: Parts = ("head", "body", "feet")


class Figure(Struct, frozen=True, gc=False):
    creature: int
    """Which of the sixteen it is, from 0. No two figures share a creature, so this also names the figure."""
    parts: Parts = INTACT
    """What is left of it."""


Plate: TypeAlias = tuple[Figure, ...]
"""The figures of one seat."""


def shapes_of(plate: Plate) -> Shapes:
    return tuple(sorted([figure.parts for figure in plate]))


def count_parts(plate: Plate) -> int:
    return sum(len(figure.parts) for figure in plate)


def last_intact(plate: Plate) -> int | None:
    return next((figure.creature for figure in reversed(plate) if figure.parts == INTACT), None)


def bitten(plate: Plate, creature: int, eaten: Parts) -> Plate:
    """The plate after a bite. A figure with nothing left is gone from it."""
    for at, figure in enumerate(plate):
        if figure.creature == creature:
            left = _without(figure.parts, eaten)
            return plate[:at] + ((Figure(creature, left),) if left else ()) + plate[at + 1 :]
    return plate


def bites_on(plate: Plate, card: Card) -> list[tuple[int, Parts]]:
    """Each creature that one helping of this card may bite, with the parts that would go."""
    allowed = _allowed(frozenset([figure.parts for figure in plate]), card)
    return [(figure.creature, eaten) for figure in plate for shape, eaten in allowed if shape == figure.parts]


@lru_cache(maxsize=4096)
def leftovers(shapes: Shapes, card: Card, helpings: int) -> frozenset[Shapes]:
    """Every plate that these helpings can leave. With only one there is nothing to choose, so nobody is asked."""
    allowed = _allowed(frozenset(shapes), card)
    if not helpings or not allowed:
        return frozenset([shapes])
    plates: set[Shapes] = set()
    for shape, eaten in allowed:
        rest = [*shapes, _without(shape, eaten)]
        rest.remove(shape)
        plates |= leftovers(tuple(sorted(filter(None, rest))), card, helpings - 1)
    return frozenset(plates)


@lru_cache(maxsize=512)
def _allowed(shapes: frozenset[Parts], card: Card) -> tuple[tuple[Parts, Parts], ...]:
    """Pairs of a shape that may be bitten and the parts that it loses."""
    if card == "head" or card == "feet":
        return tuple((shape, (card,)) for shape in shapes if card in shape)
    if card == "body":
        if opened := [shape for shape in shapes if "body" in shape and shape != INTACT]:
            return tuple((shape, ("body",)) for shape in opened)
        return ((INTACT, ("head", "body")), (INTACT, ("body", "feet"))) if INTACT in shapes else ()
    most = max(map(len, shapes), default=0)
    return tuple((shape, shape) for shape in shapes if len(shape) == most)


@lru_cache(maxsize=64)
def _without(parts: Parts, eaten: Parts) -> Parts:
    return tuple(part for part in parts if part not in eaten)
