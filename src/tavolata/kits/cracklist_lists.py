"""Crack List's word lists at one table: the deck of its language, the host's own, what it has played and voted in."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import cache, partial

from msgspec import structs

from tavolata import referee
from tavolata.games.cracklist.events import Event, ListChosen, VoteClosed
from tavolata.kits.contract import Resources, VotedWord
from tavolata.kits.cracklist_family import FamilyWords
from tavolata.referee import DEFAULT_LANGUAGE, Judgement, Language, OwnList, WordList

_OWN = "own:"
_preloaded: set[tuple[Language, str]] = set()
"""The lists of the deck that are loaded, which all tables share."""


@cache
def _to_read_ahead(language: Language) -> Iterator[str]:
    """The lists of the deck, each of which is given out once in a process."""
    return (info.id for info in referee.catalogue(language))


class WordLists(Resources):
    __slots__ = ("_approved", "_built", "_to_preload", "_votes_loaded", "family", "language", "own", "played", "voted")

    def __init__(self, language: Language = DEFAULT_LANGUAGE, own: Sequence[OwnList] = ()) -> None:
        self.language: Language = language
        # The id holds the title, so that it means the same list after the host has changed the others.
        self.own = {_OWN + entry.title: entry for entry in own}
        self.voted: list[VotedWord] = []
        """In every language that the table has played in."""
        self.family = FamilyWords(language, ())
        self.played: list[str] = []
        """The id of every list that has been chosen, in order."""
        self._votes_loaded = 0
        self._approved: set[tuple[str, str]] = set()
        """The list id and canonical form of each loaded vote in this language."""
        self._built: dict[str, WordList] = {}
        self._to_preload: str | None = None

    def reconfigured(self, language: Language, own: Sequence[OwnList]) -> "WordLists":
        lists = WordLists(language, own)
        lists.voted = self.voted.copy()
        lists.played = self.played.copy()
        lists.bring(self.family.words)
        return lists

    def bring(self, words: Sequence[VotedWord]) -> None:
        self.family = FamilyWords(self.language, words)

    def latest_votes(self, count: int) -> Sequence[VotedWord]:
        return self.voted[-count:]

    def observe(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, ListChosen):
                self._to_preload = event.topic.id
                self.played.append(event.topic.id)
            # An answer that stood only because nobody voted has not been approved by anyone.
            elif isinstance(event, VoteClosed) and event.stands and event.yes and event.text and not event.masked:
                self.remember(event.list_id, event.text)

    def remember(self, list_id: str, answer: str) -> None:
        self.voted.append(VotedWord(self.language, list_id, answer))

    @property
    def backlog(self) -> int:
        unbuilt = [entry.answers for list_id, entry in self.own.items() if list_id not in self._built]
        votes = [vote.text for vote in self.voted[self._votes_loaded :]]
        return sum(map(referee.memory_for, [*unbuilt, votes] if votes else unbuilt)) + self.family.backlog

    def load(self) -> None:
        referee.warm_up(self.language)
        for list_id in self.own:
            # Bots weigh every list that they are offered, in threads that all tables share.
            self.words(list_id).well_known("A")
        self._load_votes()
        self.family.load()

    def _load_votes(self) -> None:
        for vote in self.voted[self._votes_loaded :]:
            if vote.language == self.language:
                self._approved.add((vote.list, self._canonical_when_voted(vote.list, vote.text)))
        self._votes_loaded = len(self.voted)

    def next_preload(self) -> Callable[[], None] | None:
        list_id, self._to_preload = self._to_preload, None
        if not self.played:
            # Each step towards a first game reads one more, so a crowd that arrives together finds them all read.
            list_id = next(_to_read_ahead(self.language), None)
        if list_id is None or list_id in self._built or (self.language, list_id) in _preloaded:
            return None
        return partial(self._preload, list_id)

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

    def judge(self, list_id: str, answer: str, letter: str | None = None, said: Container[str] = ()) -> Judgement:
        judgement = self.words(list_id).judge(answer, letter, said=said)
        if judgement.verdict == "valid" or judgement.reason == "wrong_initial":
            return judgement
        self._load_votes()
        if (list_id, judgement.canonical) in self._approved or self.family.has(list_id, answer):
            return structs.replace(judgement, verdict="valid", reason="voted_in", known_as="")
        return judgement

    def _canonical_when_voted(self, list_id: str, answer: str) -> str:
        # `cane da caccia` is put to a vote once `cane` has been said, so it is remembered as judged then.
        words = self.words(list_id)
        first_reading = words.judge(answer).canonical
        return words.judge(answer, said={first_reading}).canonical

    def _preload(self, list_id: str) -> None:
        referee.warm_up(self.language)
        # Hints and what could have been said are looked up during a move, where all tables would wait for this.
        self.words(list_id).well_known("A")
        if list_id not in self._built:
            _preloaded.add((self.language, list_id))
