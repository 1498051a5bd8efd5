"""Finds obscenities and slurs, as whole words, however they are dressed up."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tavolata.referee.matching.folding import fold

_INNOCENT = "="
_MOST_WORDS = 4
_LONGEST_BY_CHANCE = 6
_LETTERS = re.compile("[a-z]+")
# `Who're` is `who`.
_CONTRACTION = re.compile(r"'(?:re|ll|s)\b")
_LOOKALIKES = str.maketrans("013457@$!", "oieastasi")
# A `!` stands for a letter only inside a word, and a number alone is a number.
_DISGUISED_WORD = re.compile(r"[0-9@$]*[a-z](?:!*[a-z0-9@$])*|\b[0-9]\b")
_DISGUISE = re.compile("[0-9@$!]")


class RudeWord(NamedTuple):
    text: str
    """Folded, and out of its disguise."""
    mark: str
    """`?` if it has an innocent sense, `+` if it is also a real name, and otherwise empty."""


class Rudeness:
    def __init__(self, entries: Iterable[tuple[str, str]]) -> None:
        """Each entry is a mark and a word or phrase, as in a language's `rude.txt`."""
        self._innocent: set[str] = set()
        self._by_outline: dict[str, list[RudeWord]] = {}
        stems = []
        for mark, entry in entries:
            key = entry.replace(" ", "")
            if mark == _INNOCENT:
                self._innocent.add(key)
            elif "*" in key:
                stems.append(_stretched(key))
            else:
                self._by_outline.setdefault(_outline(key), []).append(RudeWord(key, mark))
        self._stems = re.compile("|".join(stems))

    def find(self, text: str) -> list[RudeWord]:
        folded = _CONTRACTION.sub("", fold(text))
        ways = [_LETTERS.findall(folded)]
        if _DISGUISE.search(folded):
            ways.append([word.translate(_LOOKALIKES) for word in _DISGUISED_WORD.findall(folded)])
        return [found for words in ways for found in self._among(self._without_innocent(_unspaced(words)))]

    def _without_innocent(self, words: Sequence[str]) -> list[str]:
        spared = {at for run, key in _runs(words) if key in self._innocent for at in run}
        return [word for at, word in enumerate(words) if at not in spared]

    def _among(self, words: Sequence[str]) -> Iterator[RudeWord]:
        for run, key in _runs(words):
            # Neighbours may spell a short word by chance, unless they are all that was written.
            if len(run) == 1 or len(run) == len(words) or len(key) > _LONGEST_BY_CHANCE:
                yield from self._listed(key, is_one_word=len(run) == 1)
            if len(run) == 1 and self._stems.search(key):
                yield RudeWord(key, "")

    def _listed(self, key: str, *, is_one_word: bool) -> Iterator[RudeWord]:
        for word in self._by_outline.get(_outline(key), ()):
            if (is_one_word or not word.mark) and re.fullmatch(_stretched(word.text), key):
                yield word


def _outline(word: str) -> str:
    """With no letter doubled."""
    return "".join([letter for letter, _ in groupby(word)])


def _stretched(entry: str) -> str:
    """A pattern for the entry, with any of its letters written more times."""
    letters = "".join(f"{letter}{{{len(list(run))},}}+" for letter, run in groupby(entry.strip("*")))
    return ("" if entry.startswith("*") else "^") + letters + ("" if entry.endswith("*") else "$")


def _unspaced(words: Iterable[str]) -> list[str]:
    """Letters that stand alone, one after another, make a word."""
    joined: list[str] = []
    for is_letter, run in groupby(words, key=lambda word: len(word) == 1):
        neighbours = list(run)
        joined += ["".join(neighbours)] if is_letter else neighbours
    return joined


def _runs(words: Sequence[str]) -> Iterator[tuple[range, str]]:
    """The places of each few words in a row, and what they spell."""
    for start in range(len(words)):
        for end in range(start + 1, min(start + _MOST_WORDS, len(words)) + 1):
            yield range(start, end), "".join(words[start:end])
