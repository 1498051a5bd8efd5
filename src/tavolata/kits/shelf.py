"""The word lists within one table's reach: the deck of its language, the host's own, and what it has voted in."""

from collections.abc import Container, Sequence

from msgspec import structs

from tavolata import referee
from tavolata.referee import Judgement, Language, OwnList, WordList

_OWN = "own:"
_warm: set[tuple[Language, str]] = set()
"""The lists of the deck that are loaded, which all shelves share."""


class Shelf:
    __slots__ = ("_built", "_voted", "language", "own")

    def __init__(self, language: Language = "it", own: Sequence[OwnList] = ()) -> None:
        self.language: Language = language
        # The id holds the title, so that it means the same list after the host has changed the others.
        self.own = {_OWN + entry.title: entry for entry in own}
        self._built: dict[str, WordList] = {}
        self._voted: set[tuple[str, str]] = set()

    def words(self, list_id: str) -> WordList:
        if list_id in self._built:
            return self._built[list_id]
        if list_id in self.own:
            entry = self.own[list_id]
            built = WordList.from_answers(self.language, entry.title, entry.answers)
        else:
            try:
                return referee.load_list(self.language, list_id)
            except referee.UnknownListError:
                # A stored game may name a list that has since left the deck: the players judge it.
                built = WordList.from_answers(self.language, list_id, ())
        self._built[list_id] = built
        return built

    def is_warm(self, list_id: str) -> bool:
        return (self.language, list_id) in _warm

    def warm(self, list_id: str) -> None:
        """Load now what a verdict on this list would otherwise wait for."""
        referee.warm_up(self.language)
        self.words(list_id)
        if list_id not in self._built:
            _warm.add((self.language, list_id))

    def judge(self, list_id: str, answer: str, letter: str | None = None, said: Container[str] = ()) -> Judgement:
        judgement = self.words(list_id).judge(answer, letter, said=said)
        if (
            judgement.verdict != "valid"
            and judgement.reason != "wrong_initial"
            and (list_id, judgement.canonical) in self._voted
        ):
            return structs.replace(judgement, verdict="valid", reason="voted_in")
        return judgement

    def remember(self, list_id: str, answer: str) -> None:
        # `cane da caccia` is put to a vote once `cane` has been said, so it is remembered as judged then.
        words = self.words(list_id)
        self._voted.add((list_id, words.judge(answer, said={words.judge(answer).canonical}).canonical))
