"""Every listed spelling of a list's answers, by key."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from tavolata.referee.articles import after_article
from tavolata.referee.deckfile import DeckFile, Entry
from tavolata.referee.folding import APOSTROPHES, fold
from tavolata.referee.inflection import Inflection
from tavolata.referee.numerals import ROMAN
from tavolata.referee.qualifiers import main_title
from tavolata.referee.readings import Reading, initials, is_link, readings, without_links
from tavolata.referee.verdicts import Judgement, Language, Words

_FIRST_WORD = re.compile(rf"^\W*\w+[\s{APOSTROPHES}]+")
_NOT_SURNAMES = frozenset({"jr", "junior", "sr", "senior", "magno", "grande", "great", *ROMAN})

_ByRoot = dict[str, list[tuple[Reading, str]]]


class _Name:
    """One written name of an answer, with the keys that spell it whole."""

    __slots__ = ("bare", "keys", "letters", "readings", "text")

    def __init__(self, text: str, lang: Language, words: Words) -> None:
        folded = fold(text)
        rest = None if folded.isalpha() else after_article(folded, lang, verb=words == "verbs")
        # A capital shows that the article belongs to a name, even in a list of common nouns.
        has_own_article = rest is not None and (words in ("names", "people") or not text[0].islower())
        self.text = text
        self.readings = readings(rest if rest and not has_own_article else folded, lang)
        self.keys = ["".join(reading) for reading in self.readings]
        self.bare = readings(rest, lang) if rest and has_own_article else []
        self.letters = initials(self.keys + [reading[0] for reading in self.bare])


class Index:
    """Holds the verdict on each listed spelling ready made. Plurals and typos are worked out when they are said."""

    def __init__(self, inflection: Inflection, files: Sequence[DeckFile]) -> None:
        """`files` is the list's own file, then those that it includes."""
        self.inflection = inflection
        self.listed: dict[str, Judgement] = {}
        self.starred: list[str] = []
        by_root: _ByRoot = {}
        by_linkless: dict[str, str] = {}
        added = [(file.header.words, list(self._add_file(file, by_root, by_linkless))) for file in files]
        # Short forms come last, so that they never hide an answer that is written the same.
        for words, answers in added:
            for name, canonical in answers:
                self._add_short_forms(name, canonical, words)
        self.size = len({judgement.canonical for judgement in self.listed.values()})
        self._keys = sorted(self.listed)

    def starting_with(self, prefix: str) -> list[str]:
        return self._keys[bisect_left(self._keys, prefix) : bisect_left(self._keys, prefix + "\U0010ffff")]

    def reading_of(self, key: str) -> Reading:
        """The words that a key of the index is made of."""
        lang = self.inflection.lang
        folded = fold(self.listed[key].spelling)
        for reading in readings(folded, lang):
            for words in (reading, without_links(reading, lang), reading[1:]):
                if "".join(words) == key:
                    return words
        return (key,)

    def _add_file(self, file: DeckFile, by_root: _ByRoot, by_linkless: dict[str, str]) -> Iterator[tuple[_Name, str]]:
        # Well-known answers first: a surname that two people share goes to the better known.
        entries = sorted((entry for entry in file.entries if entry.mark != "!"), key=lambda entry: not entry.mark)
        named = [(entry, names) for entry in entries if (names := self._names(entry, file.header.words))]
        in_earlier_files = [
            next((self.listed[key].canonical for name in names for key in name.keys if key in self.listed), None)
            for _, names in named
        ]
        aliases = []
        for (entry, (first, *others)), earlier in zip(named, in_earlier_files, strict=True):
            same = self.listed.get(first.keys[0])
            # `Reggio nell'Emilia` is `Reggio Emilia`, and `pasta al pomodoro` is `pasta col pomodoro`.
            linkless = "".join(without_links(first.readings[0], self.inflection.lang))
            known = earlier or (same.canonical if same else by_linkless.get(linkless))
            canonical = self._merge_forms(first, known, by_root)
            by_linkless.setdefault(linkless, canonical)
            self._add(first.keys, canonical, first.letters, first.text)
            if entry.mark and not file.is_facts:
                self.starred.append(self.listed[first.keys[0]].spelling)
            aliases += [(name, canonical) for name in others]
            yield first, canonical
        for name, canonical in aliases:
            self._add(name.keys, canonical, name.letters, name.text)
            yield name, canonical

    def _names(self, entry: Entry, words: Words) -> list[_Name]:
        return [name for text in entry.names if (name := _Name(text, self.inflection.lang, words)).keys]

    def _merge_forms(self, name: _Name, canonical: str | None, by_root: _ByRoot) -> str:
        """The canonical of a name: a list that holds both `fagiolo` and `fagioli` holds one answer."""
        key, reading = name.keys[0], name.readings[0]
        if not self.inflection.inflects:
            return canonical or key
        relatives = by_root.setdefault(self.inflection.root(reading), [])
        is_form = self.inflection.is_form
        same = (known for other, known in relatives if is_form(key, other) and is_form("".join(other), reading))
        canonical = canonical or next(same, key)
        relatives.append((reading, canonical))
        return canonical

    def _add_short_forms(self, name: _Name, canonical: str, words: Words) -> None:
        lang = self.inflection.lang
        if len(name.readings[0]) == 1:
            return
        self._add(["".join(without_links(way, lang)) for way in name.readings], canonical, name.letters, name.text)
        if words == "names" and (title := main_title(name.text)) and (main := _Name(title, lang, words)).keys:
            self._add(main.keys, canonical, main.letters, name.text)
            self._add_short_forms(main, canonical, words)
        if name.bare:
            keys = ["".join(way) for reading in name.bare for way in (reading, without_links(reading, lang))]
            text = _FIRST_WORD.sub("", name.text)
            self._add(keys, canonical, initials(keys), text[:1].upper() + text[1:])
        elif words == "people":
            for text in _by_surname(name.text, lang):
                keys = ["".join(reading) for reading in readings(fold(text), lang)]
                self._add(keys, canonical, initials(keys), text)

    def _add(self, keys: list[str], canonical: str, letters: tuple[str, ...], text: str) -> None:
        for key in keys:
            if key not in self.listed:
                # Most answers are their own key, and one string serves for both.
                self.listed[key] = Judgement("valid", "listed", canonical, letters, key if key == text else text)


def _by_surname(name: str, lang: Language) -> Iterator[str]:
    """`De Niro` and `De Niro Robert` for `Robert De Niro` (CQ32)."""
    parts = name.split()
    for start in range(1, len(parts)):
        surname = " ".join(parts[start:])
        first, last = fold(parts[start]).rstrip("."), fold(parts[-1]).rstrip(".")
        is_epithet = first in _NOT_SURNAMES or (last in _NOT_SURNAMES and is_link(first, lang))
        if len(surname) > 1 and not is_epithet:
            yield surname
            yield " ".join(parts[start:] + parts[:start])
