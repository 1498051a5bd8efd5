"""Finds the plain answer inside a qualified one: `cane` in `cane da caccia`, `Shrek` in `Shrek 2`."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from tavolata.referee.matching.inflection import Inflection
from tavolata.referee.matching.language import LanguagePack, Reading

_SUBTITLE = re.compile(r"\s*(?::|\s[-–—]\s|\s\()")


def plain_nouns(said: Reading, lang: LanguagePack, is_listed: Callable[[Reading], object]) -> Iterator[Reading]:
    """What `said` may be a kind of, the longest first. A set phrase is never cut."""
    for phrase, noun in lang.qualifiers.cuts(said, is_listed):
        if tuple(phrase) in _set_phrases(lang):
            return
        if noun is not None:
            yield noun


def main_title(text: str) -> str | None:
    """`Frozen` in `Frozen - Il regno di ghiaccio`."""
    title, *subtitle = _SUBTITLE.split(text, maxsplit=1)
    return title if subtitle and len(title) > 1 else None


def first_film(folded: str, lang: LanguagePack) -> str | None:
    """`shrek` in `shrek 2`."""
    match = _sequel(lang).fullmatch(folded)
    return match[1] if match else None


@cache
def _sequel(lang: LanguagePack) -> re.Pattern[str]:
    part = "|".join(map(re.escape, lang.qualifiers.SEQUEL_WORDS))
    return re.compile(rf"(.{{3,}}?)\s+(?:(?:{part})\s+)?(?:[2-9]|ii|iii|iv)\W*")


@cache
def _set_phrases(lang: LanguagePack) -> frozenset[tuple[str, ...]]:
    nouns = Inflection(lang, "things")
    phrases = [phrase.split() for phrase in lang.qualifiers.SET_PHRASES.split(",")]
    return frozenset(tuple(form) for phrase in phrases for form in nouns.forms(phrase))
