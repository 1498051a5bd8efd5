"""Numbers as they are said in English, with no spaces."""

# Tables of words read better as text than as one string a line.
# ruff: noqa: SIM905

import re

ORDINAL = re.compile(r"\b([0-9]{1,3})(?:st|nd|rd|th)\b")

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_ORDINAL_ENDINGS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
    "y": "ieth",
}


def cardinals(number: int) -> list[str]:
    usual = _spell(number, joint="and")
    ways = [usual, _spell(number)]
    if usual.startswith(("onehundred", "onethousand")):
        ways.append(usual.removeprefix("one"))
    if 1100 <= number < 2000:
        return [_as_year(number), *ways]
    if 100 <= number < 2100 and number not in (1000, 2000):
        return [*ways, _as_year(number)]
    return ways


def digit_by_digit(digits: str) -> list[str]:
    said = "".join(_SMALL[int(digit)] for digit in digits)
    return [said, said.replace("zerozero", "doubleo")]


def ordinal(number: int) -> str:
    said = _spell(number, joint="and")
    for ending, replacement in _ORDINAL_ENDINGS.items():
        if said.endswith(ending):
            return said.removesuffix(ending) + replacement
    return said + "th"


def _as_year(number: int) -> str:
    century, year = divmod(number, 100)
    if year == 0:
        return _spell(century) + "hundred"
    if year < 10:
        return _spell(century) + "oh" + _spell(year)
    return _spell(century) + _spell(year)


def _spell(number: int, joint: str = "") -> str:
    """`joint` goes before the tens and units, as the `and` of `one hundred and one` does."""
    if number < 20:
        return _SMALL[number]
    if number < 100:
        tens, rest = divmod(number, 10)
        return _TENS[tens - 2] + (_SMALL[rest] if rest else "")
    size, name = (100, "hundred") if number < 1000 else (1000, "thousand")
    count, rest = divmod(number, size)
    head = _spell(count, joint) + name
    if rest == 0:
        return head
    if rest < 100:
        return head + joint + _spell(rest)
    return head + _spell(rest, joint)
