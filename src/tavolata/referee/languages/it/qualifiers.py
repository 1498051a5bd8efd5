"""How Italian says which one: a `cane da caccia` is a dog, a `cagnetto` a small one, and a `cane finto` none."""

# Tables of words read better as text than as one string a line.
# ruff: noqa: SIM905

import re

FOLLOW_THE_NOUN = True
PREPOSITIONS = frozenset(
    """
    di d del dell della dello dei degli delle da dal dall dalla a ad al all alla allo ai agli alle con col coi
    in nel nell nella per su sul sull sulla senza
    """.split()
)
WITH = frozenset({"con", "col", "coi"})
PORTIONS = frozenset(
    """
    barattolo bicchiere bottiglia busta cassa cesto confezione fetta fette lattina mazzo pacchetto pacco paio pezzo
    piatto scatola scatoletta spicchio tavoletta tazza tazzina trancio tubetto vasetto
    """.split()
)
NEVER_MODIFY = frozenset("finto finta finti finte giocattolo peluche pezza non".split())
BEFORE_SECOND_NAME = {"o", "oppure", "ovvero", "ossia", "cioè", "detto", "detta", "alias"}
# People and films come from everywhere, so some of these are foreign.
EPITHETS = {"jr", "junior", "sr", "senior", "magno", "grande", "great"}
SEQUEL_WORDS = {"part", "parte", "capitolo", "chapter", "vol", "vol.", "volume"}

_DIMINUTIVE = re.compile(r"(.{3,}?)(?:cin|olin|in|ett|ucci)([aeio])")


def undiminished(word: str) -> list[str]:
    match = _DIMINUTIVE.fullmatch(word)
    if not match:
        return []
    stem, ending = match.groups()
    stem = stem.removesuffix("h")
    return [stem + plain for plain in (("o", "io", "e") if ending in "oi" else ("a", "ia", "e"))]
