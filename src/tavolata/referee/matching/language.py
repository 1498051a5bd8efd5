"""What the referee must know of a language. Each protocol is met by the module of that name in a language's folder."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

Reading = Sequence[str]
"""The folded words of an answer, as they are said aloud."""


class Articles(Protocol):
    LEADING: re.Pattern[str]
    """An article at the start of folded text, with its space or apostrophe."""
    BEFORE_VERB: re.Pattern[str]
    """What may lead an answer in a list of verbs, and gives no letter."""
    JOINED: Sequence[re.Pattern[str]]
    """Each article as it looks when typed with no space."""
    LINKS: frozenset[str]
    """Words that only join others, so that people swap them or leave them out."""


class Cards(Protocol):
    LETTER_COUNTS: dict[str, int]
    """Crack List's letter cards: the copies of each letter in a group."""


class Inflections(Protocol):
    INFLECTS_VERBS: bool
    """Whether a list of verbs takes any form other than the written one."""

    def forms(self, word: str, *, gendered: bool) -> list[str]:
        """The word, its other number and, if `gendered`, both numbers of its other gender."""

    def root(self, word: str) -> str:
        """What all the regular forms of a word share. Different words may share it too."""

    def base(self, key: str, *, gendered: bool) -> str:
        """One spelling for all the forms of an answer that no list holds. It need not be a word."""

    def verb_forms(self, word: str) -> list[str]:
        """The word, then its other forms in a list of verbs."""

    def verb_base(self, word: str) -> str:
        """One spelling for all the forms of a verb that no list holds."""


class ListFiles(Protocol):
    """The words by which a host's file is read. The patterns are regular expressions over folded text."""

    CSV_SEPARATOR: str
    """Where Excel splits columns in the countries that speak the language."""
    CSV_HEADER: tuple[str, str]
    LIST_HEADS: set[str]
    """What may head a column of titles."""
    ANSWER_HEADS: tuple[str, ...]
    TITLE: str
    """Found in many titles and few answers."""
    CATEGORY: str
    """A whole line that is as good a title as an answer."""
    CAPTION: str
    """A word that names the file and not a list."""
    NOTES_SHEET: str
    """The whole name of a sheet that holds no lists."""
    SUMMARY_SHEET: str
    """That of the sheet which Numbers adds to a workbook."""
    TABLE_NAME: str
    """What Numbers calls a table that was given no name."""


class Numerals(Protocol):
    ORDINAL: re.Pattern[str]
    """An ordinal written in digits, which are its first group."""

    def cardinals(self, number: int) -> list[str]:
        """The ways to say a number under a million, with no spaces, the usual one first."""

    def digit_by_digit(self, digits: str) -> list[str]:
        """The ways to say a code such as `007`."""

    def ordinal(self, number: int) -> str:
        """The ordinal of a number under a thousand, with no spaces."""


class Qualifiers(Protocol):
    FOLLOW_THE_NOUN: bool
    """Whether a qualified answer still starts with its noun."""
    PREPOSITIONS: frozenset[str]
    """What joins a complement to the noun before it."""
    WITH: frozenset[str]
    """The prepositions that may join two answers."""
    PORTIONS: frozenset[str]
    """What a thing is served or sold in: a slice, a cup, a pair."""
    NEVER_MODIFY: frozenset[str]
    """Words that make a thing no longer what it is."""
    BEFORE_SECOND_NAME: set[str]
    """What may stand between two names of one answer."""
    EPITHETS: set[str]
    """Words that end a person's name and are no surname."""
    SEQUEL_WORDS: set[str]
    """What may stand between a title and the number of its sequel."""

    def undiminished(self, word: str) -> list[str]:
        """The words of which this may be the diminutive."""


class Spelling(Protocol):
    AND: str
    """How `&` is said."""
    OR: str
    ABBREVIATIONS: dict[str, tuple[str, ...]]
    """What a shortened first word may stand for."""
    MARKS_FINAL_STRESS: bool
    """Whether a stressed last vowel is written with an accent, and a false rhyme is a matter of stress."""
    SILENT: re.Pattern[str]
    """Letters that are not heard."""
    ALIKE: dict[int, int]
    """A `str.translate` table that merges the letters that are heard alike."""
    CONFUSED_STARTS: dict[str, str]
    """A start of a word, and the one with another initial that is heard the same."""
    MISSPELLINGS: dict[str, str]
    """The word meant by each misspelling that the typo rule cannot catch.

    Each keeps its word's initial, and none is itself a word that another list might want.
    """


@dataclass(frozen=True, eq=False, kw_only=True)
class LanguagePack:
    code: str
    """The name of the language's folder, which is also its code in wordfreq."""
    articles: Articles
    cards: Cards
    inflection: Inflections
    listfiles: ListFiles
    numerals: Numerals
    qualifiers: Qualifiers
    spelling: Spelling


def parse_misspellings(table: str) -> dict[str, str]:
    """Reads groups parted by `|` or by lines, each a right spelling followed by wrong ones."""
    meant = {}
    for group in table.strip().replace("\n", "|").split("|"):
        right, *wrongs = group.split()
        for wrong in wrongs:
            meant[wrong] = right
    return meant
