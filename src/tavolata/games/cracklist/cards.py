"""The blue deck of letters and actions, and the red deck of lists."""

from collections.abc import Mapping, Sequence
from random import Random
from string import ascii_uppercase
from typing import Final, Literal

from msgspec import Struct

Card = str
"""A letter from A to Z, or one of the five names below."""

CRACK: Final = "CRACK"
STOP: Final = "STOP"
REVERSE: Final = "REVERSE"
SWAP: Final = "SWAP"
JOKER: Final = "JOKER"

LETTERS = tuple(ascii_uppercase)
ACTIONS = (CRACK, STOP, REVERSE, SWAP)
RANK = {card: rank for rank, card in enumerate((*LETTERS, JOKER, *ACTIONS))}
"""Every card there is, in the order of a tidy hand."""

HAND_SIZE = 8
CHILD_HAND_SIZE = 4
"""Tuned with the lab: see docs/lab.md."""
LISTS_PER_CARD = 3


def _by_letter(groups: Mapping[str, int]) -> dict[Card, int]:
    return {letter: number for letters, number in groups.items() for letter in letters}


PENALTIES = _by_letter({"LOUW": 1, "JKNV": 2, "QXYZ": 3})

_ACTION_COUNTS = {CRACK: 6, STOP: 4, REVERSE: 3, SWAP: 3}


def blue_deck(letter_counts: Mapping[str, int]) -> dict[Card, int]:
    """The action cards, and for each group of letters so many copies of every letter in it.

    The rulebook gives no counts. Penalties put cards back into hands, so a deck follows its language's initials and
    keeps penalty letters few: a flat alphabet makes rounds up to twice as long.
    """
    return _by_letter(letter_counts) | _ACTION_COUNTS


def with_jokers(counts: Mapping[Card, int]) -> dict[Card, int]:
    """Two Jokers in place of one C and one S, so that the deck keeps its size."""
    return {**counts, "C": max(counts.get("C", 0) - 1, 0), "S": max(counts.get("S", 0) - 1, 0), JOKER: 2}


def take(pile: list[Card], spared: str = "") -> Card:
    """Draw the top card that is not one of the `spared` letters, or the very top one if the pile has no other."""
    for place in reversed(range(len(pile))):
        if len(pile[place]) > 1 or pile[place] not in spared:
            return pile.pop(place)
    return pile.pop()


class Topic(Struct, frozen=True, gc=False):
    """A list as a red card shows it. Its words are the referee's business."""

    id: str
    title: str
    level: Literal["easy", "medium", "hard", "own"]
    emoji: str = ""


_DIFFICULTY = {"own": 0, "easy": 1, "medium": 2, "hard": 3}


def after_playing(played: tuple[str, ...], list_id: str, total: int) -> tuple[str, ...]:
    """The lists that a table has had, the latest last. Once it has had all `total` of them, the count starts again."""
    earlier = played if len(played) < total else ()
    return (*(other for other in earlier if other != list_id), list_id)


def shuffle_red(topics: Sequence[Topic], among: Sequence[int], rng: Random) -> tuple[int, ...]:
    """Make red cards of these topics: indexes, three to a card, top card first.

    A card gets one list of each level as far as the levels allow. The host's own lists go on the top cards, or a few of
    them among hundreds would never come up. One or two lists that fill no card wait for the next shuffle, or make a
    short card if they are all that is left.
    """
    if len(among) < LISTS_PER_CARD:
        return tuple(among)
    pool = rng.sample(among, len(among))
    own = [index for index in pool if topics[index].level == "own"]
    rest = [index for index in pool if topics[index].level != "own"]
    cards = []
    while own and len(own) + len(rest) >= LISTS_PER_CARD:
        cards.append([own.pop(), *((rest or own).pop() for _ in range(LISTS_PER_CARD - 1))])
    count = len(rest) // LISTS_PER_CARD
    by_level = sorted(rest[: count * LISTS_PER_CARD], key=lambda index: _DIFFICULTY[topics[index].level])
    cards += [by_level[start::count] for start in rng.sample(range(count), count)]
    return tuple(index for card in cards for index in card)
