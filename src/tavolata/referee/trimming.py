"""Finds a listed answer inside a longer one."""

from collections.abc import Iterator

from msgspec.structs import replace

from tavolata.referee import nearby, qualifiers
from tavolata.referee.articles import after_joined_article
from tavolata.referee.deckfile import Header
from tavolata.referee.folding import fold, words_of
from tavolata.referee.index import Index
from tavolata.referee.inflection import Inflection
from tavolata.referee.lexicon import SURELY_A_WORD, zipf
from tavolata.referee.readings import Reading, is_link, readings
from tavolata.referee.verdicts import Judgement


class Trimmer:
    def __init__(self, index: Index, header: Header) -> None:
        self._index, self._lang, self._header = index, index.inflection.lang, header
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
        if whole == said and zipf(key, self._lang) < SURELY_A_WORD:
            shorter += [(rest,) for rest in after_joined_article(key, self._lang)]
        if len(said) > 1 and said[0] in self._title_words:
            shorter.append(said[2:] if len(said) > 2 and is_link(said[1], self._lang) else said[1:])
        if len(said) > 1 and said[-1] in self._title_words:
            shorter.append(said[:-1])
        return filter(None, map(self._find, shorter))

    def without_qualifier(self, text: str, said: Reading) -> Iterator[Judgement]:
        """The answer of which this is a kind, or the title of which this is a sequel or the long form."""
        if self._header.kind == "closed" or len(said) < 2:
            return
        if self._header.words in ("things", "beings"):
            for found in filter(None, map(self._find, qualifiers.plain_nouns(said, self._lang, self._find))):
                # In English the adjective comes first, and `green pepper` counts as the P of `pepper` alone.
                yield replace(found, spelling=text) if self._lang == "it" else found
        if self._header.words == "names":
            folded = fold(text)
            title = qualifiers.main_title(folded) or folded
            for reading in readings(qualifiers.first_film(title) or title, self._lang):
                if listed := self._index.listed.get("".join(reading)):
                    yield replace(listed, spelling=text)

    def _find(self, reading: Reading) -> Judgement | None:
        return self._index.listed.get("".join(reading)) or nearby.other_form(self._index, reading)
