"""Reduces text to what can be heard of it: no case, accents or punctuation."""

import re
import unicodedata

APOSTROPHES = "'’‘‛`´′ʼʻʹ＇"

_APOSTROPHES = str.maketrans(dict.fromkeys(APOSTROPHES, "'"))
# Letters that Unicode does not split into a base letter and a mark.
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i", "ħ": "h"})
_UNHEARD = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff]"
)
_WORD = re.compile(r"[^\W\d_]+|[0-9]+")
_FINAL_ACCENT = re.compile(rf"(?:[aeiou][{APOSTROPHES}]|[àáèéìíòóùú])[\s.!?]*$")


def fold(text: str) -> str:
    """Lower case, with no accents and one shape of apostrophe."""
    if text.isascii():
        return text.lower().replace("`", "'")
    decomposed = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES)).casefold()
    return _UNHEARD.sub("", decomposed).translate(_LETTERS)


def words_of(folded: str) -> list[str]:
    """The runs of letters and the runs of digits."""
    return _WORD.findall(folded)


def bare(text: str) -> str:
    """Only the letters and digits, folded."""
    return "".join(words_of(fold(text)))


def tidy(text: str) -> str:
    """The text as it should be shown: single spaces, and no invisible characters."""
    words = _UNPRINTABLE.sub("", text).split()
    # Normalising takes quadratic time on an endless run of accents.
    return " ".join([unicodedata.normalize("NFC", word) if len(word) < 1000 else word for word in words])


def has_final_accent(text: str) -> bool:
    """Whether the last vowel is marked as stressed, as in `città` or `citta'`; a closing quote is no mark."""
    return text[:1] not in APOSTROPHES and _FINAL_ACCENT.search(text.lower()) is not None
