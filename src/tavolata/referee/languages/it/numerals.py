"""Numbers as they are said in Italian, with no spaces."""

# Tables of words read better as text than as one string a line.
# ruff: noqa: SIM905

import re

ORDINAL = re.compile(r"\b([0-9]{1,3})(?:°|o\b)")

_SMALL = (
    "zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici sedici "
    "diciassette diciotto diciannove"
).split()
_TENS = "venti trenta quaranta cinquanta sessanta settanta ottanta novanta".split()
_ORDINALS = "zero primo secondo terzo quarto quinto sesto settimo ottavo nono decimo".split()


def cardinals(number: int) -> list[str]:
    if number == 1:
        return ["uno", "un", "una"]
    said = _spell(number)
    elided = said.replace("centoo", "cento").replace("centouno", "centuno")
    return [said, elided]


def digit_by_digit(digits: str) -> list[str]:
    return ["".join(_SMALL[int(digit)] for digit in digits)]


def ordinal(number: int) -> str:
    if number < len(_ORDINALS):
        return _ORDINALS[number]
    said = _spell(number)
    stem = said if said.endswith(("tre", "sei")) else said[:-1]
    return stem + "esimo"


def _spell(number: int) -> str:
    if number < 20:
        return _SMALL[number]
    if number < 100:
        tens, rest = divmod(number, 10)
        head = _TENS[tens - 2]
        if rest in (1, 8):
            head = head[:-1]  # `ventuno`, `ventotto`
    elif number < 1000:
        hundreds, rest = divmod(number, 100)
        head = "cento" if hundreds == 1 else _spell(hundreds) + "cento"
    else:
        thousands, rest = divmod(number, 1000)
        head = "mille" if thousands == 1 else _spell(thousands) + "mila"
    return head + (_spell(rest) if rest else "")
