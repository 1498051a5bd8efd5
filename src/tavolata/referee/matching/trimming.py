"""Finds a listed answer inside a longer one."""

from collections.abc import Iterator

from msgspec.structs import replace

from tavolata.referee.matching import nearby, titles
from tavolata.referee.matching.articles import after_joined_article
from tavolata.referee.matching.entries import Header
from tavolata.referee.matching.folding import fold, words_of
from tavolata.referee.matching.frequency import SURELY_A_WORD, zipf
from tavolata.referee.matching.index import Index
from tavolata.referee.matching.inflection import Inflection
from tavolata.referee.matching.language import Reading
from tavolata.referee.matching.lexicon import Lexicon, WordKind
from tavolata.referee.matching.modifiers import Modifiers
from tavolata.referee.matching.readings import is_link, readings
from tavolata.referee.matching.verdicts import Judgement


class Trimmer:
    def __init__(self, index: Index, header: Header, lexicon: Lexicon, held: frozenset[WordKind]) -> None:
        self._index = index
        self._lang = index.inflection.lang
        self._header = header
        self._modifiers = Modifiers(self._lang, lexicon, held, self._find)
        nouns = Inflection(self._lang, "things")
        self._title_words = frozenset(
            form[0]
            for word in words_of(fold(header.title))
            if len(word) > 2 and not is_link(word, self._lang)
            for form in nouns.forms((word,))
        )

    def without_filler(self, whole: Reading, said: Reading) -> Iterator[Judgement]:
        """The same answer behind a joined article (`lelefante`) or a word of the title (`oak tree`, `fiume Po`)."""
        key = "".join(whole)
        shorter: list[Reading] = []
        if whole == said and zipf(key, self._lang.code) < SURELY_A_WORD:
            shorter += [(rest,) for rest in after_joined_article(key, self._lang)]
        if len(said) > 1 and said[0] in self._title_words:
            has_link = len(said) > 2 and is_link(said[1], self._lang)
            shorter.append(said[2:] if has_link else said[1:])
        if len(said) > 1 and said[-1] in self._title_words:
            shorter.append(said[:-1])
        return filter(None, map(self._find, shorter))

    def without_qualifier(self, text: str, said: Reading) -> Iterator[Judgement]:
        """The answer of which this is a kind, or the title of which this is a sequel."""
        words = self._header.words
        if self._header.kind == "closed" or words == "people":
            return
        if words == "names":
            title = titles.first_film(fold(text), self._lang) or ""
            for reading in readings(title, self._lang):
                if listed := self._index.listed.get("".join(reading)):
                    yield replace(listed, spelling=text)
        elif len(said) == 1:
            yield from (replace(found, spelling=text) for found in self._modifiers.diminished(said[0]))
        else:
            for found, is_first in self._modifiers.modified(said, words):
                # Where the adjective comes first, `green pepper` counts as the P of `pepper` alone.
                yield replace(found, spelling=text) if is_first else found
            yield from self._modifiers.portioned(said)

    def _find(self, reading: Reading) -> Judgement | None:
        return self._index.listed.get("".join(reading)) or nearby.other_form(self._index, reading)
