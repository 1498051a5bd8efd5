"""How English says which one: a `green pepper` is a pepper, a `piggy` a small pig, and a `toy dog` no dog."""

# Tables of words read better as text than as one string a line.
# ruff: noqa: SIM905

import re

FOLLOW_THE_NOUN = False
PREPOSITIONS = frozenset("of for with in on from at".split())
WITH = frozenset({"with"})
PORTIONS = frozenset(
    """
    bag bar bottle bowl box bunch can carton cup glass jar loaf mug pack packet pair piece plate roll slice tin tube
    """.split()
)
NEVER_MODIFY = frozenset("fake toy pretend cuddly not no".split())
BEFORE_SECOND_NAME = {"or", "aka", "a.k.a.", "i.e.", "alias"}
# People and films come from everywhere, so some of these are foreign.
EPITHETS = {"jr", "junior", "sr", "senior", "magno", "grande", "great"}
SEQUEL_WORDS = {"part", "parte", "capitolo", "chapter", "vol", "vol.", "volume"}

_DIMINUTIVE = re.compile(r"(.{2,}(.))\2(?:y|ie|ies)")


def undiminished(word: str) -> list[str]:
    match = _DIMINUTIVE.fullmatch(word)
    return [match[1]] if match else []
