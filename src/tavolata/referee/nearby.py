"""Finds the listed answer behind a spelling that the index lacks: another form of it, or a typo (CQ28, CQ29)."""

import re

from msgspec.structs import replace
from rapidfuzz import process
from rapidfuzz.distance import OSA

from tavolata.referee.index import Index
from tavolata.referee.lexicon import SURELY_A_WORD, zipf
from tavolata.referee.misspellings import respelt
from tavolata.referee.readings import Reading
from tavolata.referee.verdicts import Judgement, Language

# Under six letters, one change too often gives another word.
_SHORTEST_TYPO = 6
_EVERYDAY = 3.2
_DOUBLED = re.compile(r"(.)\1")
# Letters that are not heard, and letters that are heard alike.
_SILENT = {
    "it": re.compile(r"(?<=[cgn])i(?=e)|[cqk]+(?=u)|g(?=li)"),
    "en": re.compile(r"(?<=.)[aeiouy]+(?=.)|(?<=[^aeiu])e$|(?<=m)p(?=[st])"),
}
_ALIKE = {"it": str.maketrans("kjywz", "ciivs"), "en": str.maketrans("kzyj", "csig")}
# In a title as long as this, one wrong letter is a slip even if it makes a word: `Harry Poter`.
_LONG_NAME = 10


def other_form(index: Index, reading: Reading) -> Judgement | None:
    """The listed answer of which `reading` is the plural, the singular or the other gender."""
    inflection = index.inflection
    if not inflection.inflects:
        return None
    key = "".join(reading)
    # Only irregular forms (`mice`) change their second letter.
    prefixes = dict.fromkeys([key[:2], *(form[0][:2] for form in inflection.forms(reading[:1]))])
    keys = [listed for prefix in prefixes if prefix[0] == key[0] for listed in index.starting_with(prefix)]
    for listed, _, _ in process.extract(key, keys, scorer=OSA.distance, score_cutoff=7, limit=16):
        if inflection.is_form(key, index.reading_of(listed)):
            return index.listed[listed]
    return None


def typo(index: Index, reading: Reading) -> Judgement | None:
    """The listed answer that is one slip away and has the same initial, unless what was typed is a real word."""
    key, lang = "".join(reading), index.inflection.lang
    if (right := respelt(reading, lang)) != reading:
        known = index.listed.get("".join(right)) or other_form(index, right)
        if known:
            return replace(known, reason="typo")
    if len(key) < _SHORTEST_TYPO - 1 or zipf(key, lang) >= SURELY_A_WORD:
        return None
    is_long_name = index.inflection.words in ("names", "people") and len(reading) > 1 and len(key) >= _LONG_NAME
    found: list[tuple[bool, float, str, Reading]] = []
    for listed, _, _ in process.extract(key, index.starting_with(key[0]), scorer=OSA.distance, score_cutoff=4, limit=5):
        for form in index.inflection.forms(index.reading_of(listed)):
            meant = "".join(form)
            if _is_one_slip(key, meant) and (is_long_name or _is_misspelt(reading, form, lang)):
                found.append((meant == listed, zipf(meant, lang), listed, form))
                break
    # Some generated forms are no words, and a slip from one of those would be two slips from the answer.
    found = [each for each in found if each[0] or all(zipf(word, lang) for word in each[3])]
    if not found:
        return None
    as_listed, _, listed, form = max(found, key=lambda each: each[:2])
    judgement = index.listed[listed]
    return replace(judgement, reason="typo", spelling=judgement.spelling if as_listed else " ".join(form))


def misheard_initial(index: Index, key: str) -> Judgement | None:
    """The listed answer behind `quore` or `cuaglia`, whose first letter is the mistake."""
    lang = index.inflection.lang
    if lang != "it" or not key.startswith(("qu", "cu")) or zipf(key, lang) >= SURELY_A_WORD:
        return None
    meant = ("c" if key[0] == "q" else "q") + key[1:]
    return index.listed.get(meant) or other_form(index, (meant,))


def may_be_misspelt(index: Index, key: str) -> bool:
    """Whether a spelling that cannot be forgiven is too near an answer to refuse: `Filippyns`, `Kuba`, `Columbia`."""
    if zipf(key, index.inflection.lang) < _EVERYDAY:
        keys, reach = index.starting_with(""), (0 if len(key) < 4 else 1 if len(key) < 7 else 2 if len(key) < 10 else 3)
    else:
        keys, reach = index.starting_with(key[0]), (0 if len(key) < 5 else 1)
    return process.extractOne(key, keys, scorer=OSA.distance, processor=_with_f, score_cutoff=reach) is not None


def _is_one_slip(typed: str, meant: str) -> bool:
    if max(len(typed), len(meant)) < _SHORTEST_TYPO or typed[0] != meant[0]:
        return False
    if _with_f(typed) == _with_f(meant):
        return True
    distance = OSA.distance(typed, meant, score_cutoff=2)
    # Doubling the wrong letter (`brocolli`) is one mistake, though it takes two edits.
    return distance == 1 or (distance == 2 and len(typed) == len(meant) and _single(typed) == _single(meant))


def _is_misspelt(typed: Reading, meant: Reading, lang: Language) -> bool:
    if len(typed) != len(meant):
        whole, meant_whole = "".join(typed), "".join(meant)
        return _is_no_word(whole, meant_whole, lang) and any(
            zipf(word, lang) < SURELY_A_WORD for word in typed if word not in meant
        )
    return any(word != right and _is_no_word(word, right, lang) for word, right in zip(typed, meant, strict=True))


def _is_no_word(typed: str, meant: str, lang: Language) -> bool:
    """A rare spelling is a mistake only if it sounds like a far commoner word; otherwise it is a rare word."""
    frequency = zipf(typed, lang)
    if frequency == 0:
        return True
    sounds_alike = _sound(typed, lang) == _sound(meant, lang)
    is_swap = sorted(typed) == sorted(meant)
    return frequency < SURELY_A_WORD and zipf(meant, lang) - frequency >= 1 and (sounds_alike or is_swap)


def _sound(word: str, lang: Language) -> str:
    return _single(_SILENT[lang].sub("", _single(_with_f(word).replace("h", "")))).translate(_ALIKE[lang])


def _with_f(word: str) -> str:
    return word.replace("ph", "f")


def _single(word: str) -> str:
    return _DOUBLED.sub(r"\1", word)
