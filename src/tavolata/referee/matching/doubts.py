"""Tells a bluff from a gap: a word that the list lacks is doubted if it is known, and only as something else."""

from collections.abc import Sequence

from tavolata.referee.matching.language import LanguagePack, Reading
from tavolata.referee.matching.lexicon import Lexicon, Senses, WordKind
from tavolata.referee.matching.readings import is_link


class Doubts:
    def __init__(self, lang: LanguagePack, lexicon: Lexicon, held: frozenset[WordKind], refused: Senses) -> None:
        """`held` is the kinds that the list may hold, and `refused` those that it says it cannot."""
        self._refused = refused
        self._lang = lang
        self._lexicon = lexicon
        self._held = held

    def known_as(self, *ways: Reading) -> str:
        """What the answer is, in players' words, if the list cannot hold that. `ways` ends with it bare of articles."""
        senses = tuple(kind for way in dict.fromkeys(ways) for kind in self._lexicon.senses(way))
        refused = [kind for kind in senses if kind in self._refused]
        # A hyena is a mammal and a predator in one sense, not two: what is refused speaks for its whole group.
        left = [kind for kind in senses if all(kind.group != one.group for one in refused)]
        if not senses or not self._held.isdisjoint(left) or self._may_be_plain_words(ways[-1], senses):
            return ""
        # A common word is also the title of something, which is no help to say.
        telling = refused or [kind for kind in senses if kind.group != "titles"] or senses
        return self._in_words(telling)

    def _in_words(self, senses: Sequence[WordKind]) -> str:
        """The first sense, and the next that is of another group."""
        first = senses[0].label
        others = [kind.label for kind in senses if kind.group != senses[0].group]
        either = f" {self._lang.spelling.OR} "
        both = either.join([first, *others[:1]])
        # Some labels have an `or` of their own, and two are hard to read.
        return both if both.count(either) == 1 else first

    def _may_be_plain_words(self, said: Reading, senses: Senses) -> bool:
        """`Black swan` is known only as a film, and is a bird all the same."""
        if len(said) == 1 or any(kind.group != "titles" for kind in senses):
            return False
        words = [word for word in said if not is_link(word, self._lang)]
        return any(not self._held.isdisjoint(self._lexicon.senses((word,))) for word in words)
