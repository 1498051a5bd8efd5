"""Reaches the verdict on an answer, trying the surest explanations first."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tavolata.referee.matching import nearby
from tavolata.referee.matching.articles import after_article
from tavolata.referee.matching.doubts import Doubts
from tavolata.referee.matching.entries import DeckFile
from tavolata.referee.matching.folding import fold
from tavolata.referee.matching.form import Form
from tavolata.referee.matching.gibberish import is_gibberish
from tavolata.referee.matching.index import Index
from tavolata.referee.matching.inflection import Inflection
from tavolata.referee.matching.language import LanguagePack, Reading
from tavolata.referee.matching.lexicon import Lexicon, WordKind
from tavolata.referee.matching.notes import parts_of
from tavolata.referee.matching.readings import initials, readings, without_links
from tavolata.referee.matching.trimming import Trimmer
from tavolata.referee.matching.verdicts import Judgement

# `Paris, Texas, USA`.
_MOST_PARTS = 3


class _Explanations(NamedTuple):
    """What a text may be, whatever the card and whatever has been said."""

    otherwise: Judgement
    without_filler: Sequence[Judgement] = ()
    without_qualifier: Sequence[Judgement] = ()

    @property
    def valid(self) -> list[Judgement]:
        found = [*self.without_filler, *self.without_qualifier, self.otherwise]
        return [judgement for judgement in found if judgement.verdict == "valid"]


def _are_titles(kinds: frozenset[WordKind]) -> bool:
    return any(kind.group == "titles" for kind in kinds)


class Matcher:
    """In its methods `whole` is the readings of an answer, and `bare` those without its article, if it has one."""

    def __init__(self, lang: LanguagePack, lexicon: Lexicon, files: Sequence[DeckFile], most_bytes: int | None) -> None:
        header = files[0].header
        self.index = Index(Inflection(lang, header.words), files, most_bytes)
        self._lang = lang
        self._kind = header.kind
        self._words = header.words
        self._form = Form(files[0], lang) if header.kind == "form" else None
        self._lexicon = lexicon
        held = lexicon.held_by([header, *(file.header for file in files[1:] if file.is_for_bots)])
        self._trimmer = Trimmer(self.index, header, lexicon, held)
        self._doubts = Doubts(lang, lexicon, held, tuple(lexicon.named(header.cannot)))
        self._has_titles = header.words == "names" and header.kind != "closed" and _are_titles(held)
        # An answer sent with no card is judged once for each card in the hand.
        self._last: tuple[str, _Explanations] | None = None

    def match(self, text: str, card: str | None, given: Container[str]) -> Judgement:
        """The verdict, whatever the initial. `card` only chooses between explanations."""
        last = self._last
        if last is None or last[0] != text:
            last = self._last = (text, self._explain_with_notes(text))
        _, explanations = last
        # With another card the player means the whole phrase (`pesce trota` for a P): that is for the table.
        for found in explanations.without_filler:
            if card is None or card in found.letters:
                return found
        for found in explanations.without_qualifier:
            if (card is None or card in found.letters) and found.canonical not in given:
                return found
        return explanations.otherwise

    def _explain_with_notes(self, text: str) -> _Explanations:
        plain = self._explain(text)
        # A closed list has every hyphenated name that it needs, so any other hyphen sets off a note.
        parts = parts_of(text.replace("-", " - ") if self._kind == "closed" else text, self._lang)
        if plain.otherwise.verdict == "valid" or not 1 < len(parts) <= _MOST_PARTS:
            return plain
        explained = [self._explain(part) for part in parts]
        answers = {found.canonical for each in explained for found in each.valid[:1]}
        if not answers:
            return plain
        # Two answers, or one behind two guesses, are for the table.
        unknown = replace(plain.otherwise, verdict="unknown", reason="unlisted", known_as="")
        found = next((each for each in explained[:2] if each.valid), None)
        if found is None or len(answers) > 1:
            return _Explanations(unknown)
        if self._has_titles:
            # What follows a title may be the subtitle of its sequel, which is no repeat.
            return _Explanations(unknown, (), [replace(each, spelling=text) for each in found.valid])
        return found

    def _explain(self, text: str) -> _Explanations:
        folded = fold(text)
        whole = readings(folded, self._lang)
        if not whole:
            return _Explanations(Judgement("invalid", "empty", "", (), text))
        rest = after_article(folded, self._lang, verb=self._words == "verbs")
        bare = readings(rest, self._lang) if rest else []
        said = bare or whole
        if self._form and self._form.has_wrong_accent(text):
            key = "".join(said[0])
            reason = "wrong_stress" if self._form.matches(key) else "wrong_form"
            return _Explanations(Judgement("invalid", reason, key + "'", initials([key]), text))
        if listed := self._listed(whole, bare):
            return _Explanations(listed)
        if self._form:
            return _Explanations(self._judge_form(self._form, text, said))
        if near := self._nearly_listed(text, whole, bare):
            return _Explanations(near)
        return _Explanations(
            self._unlisted(text, whole, bare),
            tuple(self._trimmer.without_filler(whole[0], said[0])),
            tuple(self._trimmer.without_qualifier(text, said[0])),
        )

    def _listed(self, whole: list[Reading], bare: list[Reading]) -> Judgement | None:
        ways = whole + bare
        found = self._look_up(ways)
        if not found:
            found = self._look_up([without_links(way, self._lang) for way in ways])
        # `l'ama` is `ama` and not `lama`, where a list has both; but `Il padrino` keeps the article that is its own.
        if len(found) > 1 and bare and found[0].spelling.isalpha():
            return found[-1]
        return found[0] if found else None

    def _look_up(self, ways: list[Reading]) -> list[Judgement]:
        listed = self.index.listed
        return [listed[key] for key in map("".join, ways) if key in listed]

    def _nearly_listed(self, text: str, whole: list[Reading], bare: list[Reading]) -> Judgement | None:
        index, said = self.index, (bare or whole)[0]
        for reading in dict.fromkeys([said, without_links(said, self._lang), whole[0]]):
            if found := nearby.other_form(index, reading):
                shown = text if not bare or reading is whole[0] else " ".join(said)
                return replace(found, spelling=shown)
        if len(said) == 1 and self._lexicon.senses(said):
            return None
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
        noise = is_gibberish(said[0], self._lang)
        if form.admits(key) and not noise:
            return Judgement("valid", "fits_form", key, initials([key]), text)
        unknown = Judgement("unknown", "gibberish" if noise else "unlisted", key, initials([key]), text)
        return nearby.typo(self.index, said[0]) or unknown

    def _unlisted(self, text: str, whole: list[Reading], bare: list[Reading]) -> Judgement:
        said = bare or whole
        key = "".join(said[0])
        if meant := nearby.misheard_initial(self.index, key):
            return replace(meant, verdict="unknown", reason="unlisted", spelling=text)
        # Nobody knows whether the article belongs to an unlisted name, so the table may be offered either letter.
        ways = whole + bare if self._may_be_name(text) else said
        letters = initials([reading[0] for reading in ways])
        canonical = self.index.inflection.base(without_links(said[0], self._lang))
        if self._kind == "closed" and not (nearby.may_be_misspelt(self.index, key) or self._holds_answer(said[0])):
            return Judgement("invalid", "not_in_set", canonical, letters, text)
        if known_as := self._doubts.known_as(whole[0], said[0]):
            return Judgement("unknown", "doubtful", canonical, letters, text, known_as)
        reason = "gibberish" if is_gibberish(said[0], self._lang) else "unlisted"
        return Judgement("unknown", reason, canonical, letters, text)

    def _holds_answer(self, said: Reading) -> bool:
        """Whether it may be the long way to say a listed answer: `Parigi in Francia`, `Republic of Cuba`."""
        ends_in_place = any(kind.group == "geography" for kind in self._lexicon.senses(said[-1:]))
        starts = [said[:cut] for cut in range(1, len(said)) if ends_in_place]
        ends = [said[cut:] for cut in range(1, len(said)) if said[cut - 1] in self._lang.qualifiers.PREPOSITIONS]
        return bool(self._look_up(starts + ends))

    def _may_be_name(self, text: str) -> bool:
        if self._words in ("names", "people"):
            return True
        # Phones give any answer its first capital, so it takes a second one, short of all capitals, to show a name.
        has_name_capitals = text[0].isupper() and not text[1:].islower() and not text.isupper()
        return has_name_capitals and self._kind != "closed"
