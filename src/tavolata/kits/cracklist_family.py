"""The words that a host's earlier tables have voted in."""

from collections.abc import Sequence
from functools import cache

from tavolata.kits.contract import VotedWord
from tavolata.referee import Language, WordList, memory_for


class FamilyWords:
    """They are read apart from their lists, so that a game does not wait for every list that they name."""

    __slots__ = ("_by_list", "_language", "_unread", "words")

    def __init__(self, language: Language, words: Sequence[VotedWord]) -> None:
        self.words = words
        """In every language."""
        self._language: Language = language
        self._unread = [word for word in words if word.language == language]
        self._by_list: dict[str, set[str]] = {}

    @property
    def backlog(self) -> int:
        return memory_for([word.text for word in self._unread]) if self._unread else 0

    def load(self) -> None:
        for word in self._unread:
            if canonical := self._canonical(word.text):
                self._by_list.setdefault(word.list, set()).add(canonical)
        self._unread = []

    def has(self, list_id: str, answer: str) -> bool:
        """Only what `load` has read is found."""
        return list_id in self._by_list and self._canonical(answer) in self._by_list[list_id]

    def _canonical(self, text: str) -> str:
        return _empty_list(self._language).judge(text).canonical


@cache
def _empty_list(language: Language) -> WordList:
    return WordList.from_answers(language, "", ())
