"""Finds the listed answer behind a spelling that the index lacks: another form of it, or a typo.

The game is a spoken one, so a clear slip is forgiven, but the right spelling must start with the card's letter.
"""

import re
from bisect import bisect_right
from typing import NamedTuple

from msgspec.structs import replace
from rapidfuzz import process
from rapidfuzz.distance import OSA

from tavolata.referee.matching.frequency import SURELY_A_WORD, zipf
from tavolata.referee.matching.index import Index
from tavolata.referee.matching.language import LanguagePack, Reading
from tavolata.referee.matching.verdicts import Judgement

# Under six letters, one change too often gives another word.
_SHORTEST_TYPO = 6
_EVERYDAY = 3.2
# A rare spelling may be one edit from its answer at four letters, two at seven and three at ten.
_LENGTHS_FOR_ANOTHER_EDIT = (4, 7, 10)
_DOUBLED = re.compile(r"(.)\1")
# In a title as long as this, one wrong letter is a slip even if it makes a word: `Harry Poter`.
_LONG_NAME = 10


class _Correction(NamedTuple):
    """What a misspelt answer may have meant: `form`, which is a form of the index's `key`."""

    key: str
    form: Reading
    is_as_listed: bool
    frequency: float


def other_form(index: Index, reading: Reading) -> Judgement | None:
    """The listed answer of which `reading` is the plural, the singular or the other gender."""
    inflection = index.inflection
    if not inflection.inflects:
        return None
    key = "".join(reading)
    # Only irregular forms (`mice`) change their second letter.
    first_words = [form[0] for form in inflection.forms(reading[:1])]
    prefixes = dict.fromkeys(word[:2] for word in [key, *first_words])
    keys = []
    for prefix in prefixes:
        if prefix[0] == key[0]:
            keys += index.candidates(key, prefix)
    for listed, _, _ in process.extract(key, keys, scorer=OSA.distance, score_cutoff=7, limit=16):
        if inflection.is_form(key, index.reading_of(listed)):
            return index.listed[listed]
    return None


def typo(index: Index, reading: Reading) -> Judgement | None:
    """The listed answer that is one slip away and has the same initial, unless what was typed is a real word."""
    key, lang = "".join(reading), index.inflection.lang
    right = tuple(lang.spelling.MISSPELLINGS.get(word, word) for word in reading)
    if right != reading:
        known = index.listed.get("".join(right)) or other_form(index, right)
        if known:
            return replace(known, reason="typo")
    if len(key) < _SHORTEST_TYPO - 1 or zipf(key, lang.code) >= SURELY_A_WORD:
        return None
    corrections = _corrections(index, reading)
    if not corrections:
        return None
    best = max(corrections, key=lambda each: (each.is_as_listed, each.frequency))
    judgement = index.listed[best.key]
    spelling = judgement.spelling if best.is_as_listed else " ".join(best.form)
    return replace(judgement, reason="typo", spelling=spelling)


def misheard_initial(index: Index, key: str) -> Judgement | None:
    """The listed answer behind `quore` or `cuaglia`, whose first letter is the mistake."""
    lang = index.inflection.lang
    for written, heard_alike in lang.spelling.CONFUSED_STARTS.items():
        if key.startswith(written) and zipf(key, lang.code) < SURELY_A_WORD:
            meant = heard_alike + key.removeprefix(written)
            return index.listed.get(meant) or other_form(index, (meant,))
    return None


def may_be_misspelt(index: Index, key: str) -> bool:
    """Whether a spelling that cannot be forgiven is too near an answer to refuse: `Filippyns`, `Kuba`, `Columbia`."""
    if zipf(key, index.inflection.lang.code) < _EVERYDAY:
        keys = index.starting_with("")
        most_edits = bisect_right(_LENGTHS_FOR_ANOTHER_EDIT, len(key))
    else:
        keys = index.starting_with(key[0])
        most_edits = 0 if len(key) < 5 else 1
    nearest = process.extractOne(key, keys, scorer=OSA.distance, processor=_with_f, score_cutoff=most_edits)
    return nearest is not None


def _corrections(index: Index, reading: Reading) -> list[_Correction]:
    key, lang = "".join(reading), index.inflection.lang
    is_name = index.inflection.words in ("names", "people")
    is_long_name = is_name and len(reading) > 1 and len(key) >= _LONG_NAME
    nearest = process.extract(key, index.candidates(key, key[0]), scorer=OSA.distance, score_cutoff=4, limit=5)
    found = []
    for listed, _, _ in nearest:
        for form in index.inflection.forms(index.reading_of(listed)):
            meant = "".join(form)
            if _is_one_slip(key, meant) and (is_long_name or _is_misspelt(reading, form, lang)):
                # Some generated forms are no words, and a slip from one of those would be two slips from the answer.
                if meant == listed or all(zipf(word, lang.code) for word in form):
                    found.append(_Correction(listed, form, meant == listed, zipf(meant, lang.code)))
                break
    return found


def _is_one_slip(typed: str, meant: str) -> bool:
    if max(len(typed), len(meant)) < _SHORTEST_TYPO or typed[0] != meant[0]:
        return False
    if _with_f(typed) == _with_f(meant):
        return True
    distance = OSA.distance(typed, meant, score_cutoff=2)
    # Doubling the wrong letter (`brocolli`) is one mistake, though it takes two edits.
    return distance == 1 or (distance == 2 and len(typed) == len(meant) and _single(typed) == _single(meant))


def _is_misspelt(typed: Reading, meant: Reading, lang: LanguagePack) -> bool:
    if len(typed) != len(meant):
        strays = [word for word in typed if word not in meant]
        has_non_word = any(zipf(word, lang.code) < SURELY_A_WORD for word in strays)
        return has_non_word and _is_no_word("".join(typed), "".join(meant), lang)
    return any(word != right and _is_no_word(word, right, lang) for word, right in zip(typed, meant, strict=True))


def _is_no_word(typed: str, meant: str, lang: LanguagePack) -> bool:
    """A rare spelling is a mistake only if it is a likely slip for a far commoner word; otherwise it is a rare word."""
    frequency = zipf(typed, lang.code)
    if frequency == 0:
        return True
    sounds_alike = _sound(typed, lang) == _sound(meant, lang)
    is_swap = sorted(typed) == sorted(meant)
    lacks_a_letter = _SHORTEST_TYPO < len(typed) < len(meant)
    is_far_rarer = frequency < SURELY_A_WORD and zipf(meant, lang.code) - frequency >= 1
    return is_far_rarer and (sounds_alike or is_swap or lacks_a_letter)


def _sound(word: str, lang: LanguagePack) -> str:
    plain = _single(_with_f(word).replace("h", ""))
    heard = _single(lang.spelling.SILENT.sub("", plain))
    return heard.translate(lang.spelling.ALIKE)


def _with_f(word: str) -> str:
    return word.replace("ph", "f")


def _single(word: str) -> str:
    return _DOUBLED.sub(r"\1", word)
