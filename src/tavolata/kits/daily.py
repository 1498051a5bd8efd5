"""The list of the day and its eight letters: a function of the deck, the language and the date alone."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from fractions import Fraction
from functools import cache
from hashlib import sha256

from msgspec import Struct

from tavolata import referee
from tavolata.games.cracklist.cards import HAND_SIZE, LETTERS, PENALTIES

_PACKS = ("family", "children", "learners")
# The packs alone have fewer than 120 lists of facts. These need no celebrities, video games or specialists' words.
_GENERAL_KNOWLEDGE = (
    "boats",
    "breads",
    "capitals",
    "car-brands",
    "car-makes",
    "cheeses",
    "dances",
    "dog-breeds",
    "european-cities",
    "herbs-and-spices",
    "islands",
    "main-courses",
    "music-genres",
    "seafood",
)
_ANSWERS_PER_CARD = 2
_ANSWERS_FOR_A_PAIR = 6
_FEWEST_CARDS = HAND_SIZE + 6
"""A hand of easy cards for Monday, and six hard ones for Sunday."""


class Daily(Struct, frozen=True):
    date: date
    list: str
    title: str
    letters: tuple[str, ...]


def daily(language: referee.Language, day: date) -> Daily:
    """Monday's cards are all from the list's easier half, and each later day has one more from the harder."""
    lists = _rotation(language)
    list_id = lists[day.toordinal() % len(lists)]
    words = referee.load_list(language, list_id)
    cards = _easiest_first(words)
    half = max(HAND_SIZE, len(cards) // 2)
    hard = _shuffled(cards[half:], day.isoformat())[: day.weekday()]
    easy = _shuffled(cards[:half], day.isoformat())[: HAND_SIZE - len(hard)]
    return Daily(day, list_id, words.title, tuple(sorted(easy + hard)))


@cache
def _rotation(language: referee.Language) -> list[str]:
    """Always in the same order, so a list comes back only after all the others."""
    lists = _shuffled((info.id for info in referee.catalogue(language) if _suits_anybody(info)), language)
    # In a whole number of weeks, each list would always fall on the same day.
    return lists if len(lists) % 7 else lists[1:]


def _suits_anybody(info: referee.ListInfo) -> bool:
    is_familiar = info.id in _GENERAL_KNOWLEDGE or any(pack in info.packs for pack in _PACKS)
    return is_familiar and info.kind != "subjective"


def _easiest_first(words: referee.WordList) -> list[str]:
    """The cards that may be dealt. One with a single well-known answer is among them only if there are few others."""
    counts = _answers_by_letter(words)
    shares = [(letter, Fraction(count)) for letter, count in counts.items()]
    shares += [(letter, Fraction(count, 2)) for letter, count in counts.items() if count >= _ANSWERS_FOR_A_PAIR]
    shares.sort(key=lambda card: -card[1])
    fair = sum(share >= _ANSWERS_PER_CARD for _, share in shares)
    dealt = shares[: max(fair, _FEWEST_CARDS)]
    dealt.sort(key=lambda card: -card[1] / (1 + PENALTIES.get(card[0], 0)))
    return [letter for letter, _ in dealt]


def _answers_by_letter(words: referee.WordList) -> Counter[str]:
    """An answer can be given once, so one that suits two letters counts for only one of them."""
    letter_of = {known.canonical: letter for letter in LETTERS for known in words.well_known(letter)}
    return Counter(sorted(letter_of.values()))


def _shuffled(items: Iterable[str], seed: str) -> list[str]:
    """By a digest, since what `random` does with a seed may change with Python's version."""
    keyed = ((sha256(f"{seed} {place} {item}".encode()).digest(), item) for place, item in enumerate(items))
    return [item for _, item in sorted(keyed)]
