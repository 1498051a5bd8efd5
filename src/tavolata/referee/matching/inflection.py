"""Which spellings are forms of one answer, given a list's language and its `words` header."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, product

import msgspec

from tavolata.referee.matching.language import LanguagePack, Reading
from tavolata.referee.matching.readings import is_link
from tavolata.referee.matching.verdicts import Words

_MOST_FORMS = 100


class Inflection(msgspec.Struct, frozen=True):
    lang: LanguagePack
    words: Words

    @property
    def inflects(self) -> bool:
        if self.words == "verbs":
            return self.lang.inflection.INFLECTS_VERBS
        return self.words in ("things", "beings")

    def forms(self, reading: Reading) -> Iterator[Reading]:
        """The reading itself, then its other forms."""
        forms_by_word = [_forms(word, self) for word in reading]
        return islice(product(*forms_by_word), _MOST_FORMS)

    def is_form(self, key: str, reading: Reading) -> bool:
        """Whether `key` spells a form of each word of `reading` in turn."""
        rests = {key}
        for word in reading:
            forms = _forms(word, self)
            rests = {rest.removeprefix(form) for rest in rests for form in forms if rest.startswith(form)}
            if not rests:
                return False
        return "" in rests

    def root(self, reading: Reading) -> str:
        """A rough key that the forms of one answer share, to find which answers are worth comparing."""
        return "".join(map(self.lang.inflection.root, reading))

    def base(self, reading: Reading) -> str:
        """The canonical of an answer that the list does not hold."""
        key = "".join(reading)
        if not self.inflects:
            return key
        if self.words == "verbs":
            verb, *rest = reading
            return self.lang.inflection.verb_base(verb) + "".join(rest)
        return self.lang.inflection.base(key, gendered=self.words == "beings")


@lru_cache(maxsize=4096)
def _forms(word: str, inflection: Inflection) -> Sequence[str]:
    if not inflection.inflects or is_link(word, inflection.lang):
        return (word,)
    if inflection.words == "verbs":
        return tuple(inflection.lang.inflection.verb_forms(word))
    return tuple(inflection.lang.inflection.forms(word, gendered=inflection.words == "beings"))
