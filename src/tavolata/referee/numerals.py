"""Numbers as they are said aloud, with no spaces."""

# Tables of words read better as text than as one string a line.
# ruff: noqa: SIM905

from tavolata.referee.verdicts import Language

_IT_SMALL = (
    "zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici sedici "
    "diciassette diciotto diciannove"
).split()
_IT_TENS = "venti trenta quaranta cinquanta sessanta settanta ottanta novanta".split()
_IT_ORDINALS = "zero primo secondo terzo quarto quinto sesto settimo ottavo nono decimo".split()
_EN_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
_EN_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_EN_ORDINAL_ENDINGS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
    "y": "ieth",
}
_ROMAN_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]

ROMAN = {"x" * (number // 10) + _ROMAN_UNITS[number % 10]: number for number in range(1, 30)}


def cardinals(digits: str, lang: Language) -> list[str]:
    """The ways to say a run of digits, the usual one first."""
    if len(digits) > 6 or (digits.startswith("0") and len(digits) > 1):
        small = _IT_SMALL if lang == "it" else _EN_SMALL
        spelled = "".join(small[int(digit)] for digit in digits)
        return [spelled] if lang == "it" else [spelled, spelled.replace("zerozero", "doubleo")]
    number = int(digits)
    return list(dict.fromkeys(_italian_ways(number) if lang == "it" else _english_ways(number)))


def ordinal(number: int, lang: Language) -> str:
    """`sesto` or `sixth`, for a number under a million."""
    if lang == "it":
        if number < len(_IT_ORDINALS):
            return _IT_ORDINALS[number]
        said = _italian(number)
        return (said if said.endswith(("tre", "sei")) else said[:-1]) + "esimo"
    said = _english(number, "and")
    for ending, replacement in _EN_ORDINAL_ENDINGS.items():
        if said.endswith(ending):
            return said.removesuffix(ending) + replacement
    return said + "th"


def _italian_ways(number: int) -> list[str]:
    if number == 1:
        return ["uno", "un", "una"]
    said = _italian(number)
    return [said, said.replace("centoo", "cento").replace("centouno", "centuno")]


def _italian(number: int) -> str:
    if number < 20:
        return _IT_SMALL[number]
    if number < 100:
        tens, rest = divmod(number, 10)
        head = _IT_TENS[tens - 2][:-1] if rest in (1, 8) else _IT_TENS[tens - 2]
    elif number < 1000:
        hundreds, rest = divmod(number, 100)
        head = "cento" if hundreds == 1 else _italian(hundreds) + "cento"
    else:
        thousands, rest = divmod(number, 1000)
        head = "mille" if thousands == 1 else _italian(thousands) + "mila"
    return head + (_italian(rest) if rest else "")


def _english_ways(number: int) -> list[str]:
    ways = [_english(number, "and"), _english(number, "")]
    if ways[0].startswith(("onehundred", "onethousand")):
        ways.append(ways[0].removeprefix("one"))
    century, year = divmod(number, 100)
    if 1 <= century <= 20 and number not in (1000, 2000):
        as_year = _english(century, "") + ("hundred" if year == 0 else "oh" * (year < 10) + _english(year, ""))
        ways.insert(0 if 11 <= century <= 19 else len(ways), as_year)
    return ways


def _english(number: int, joint: str) -> str:
    if number < 20:
        return _EN_SMALL[number]
    if number < 100:
        tens, rest = divmod(number, 10)
        return _EN_TENS[tens - 2] + (_EN_SMALL[rest] if rest else "")
    size, name = (100, "hundred") if number < 1000 else (1000, "thousand")
    count, rest = divmod(number, size)
    return _english(count, joint) + name + (joint if 0 < rest < 100 else "") + (_english(rest, joint) if rest else "")
