"""The common words and names of a language, with the kinds of thing that each can be."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

import msgspec

from tavolata.referee.matching.articles import after_article
from tavolata.referee.matching.entries import Header
from tavolata.referee.matching.folding import fold
from tavolata.referee.matching.inflection import Inflection
from tavolata.referee.matching.language import LanguagePack, Reading
from tavolata.referee.matching.readings import readings, surnames, without_links
from tavolata.referee.matching.verdicts import Words

_INFLECTED: tuple[Words, ...] = ("things", "beings", "verbs")
_MOST_FORMS = 24


class WordKind(msgspec.Struct, frozen=True, eq=False):
    """`label` ends the sentence "Totti is …". The answers of its `lists` are all of this kind."""

    name: str
    group: str
    words: Words
    label: str
    lists: tuple[str, ...]

    @property
    def is_name(self) -> bool:
        return self.words in ("names", "people")


Senses = tuple[WordKind, ...]
"""What a word can be, the commonest first."""


class Lexicon:
    def __init__(self, lang: LanguagePack, kinds: Mapping[str, WordKind]) -> None:
        self._lang = lang
        self._kinds = kinds
        self._senses: dict[str, Senses] = {}
        # Tens of thousands of words share a few thousand tuples.
        self._shared: dict[Senses, Senses] = {}

    def add(self, name: str, kinds: Iterable[WordKind], words: Words = "exact") -> None:
        """`words` says which other spellings are the same name."""
        for key in self._keys(name, words):
            senses = tuple(dict.fromkeys([*self._senses.get(key, ()), *kinds]))
            self._senses[key] = self._shared.setdefault(senses, senses)

    def senses(self, reading: Reading) -> Senses:
        """Those of the words as they are written, then of their other forms. None if the lexicon lacks them."""
        reading = without_links(reading, self._lang)
        found = list(self._senses.get("".join(reading), ()))
        for words in _INFLECTED:
            for form in islice(Inflection(self._lang, words).forms(reading), 1, _MOST_FORMS):
                found += [kind for kind in self._senses.get("".join(form), ()) if kind.words == words]
        return tuple(dict.fromkeys(found))

    def named(self, names: Sequence[str]) -> list[WordKind]:
        """The kinds with these names, and all those of the groups with these names."""
        return [kind for kind in self._kinds.values() if kind.name in names or kind.group in names]

    def held_by(self, headers: Sequence[Header]) -> frozenset[WordKind]:
        """The kinds that a list may hold, from its header and then those of the lists that it includes."""
        allowed = [name for header in headers for name in (*header.takes, *header.may)]
        kinds = self.named(allowed) if allowed else self._kinds.values()
        return frozenset(kinds) - frozenset(self.named(headers[0].cannot))

    def _keys(self, name: str, words: Words) -> Iterator[str]:
        folded = fold(name)
        if folded.isalpha():
            yield folded
            return
        spellings = [folded, after_article(folded, self._lang)]
        if words == "people":
            spellings += [surname for surname, _ in surnames(folded, self._lang)]
        for spelling in filter(None, spellings):
            for reading in readings(spelling, self._lang)[:1]:
                yield "".join(without_links(reading, self._lang))
