"""The ways to read a written answer aloud. A reading joined without spaces is a key of the index."""

# Tables of words read better as text than as one string a line.
# ruff: noqa: SIM905

import re
from collections.abc import Sequence
from functools import cache
from itertools import islice, product

from tavolata.referee.folding import words_of
from tavolata.referee.numerals import ROMAN, cardinals, ordinal
from tavolata.referee.verdicts import Language

Reading = Sequence[str]

_MOST_READINGS = 12
_AND = {"it": " e ", "en": " and "}
_SHORT_FORMS: dict[Language, dict[str, tuple[str, ...]]] = {
    "it": {
        "s": ("san", "santa", "sant"),
        "mr": ("mister",),
        "dr": ("dottor",),
        "st": ("saint",),
        "rep": ("repubblica",),
    },
    "en": {
        "st": ("saint",),
        "mt": ("mount",),
        "dr": ("doctor",),
        "mr": ("mister",),
        "n": ("north", "northern", "new"),
        "s": ("south",),
        "w": ("west",),
        "e": ("east",),
    },
}
_LINKS = {
    "it": frozenset(
        "a ad ai agli al all alla alle allo col con d da dal dall dalla degli dei del dell della delle dello di e ed "
        "gli i il in l la le lo nel nell nella per su sul sull sulla un una uno".split()
    ),
    "en": frozenset("a an and n of the".split()),
}
_THOUSANDS = re.compile(r"(?<=[0-9])[.,](?=[0-9]{3}\b)")
_ORDINAL = {
    "it": re.compile(r"\b([0-9]{1,3})(?:°|o\b)"),
    "en": re.compile(r"\b([0-9]{1,3})(?:st|nd|rd|th)\b"),
}
_HAS_DIGIT = re.compile(r"[0-9]")


def readings(folded: str, lang: Language) -> list[Reading]:
    """Every reading of the text, the usual one first; none if it holds no letter or digit."""
    if folded.isalpha():
        return [(folded,)]
    folded = folded.replace("&", _AND[lang]) if folded.strip("& ") else ""
    if _HAS_DIGIT.search(folded):
        folded = _THOUSANDS.sub("", folded)
        folded = _ORDINAL[lang].sub(lambda match: ordinal(int(match[1]), lang), folded)
    words = words_of(folded)
    if not words:
        return []
    ways = [_ways_to_say(word, place, len(words), lang) for place, word in enumerate(words)]
    return list(islice(product(*ways), _MOST_READINGS))


def is_link(word: str, lang: Language) -> bool:
    """Whether the word only joins others, so that people swap it or leave it out: `di`, `alla`, `of`."""
    return word in _LINKS[lang]


def without_links(reading: Reading, lang: Language) -> Reading:
    """`pasta alla carbonara` as `pasta carbonara`. The ends stay: they carry the initial, or are names (`Serie A`)."""
    if len(reading) < 3:
        return reading
    return (reading[0], *(word for word in reading[1:-1] if word not in _LINKS[lang]), reading[-1])


def initials(keys: Sequence[str]) -> tuple[str, ...]:
    """The letter cards that these keys start with."""
    return _cards("".join(dict.fromkeys(key[0] for key in keys if "a" <= key[0] <= "z")))


@cache
def _cards(letters: str) -> tuple[str, ...]:
    # Cached so that the whole deck shares a few hundred tuples.
    return tuple(letters.upper())


def _ways_to_say(word: str, place: int, length: int, lang: Language) -> Sequence[str]:
    if "0" <= word[0] <= "9":
        return cardinals(word, lang)
    if place == 0:
        return (word, *_SHORT_FORMS[lang].get(word, ())) if length > 1 else (word,)
    if word in ROMAN and (len(word) > 1 or place == length - 1):
        return (word, cardinals(str(ROMAN[word]), lang)[0], ordinal(ROMAN[word], lang))
    return (word,)
