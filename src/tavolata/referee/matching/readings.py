"""The ways to read a written answer aloud. A reading joined without spaces is a key of the index."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product

from tavolata.referee.matching.folding import fold, words_of
from tavolata.referee.matching.language import LanguagePack, Reading
from tavolata.referee.matching.numerals import ROMAN, say_digits

_MOST_READINGS = 12
_THOUSANDS = re.compile(r"(?<=[0-9])[.,](?=[0-9]{3}\b)")
_HAS_DIGIT = re.compile(r"[0-9]")


def readings(folded: str, lang: LanguagePack) -> list[Reading]:
    """Every reading of the text, the usual one first; none if it holds no letter or digit."""
    if folded.isalpha():
        return [(folded,)]
    if not folded.strip("& "):
        return []
    folded = folded.replace("&", f" {lang.spelling.AND} ")
    if _HAS_DIGIT.search(folded):
        folded = _THOUSANDS.sub("", folded)
        folded = lang.numerals.ORDINAL.sub(lambda match: lang.numerals.ordinal(int(match[1])), folded)
    words = words_of(folded)
    if not words:
        return []
    ways = [_ways_to_say(word, place, len(words), lang) for place, word in enumerate(words)]
    return list(islice(product(*ways), _MOST_READINGS))


def is_link(word: str, lang: LanguagePack) -> bool:
    """Whether the word only joins others, so that people swap it or leave it out: `di`, `alla`, `of`."""
    return word in lang.articles.LINKS


def without_links(reading: Reading, lang: LanguagePack) -> Reading:
    """`pasta alla carbonara` as `pasta carbonara`. The ends stay: they carry the initial, or are names (`Serie A`)."""
    if len(reading) < 3:
        return reading
    first, *middle, last = reading
    kept = [word for word in middle if not is_link(word, lang)]
    return (first, *kept, last)


def surnames(name: str, lang: LanguagePack) -> Iterator[tuple[str, str]]:
    """`De Niro` and `De Niro Robert` for `Robert De Niro`: a person counts for whichever name is said first."""
    parts = name.split()
    for start in range(1, len(parts)):
        surname = " ".join(parts[start:])
        first, last = fold(parts[start]).rstrip("."), fold(parts[-1]).rstrip(".")
        is_epithet = _is_epithet(first, lang) or (is_link(first, lang) and _is_epithet(last, lang))
        if len(surname) > 1 and not is_epithet:
            yield surname, " ".join(parts[start:] + parts[:start])


def _is_epithet(word: str, lang: LanguagePack) -> bool:
    return word in lang.qualifiers.EPITHETS or word in ROMAN


def initials(keys: Sequence[str]) -> tuple[str, ...]:
    """The letter cards that these keys start with."""
    letters = [key[0] for key in keys if "a" <= key[0] <= "z"]
    return _cards("".join(dict.fromkeys(letters)))


@cache
def _cards(letters: str) -> tuple[str, ...]:
    # Cached so that the whole deck shares a few hundred tuples.
    return tuple(letters.upper())


def _ways_to_say(word: str, place: int, length: int, lang: LanguagePack) -> Sequence[str]:
    if "0" <= word[0] <= "9":
        return say_digits(word, lang)
    if length == 1:
        return (word,)
    if place == 0:
        return (word, *lang.spelling.ABBREVIATIONS.get(word, ()))
    # A lone `i`, `v` or `x` is a number only at the end.
    if word in ROMAN and (len(word) > 1 or place == length - 1):
        number = ROMAN[word]
        return (word, lang.numerals.cardinals(number)[0], lang.numerals.ordinal(number))
    return (word,)
