"""One list, ready to judge answers."""

from collections.abc import Container, Sequence
from string import ascii_uppercase
from typing import Self

from msgspec.structs import replace

from tavolata.referee import nearby
from tavolata.referee.articles import after_article
from tavolata.referee.deckfile import DeckFile, Entry, Header, names_in
from tavolata.referee.folding import fold, tidy, words_of
from tavolata.referee.form import Form
from tavolata.referee.gibberish import is_gibberish
from tavolata.referee.index import Index
from tavolata.referee.inflection import Inflection
from tavolata.referee.lexicon import zipf
from tavolata.referee.readings import Reading, initials, is_link, readings, without_links
from tavolata.referee.trimming import Trimmer
from tavolata.referee.verdicts import Judgement, KnownAnswer, Language

# No answer is this long. The cut bounds the work that one verdict can take.
_LONGEST = 160


class WordList:
    """Get one from `load_list` or `WordList.from_answers`. It never changes, so tables and threads can share it."""

    def __init__(self, lang: Language, files: Sequence[DeckFile]) -> None:
        header = files[0].header
        self.lang = lang
        self.title = header.title
        self.kind = header.kind
        self._words = header.words
        self._index = Index(Inflection(lang, header.words), files)
        self._form = Form(files[0], lang) if header.kind == "form" else None
        # Bots say the same few phrases again and again, and each costs a full reading.
        self._phrases: dict[str, Judgement] = {}
        self._well_known: dict[str, tuple[KnownAnswer, ...]] = {}
        self._trimmer = Trimmer(self._index, header)

    @classmethod
    def from_answers(cls, lang: Language, title: str, answers: Sequence[str]) -> Self:
        """A host's own list: an open one, whose answers are all well known. `a | b` gives one answer two names."""
        entries = tuple(Entry(names_in(tidy(answer)), "*") for answer in answers)
        return cls(lang, [DeckFile(Header(title, "open", "things"), entries)])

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
            judgement = self._judge(tidy(answer[: _LONGEST * 8])[:_LONGEST], card, said)
        if card and card not in judgement.letters and judgement.reason != "empty":
            return replace(judgement, verdict="invalid", reason="wrong_initial")
        return judgement

    def well_known(self, letter: str) -> tuple[KnownAnswer, ...]:
        """The answers that a bot may play with this card, commonest first."""
        card = letter.upper()
        if not self._well_known:
            self._well_known = self._gather_well_known()
        return self._well_known.get(card, ())

    def _gather_well_known(self) -> dict[str, tuple[KnownAnswer, ...]]:
        by_card: dict[str, dict[str, KnownAnswer]] = {}
        for text in self._index.starred:
            judgement = self.judge(text)
            if judgement.verdict == "valid":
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
        words = [word for word in words_of(fold(text)) if word.isalpha() and not is_link(word, self.lang)]
        rarest = min((zipf(word, self.lang) for word in words), default=3.0)
        return round(max(1.0, rarest - 0.75 * max(0, len(words) - 1)), 2)

    def _judge(self, text: str, card: str | None, given: Container[str]) -> Judgement:
        folded = fold(text)
        whole = readings(folded, self.lang)
        if not whole:
            return Judgement("invalid", "empty", "", (), text)
        rest = after_article(folded, self.lang, verb=self._words == "verbs")
        bare = readings(rest, self.lang) if rest else []
        said = bare or whole
        if self._form and self._form.is_marked_off_beat(text):
            reason = "wrong_stress" if self._form.matches(key := "".join(said[0])) else "wrong_form"
            return Judgement("invalid", reason, key + "'", initials([key]), text)
        if listed := self._listed(whole, bare):
            return listed
        if self._form:
            return self._judge_form(self._form, text, said)
        if near := self._nearly_listed(text, whole, bare):
            return near
        # With another card the player means the whole phrase (`pesce trota` for a P): that is for the table.
        for found in self._trimmer.without_filler(whole[0], said[0]):
            if card is None or card in found.letters:
                return found
        for found in self._trimmer.without_qualifier(text, said[0]):
            if (card is None or card in found.letters) and found.canonical not in given:
                return found
        return self._unlisted(text, whole, bare)

    def _listed(self, whole: list[Reading], bare: list[Reading]) -> Judgement | None:
        listed = self._index.listed
        found = [listed[key] for reading in whole + bare if (key := "".join(reading)) in listed]
        if not found:
            found = [listed[key] for way in whole + bare if (key := "".join(without_links(way, self.lang))) in listed]
        # `l'ama` is `ama` and not `lama`, where a list has both; but `Il padrino` keeps the article that is its own.
        if len(found) > 1 and bare and found[0].spelling.isalpha():
            return found[-1]
        return found[0] if found else None

    def _nearly_listed(self, text: str, whole: list[Reading], bare: list[Reading]) -> Judgement | None:
        index, said = self._index, (bare or whole)[0]
        for reading in dict.fromkeys([said, without_links(said, self.lang), whole[0]]):
            if found := nearby.other_form(index, reading):
                shown = text if not bare or reading is whole[0] else " ".join(said)
                return replace(found, spelling=shown)
        for reading in dict.fromkeys([whole[0], said]):
            found = nearby.typo(index, reading)
            # A slip in the article of a common noun (`i ena`) must not hand over the article's letter.
            if found and (reading is said or not found.spelling.isalpha()):
                return found
        return None

    def _judge_form(self, form: Form, text: str, said: list[Reading]) -> Judgement:
        key = "".join(said[0])
        if fault := form.fault(key):
            return Judgement("invalid", fault, key, initials([key]), text)
        noise = is_gibberish(said[0], self.lang)
        if form.admits(key) and not noise:
            return Judgement("valid", "fits_form", key, initials([key]), text)
        unknown = Judgement("unknown", "gibberish" if noise else "unlisted", key, initials([key]), text)
        return nearby.typo(self._index, said[0]) or unknown

    def _unlisted(self, text: str, whole: list[Reading], bare: list[Reading]) -> Judgement:
        said = bare or whole
        # Nobody knows whether the article belongs to an unlisted name, so the table may be offered either letter.
        may_be_name = self._words in ("names", "people") or (
            self.kind != "closed" and bool(bare) and text[0].isupper() and not text[1:].islower() and not text.isupper()
        )
        letters = initials([reading[0] for reading in (whole + bare if may_be_name else said)])
        canonical = self._index.inflection.base(without_links(said[0], self.lang))
        if meant := nearby.misheard_initial(self._index, "".join(said[0])):
            return replace(meant, verdict="unknown", reason="unlisted", spelling=text)
        if self.kind == "closed" and not nearby.may_be_misspelt(self._index, "".join(said[0])):
            return Judgement("invalid", "not_in_set", canonical, letters, text)
        reason = "gibberish" if is_gibberish(said[0], self.lang) else "unlisted"
        return Judgement("unknown", reason, canonical, letters, text)
