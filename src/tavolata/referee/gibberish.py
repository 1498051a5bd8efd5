"""Tells keyboard noise from words that a list merely lacks (CQ40). When in doubt, it is a word."""

import re

from tavolata.referee.lexicon import zipf
from tavolata.referee.readings import Reading
from tavolata.referee.verdicts import Language

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "abcdefghijklmnopqrstuvwxyz")
_RUNS = [way[start : start + 5] for row in _ROWS for way in (row, row[::-1]) for start in range(len(row) - 4)]
_NOISE = re.compile(
    "|".join(
        [
            *_RUNS,
            r"asdf|sdfg|dfgh|fghj|hjkl|zxcv|xcvb|^.?qwer|^.?(?:asd){2}|^.?xyz",
            r"([a-z])\1\1\1|([a-z])\2\2$|^([a-z])\3\3",
            r"([a-z]{2,3})\4\4",
            r"^[b-df-hj-np-tv-xz]{4,}$",
            r"[b-df-hj-np-tv-xz]{7}",
        ]
    )
)
# Pairs of letters that next to no word has, in any language that the table borrows from.
_ODD_PAIR = re.compile(r"(?=q[b-hj-np-tv-z]|j[bcfgqwxz]|[bcfgjkpvwz][qx]|x[dgjkqrvz]|[cfw]j|[fp]v|v[bfpw]|f[dgkz])")
_COMMON = 3.0


def is_gibberish(reading: Reading, lang: Language) -> bool:
    key = "".join(reading)
    if len(set(key)) == 1 and key.isascii():
        return True
    return zipf(key, lang) < _COMMON and any(_is_noise(word, lang) for word in reading)


def _is_noise(word: str, lang: Language) -> bool:
    frequency = zipf(word, lang)
    if frequency >= _COMMON:
        return False
    has_vowel = re.search("[aeiouy]", word) is not None
    if frequency and not has_vowel and len(set(word)) > 2 and not any(word in row for row in _ROWS):
        return False  # An abbreviation that people do write.
    if _NOISE.search(word):
        return True
    odd_pairs = len(_ODD_PAIR.findall(word))
    is_knotted = not has_vowel or re.search("[b-df-hj-np-tv-xz]{4}", word) is not None
    return not frequency and odd_pairs + is_knotted >= 2
