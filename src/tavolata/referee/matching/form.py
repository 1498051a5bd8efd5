"""The rule of a `form` list: an ending, a shape or a rhyme."""

import re

from tavolata.referee.matching.entries import DeckFile
from tavolata.referee.matching.folding import fold, has_final_accent, words_of
from tavolata.referee.matching.frequency import is_stressed_last, zipf
from tavolata.referee.matching.language import LanguagePack

# Below this frequency wordfreq is mostly names, foreign words and misspellings.
_KNOWN_WELL = 2.5


class Form:
    def __init__(self, file: DeckFile, lang: LanguagePack) -> None:
        self._lang = lang
        self._pattern = re.compile(file.header.pattern) if file.header.pattern else None
        self._is_rhyme = bool(file.header.rhyme)
        self._rhymes_by_stress = self._is_rhyme and lang.spelling.MARKS_FINAL_STRESS
        self._refuses_final_stress = self._rhymes_by_stress and not has_final_accent(file.header.rhyme)
        false_names = [name for entry in file.entries if entry.mark == "!" for name in entry.names]
        self._false = frozenset("".join(words_of(fold(name))) for name in false_names)

    def has_wrong_accent(self, text: str) -> bool:
        """Whether a written accent rules the word out: `unità` is no rhyme for `vita`, though `unita` is."""
        return self._refuses_final_stress and has_final_accent(text)

    def matches(self, key: str) -> bool:
        return self._pattern is None or self._pattern.search(key) is not None

    def fault(self, key: str) -> str | None:
        """The reason why an unlisted word is surely wrong, if it is."""
        if not self.matches(key):
            return "wrong_form"
        if key in self._false:
            return "wrong_stress" if self._rhymes_by_stress else "wrong_form"
        if self._refuses_final_stress and is_stressed_last(key, self._lang.code):
            return "wrong_stress"
        return None

    def admits(self, key: str) -> bool:
        """Whether an unlisted word with no fault is surely right. Spelling cannot vouch for a rhyme."""
        return self._pattern is not None and not self._is_rhyme and zipf(key, self._lang.code) >= _KNOWN_WELL
