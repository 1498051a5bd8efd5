"""Numbers in an answer."""

from tavolata.referee.matching.language import LanguagePack

_MOST_DIGITS = 6
_ROMAN_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]

ROMAN = {"x" * (number // 10) + _ROMAN_UNITS[number % 10]: number for number in range(1, 30)}


def say_digits(digits: str, lang: LanguagePack) -> list[str]:
    """The ways to say a run of digits, the usual one first."""
    has_leading_zero = len(digits) > 1 and digits.startswith("0")
    if has_leading_zero or len(digits) > _MOST_DIGITS:
        return lang.numerals.digit_by_digit(digits)
    return list(dict.fromkeys(lang.numerals.cardinals(int(digits))))
