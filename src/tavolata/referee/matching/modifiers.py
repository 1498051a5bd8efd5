"""Finds the listed noun in a phrase that only says which one: `penna` in `penna stilografica`."""

from collections.abc import Callable, Iterator

from tavolata.referee.matching.frequency import zipf
from tavolata.referee.matching.language import LanguagePack, Reading
from tavolata.referee.matching.lexicon import Lexicon, WordKind
from tavolata.referee.matching.readings import is_link
from tavolata.referee.matching.verdicts import Judgement, Words

_LONGEST_MODIFIER = 4
# A word that the lexicon lacks must be this common to modify: most are rare adjectives.
_REAL_WORD = 1.5

_Find = Callable[[Reading], Judgement | None]


class Modifiers:
    def __init__(self, lang: LanguagePack, lexicon: Lexicon, held: frozenset[WordKind], find: _Find) -> None:
        """`held` is the kinds that the list may hold, and `find` gives the listed answer that some words spell."""
        self._held = held
        self._lang = lang
        self._lexicon = lexicon
        self._find = find

    def modified(self, said: Reading, words: Words) -> Iterator[tuple[Judgement, bool]]:
        """Each listed answer of which `said` is a kind, the longest first, and whether `said` starts with it."""
        for length in range(1, min(len(said), _LONGEST_MODIFIER + 1)):
            noun, rest = said[:-length], said[-length:]
            may_follow = self._lang.qualifiers.FOLLOW_THE_NOUN or words == "verbs" or self._is_preposition(rest[0])
            if may_follow and (found := self._find(noun)) and self._is_kind_of(said, noun, rest, words):
                yield found, True
            rest, noun = said[:length], said[length:]
            may_lead = not self._lang.qualifiers.FOLLOW_THE_NOUN and not any(map(self._is_preposition, rest[1:]))
            if may_lead and (found := self._find(noun)) and self._is_kind_of(said, noun, rest, words):
                yield found, False

    def portioned(self, said: Reading) -> Iterator[Judgement]:
        """The listed answer of which `said` is a helping: `tea` for `cup of tea`."""
        portion, *rest = said
        is_helping = portion in self._lang.qualifiers.PORTIONS and len(rest) > 1 and self._is_preposition(rest[0])
        if is_helping and (found := self._find(rest[1:])) and not self._is_something_else(said, rest[1:]):
            yield found

    def diminished(self, word: str) -> Iterator[Judgement]:
        """The listed answer of which `word` is a small one: `tapiro` for `tapirino`, but no `mulo` for `mulino`."""
        for plain in self._lang.qualifiers.undiminished(word):
            if (found := self._find((plain,))) and not self._is_something_else((word,), (plain,)):
                yield found

    def _is_kind_of(self, said: Reading, noun: Reading, rest: Reading, words: Words) -> bool:
        if words == "verbs":
            return not self._is_another_answer(noun, rest) and all(map(self._is_real, rest))
        # In `pastore tedesco grande` the first two words already name a dog.
        phrases = [said, said[: len(noun) + 1] if said[0] == noun[0] else said[-len(noun) - 1 :]]
        if any(self._is_something_else(phrase, noun) for phrase in phrases):
            return False
        return self._is_ordinary(rest) and not self._is_another_answer(noun, rest)

    def _is_something_else(self, phrase: Reading, noun: Reading) -> bool:
        senses = self._lexicon.senses(phrase)
        groups = {kind.group for kind in self._lexicon.senses(noun) if not kind.is_name}
        return bool(senses) and not any(kind in self._held and kind.group in groups for kind in senses)

    def _is_ordinary(self, rest: Reading) -> bool:
        content = [word for word in rest if not self._only_joins(word)]
        if not content or self._only_joins(rest[-1]) or not self._lang.qualifiers.NEVER_MODIFY.isdisjoint(rest):
            return False
        if self._is_preposition(rest[0]):
            return all(map(self._is_real, content))
        return all(map(self._can_modify, content))

    def _can_modify(self, word: str) -> bool:
        senses = self._lexicon.senses((word,))
        return any(kind.group not in ("grammar", "famous") for kind in senses) if senses else self._is_real(word)

    def _is_another_answer(self, noun: Reading, rest: Reading) -> bool:
        """`cane gatto` and `cane con gatto` are two answers. `torta di mele` and `pepe rosa` are one."""
        if self._lang.spelling.AND in rest or self._lang.spelling.OR in rest:
            return True
        content = tuple(word for word in rest if not self._only_joins(word))
        listed = [part for part in {content, *zip(content)} if part and self._find(part)]
        if rest[0] in self._lang.qualifiers.WITH:
            return any(self._are_alike(noun, part) for part in listed)
        if self._is_preposition(rest[0]):
            return False
        return any(self._are_alike(noun, part) or not self._describes(part) for part in listed)

    def _are_alike(self, one: Reading, other: Reading) -> bool:
        return not set(self._lexicon.senses(one)).isdisjoint(self._lexicon.senses(other))

    def _describes(self, words: Reading) -> bool:
        return any(kind.group == "adjectives" or kind.name == "colour" for kind in self._lexicon.senses(words))

    def _is_real(self, word: str) -> bool:
        return zipf(word, self._lang.code) >= _REAL_WORD or bool(self._lexicon.senses((word,)))

    def _is_preposition(self, word: str) -> bool:
        return word in self._lang.qualifiers.PREPOSITIONS

    def _only_joins(self, word: str) -> bool:
        return is_link(word, self._lang) or self._is_preposition(word)
