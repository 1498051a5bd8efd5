"""Which spellings are forms of one answer, given a list's language and its `words` header."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, product

import msgspec

from tavolata.referee import english, italian
from tavolata.referee.readings import Reading, is_link
from tavolata.referee.verdicts import Language, Words

_MOST_FORMS = 100


class Inflection(msgspec.Struct, frozen=True):
    lang: Language
    words: Words

    @property
    def inflects(self) -> bool:
        return self.words in ("things", "beings") or (self.words == "verbs" and self.lang == "en")

    def forms(self, reading: Reading) -> Iterator[Reading]:
        """The reading itself, then its other forms."""
        return islice(product(*(_forms(word, self) for word in reading)), _MOST_FORMS)

    def is_form(self, key: str, reading: Reading) -> bool:
        """Whether `key` spells a form of each word of `reading` in turn."""
        rests = {key}
        for word in reading:
            rests = {rest[len(form) :] for rest in rests for form in _forms(word, self) if rest.startswith(form)}
            if not rests:
                return False
        return "" in rests

    def root(self, reading: Reading) -> str:
        """A rough key that the forms of one answer share, to find which answers are worth comparing."""
        return "".join(map(italian.root if self.lang == "it" else english.root, reading))

    def base(self, reading: Reading) -> str:
        """The canonical of an answer that the list does not hold."""
        key = "".join(reading)
        if not self.inflects:
            return key
        if self.words == "verbs":
            verb = english.root(reading[0])
            return (verb[:-1] if verb[-2:] == verb[-1] * 2 else verb) + "".join(reading[1:])
        return (italian.base if self.lang == "it" else english.base)(key, gendered=self.words == "beings")


@lru_cache(maxsize=4096)
def _forms(word: str, inflection: Inflection) -> Sequence[str]:
    if not inflection.inflects or is_link(word, inflection.lang):
        return (word,)
    if inflection.words == "verbs":
        return tuple(dict.fromkeys(english.verb_forms(word) + english.forms(word, gendered=False)))
    language = italian if inflection.lang == "it" else english
    return tuple(language.forms(word, gendered=inflection.words == "beings"))
