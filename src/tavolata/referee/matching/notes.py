"""A note or a second name beside an answer: `Parigi (Francia)`, `Parigi, Francia`, `anguria/cocomero`."""

import re
from functools import cache

from tavolata.referee.matching.language import LanguagePack

# A comma between digits is part of a number, and a hyphen needs a space beside it to be a dash.
_MARKS = r"[()\[\]{}<>;:/\\|=–—→«»“”\"]|(?<!\d),|,(?!\d)|\s-|-\s|--|\.{2,}|…|(?<=\w{3})\.\s"


def parts_of(text: str, lang: LanguagePack) -> list[str]:
    """The stretches of text that are set off from one another."""
    parts = [part.strip(" -") for part in _separators(lang).split(text)]
    return [part for part in parts if any(map(str.isalnum, part))]


@cache
def _separators(lang: LanguagePack) -> re.Pattern[str]:
    words = "|".join(map(re.escape, lang.qualifiers.BEFORE_SECOND_NAME))
    return re.compile(rf"{_MARKS}|(?<=\W)(?:{words})\s", re.IGNORECASE)
