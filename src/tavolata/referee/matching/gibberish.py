"""Tells keyboard noise from words that a list merely lacks. When in doubt, it is a word.

With no person to vote, noise is refused: solo play must neither punish a real word nor be won with `Qzzz`.
"""

import re

from tavolata.referee.matching.frequency import zipf
from tavolata.referee.matching.language import LanguagePack, Reading

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "abcdefghijklmnopqrstuvwxyz")
_ROWS_BOTH_WAYS = (*_ROWS, *(row[::-1] for row in _ROWS))
_RUNS = [row[start : start + 5] for row in _ROWS_BOTH_WAYS for start in range(len(row) - 4)]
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


def is_gibberish(reading: Reading, lang: LanguagePack) -> bool:
    key = "".join(reading)
    if len(set(key)) == 1 and key.isascii():
        return True
    return zipf(key, lang.code) < _COMMON and any(_is_noise(word, lang) for word in reading)


def _is_noise(word: str, lang: LanguagePack) -> bool:
    frequency = zipf(word, lang.code)
    if frequency >= _COMMON:
        return False
    has_vowel = re.search("[aeiouy]", word) is not None
    is_abbreviation = not has_vowel and len(set(word)) > 2 and not any(word in row for row in _ROWS)
    if frequency and is_abbreviation:
        return False
    if _NOISE.search(word):
        return True
    odd_pairs = len(_ODD_PAIR.findall(word))
    is_hard_to_say = not has_vowel or re.search("[b-df-hj-np-tv-xz]{4}", word) is not None
    signs_of_noise = odd_pairs + int(is_hard_to_say)
    return not frequency and signs_of_noise >= 2
