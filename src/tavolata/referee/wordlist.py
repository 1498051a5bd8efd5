"""One list, ready to judge answers."""

import re
from collections.abc import Container, Sequence
from string import ascii_uppercase
from typing import Self

from msgspec.structs import replace

from tavolata.referee.datafiles.lexicon import load_lexicon
from tavolata.referee.datafiles.rude import load_rudeness
from tavolata.referee.languages import Language, language_pack
from tavolata.referee.matching.entries import DeckFile, Entry, Header, names_in
from tavolata.referee.matching.folding import bare, fold, tidy, words_of
from tavolata.referee.matching.frequency import zipf
from tavolata.referee.matching.matcher import Matcher
from tavolata.referee.matching.readings import is_link
from tavolata.referee.matching.verdicts import Judgement, KnownAnswer

# No answer is this long. The cut bounds the work that one verdict can take.
_LONGEST = 160
_NOTE = re.compile(r" (?:\([^()]*\)|\[[^][]*\])$")
_ENDING = re.compile("(?<=...)(?:es|s|[aeio])$")


def memory_for(answers: Sequence[str]) -> int:
    """The bytes that an own list may take once it is indexed. Ordinary words take about half."""
    return 16 * 1024 + 1000 * len(answers) + 16 * sum(map(len, answers))


def _own_names(answer: str) -> tuple[str, ...]:
    """A note in brackets need not be said: `Mercurio (il più piccolo)` is first of all `Mercurio`."""
    names = names_in(tidy(answer))
    return tuple(dict.fromkeys([*(_NOTE.sub("", name) for name in names), *names]))


class WordList:
    """Get one from `load_list` or `WordList.from_answers`. It never changes, so tables and threads can share it."""

    def __init__(self, lang: Language, files: Sequence[DeckFile], most_bytes: int | None = None) -> None:
        header = files[0].header
        self.lang = lang
        self.title = header.title
        self.kind = header.kind
        self._pack = language_pack(lang)
        self._matcher = Matcher(self._pack, load_lexicon(lang), files, most_bytes)
        self._index = self._matcher.index
        self._rudeness = load_rudeness()
        # Bots say the same few phrases again and again, and each costs a full reading.
        self._phrases: dict[str, Judgement] = {}
        self._well_known: dict[str, tuple[KnownAnswer, ...]] | None = None

    @classmethod
    def from_answers(cls, lang: Language, title: str, answers: Sequence[str]) -> Self:
        """A host's own list: an open one, whose answers are all well known. `a | b` gives one answer two names."""
        entries = tuple(Entry(_own_names(answer), "*") for answer in answers)
        return cls(lang, [DeckFile(Header(title, "open", "things"), entries)], memory_for(answers))

    @property
    def answer_count(self) -> int:
        """How many different answers the list holds, those of included lists too."""
        return self._index.size

    @property
    def initials(self) -> tuple[str, ...]:
        """The cards that a bot has an answer for."""
        return tuple(card for card in ascii_uppercase if self.well_known(card))

    def judge(self, answer: str, letter: str | None = None, *, said: Container[str] = ()) -> Judgement:
        """Judges one answer, as played with the card `letter` if one is given.

        `said` holds the canonicals already given. After `cane`, an unlisted `cane da caccia` is then unknown, for the
        table to decide, where it would be a repeat.
        """
        card = letter.upper() if letter else None
        judgement = self._index.listed.get(answer.lower()) or self._phrases.get(answer)
        if judgement is None:
            # Tidying drops spaces and invisible characters, so the first cut leaves room for them.
            text = tidy(answer[: _LONGEST * 8])[:_LONGEST]
            judgement = self._unless_rude(text, self._matcher.match(text, card, said))
        elif self.kind == "form":
            judgement = self._unless_rude(judgement.spelling, judgement)
        if card and card not in judgement.letters and judgement.reason != "empty":
            return replace(judgement, verdict="invalid", reason="wrong_initial")
        return judgement

    def is_rude(self, answer: str) -> bool:
        """Whether the answer has a rude word. One with an innocent sense is not rude where the list verifies it."""
        found = self._rudeness.find(answer[:_LONGEST])
        return any(not word.mark for word in found) or (bool(found) and self.judge(answer).verdict != "valid")

    def _unless_rude(self, text: str, judgement: Judgement) -> Judgement:
        """A rude word is verified only as part of a listed name: never by its form, nor as a modifier, note or typo."""
        if judgement.verdict != "valid" or not (found := self._rudeness.find(text)):
            return judgement
        if self.kind != "form" and judgement.reason != "typo":
            names = " ".join(key for key, one in self._index.listed.items() if one.canonical == judgement.canonical)
            if all(_ENDING.sub("", word.text) in names for word in found):
                return judgement
        return Judgement("unknown", "unlisted", bare(text), judgement.letters, text)

    def well_known(self, letter: str) -> tuple[KnownAnswer, ...]:
        """The answers that a bot may play with this card, commonest first."""
        card = letter.upper()
        if self._well_known is None:
            self._well_known = self._gather_well_known()
        return self._well_known.get(card, ())

    def _gather_well_known(self) -> dict[str, tuple[KnownAnswer, ...]]:
        by_card: dict[str, dict[str, KnownAnswer]] = {}
        for text in self._index.starred:
            judgement = self.judge(text)
            if judgement.verdict == "valid" and not self._rudeness.find(text):
                if text.lower() not in self._index.listed:
                    self._phrases[text] = judgement
                known = KnownAnswer(text, judgement.canonical, self._commonness(text))
                for card in judgement.letters:
                    by_card.setdefault(card, {}).setdefault(known.canonical, known)
        return {
            card: tuple(sorted(answers.values(), key=lambda known: (-known.commonness, known.text)))
            for card, answers in by_card.items()
        }

    def _commonness(self, text: str) -> float:
        """A phrase is rarer than its rarest word. Nothing that a list calls well known is under 1."""
        words = [word for word in words_of(fold(text)) if word.isalpha() and not is_link(word, self._pack)]
        rarest = min((zipf(word, self.lang) for word in words), default=3.0)
        extra_words = max(0, len(words) - 1)
        return round(max(1.0, rarest - 0.75 * extra_words), 2)
