"""Finds the plain title inside a longer one: `Frozen` before its subtitle, `Shrek` in `Shrek 2`."""

import re
from functools import cache

from tavolata.referee.matching.language import LanguagePack

_SUBTITLE = re.compile(r"\s*(?::|\s[-–—]\s|\s\()")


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
