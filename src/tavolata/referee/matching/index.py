"""Every listed spelling of a list's answers, by key."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain

from tavolata.referee.matching.articles import after_article
from tavolata.referee.matching.entries import DeckFile, Entry
from tavolata.referee.matching.folding import APOSTROPHES, fold
from tavolata.referee.matching.inflection import Inflection
from tavolata.referee.matching.language import LanguagePack, Reading
from tavolata.referee.matching.notes import parts_of
from tavolata.referee.matching.readings import initials, readings, surnames, without_links
from tavolata.referee.matching.titles import main_title
from tavolata.referee.matching.verdicts import Judgement, Words

_FIRST_WORD = re.compile(rf"^\W*\w+[\s{APOSTROPHES}]+")
# Real words share a root with a few others. Without a bound, a list of 2,000 endings takes quadratic time.
_MOST_RELATIVES = 12
# An own list may start all its answers alike. These bound the search for a near answer in it.
_MOST_NEIGHBOURS = 600
_LONGEST_NEAR_KEY = 100
_BYTES_PER_KEY = 220

_ByRoot = dict[str, list[tuple[Reading, str]]]


class _Name:
    """One written name of an answer, with the keys that spell it whole."""

    __slots__ = ("bare", "keys", "letters", "readings", "text")

    def __init__(self, text: str, lang: LanguagePack, words: Words) -> None:
        folded = fold(text)
        rest = None if folded.isalpha() else after_article(folded, lang, verb=words == "verbs")
        # A capital shows that the article belongs to a name, even in a list of common nouns.
        is_proper = words in ("names", "people") or not text[0].islower()
        self.text = text
        self.bare: list[Reading] = []
        if rest and is_proper:
            self.readings = readings(folded, lang)
            self.bare = readings(rest, lang)
        else:
            self.readings = readings(rest or folded, lang)
        self.keys = _keys_of(self.readings)
        self.letters = initials(self.keys + [reading[0] for reading in self.bare])

    def memory(self, lang: LanguagePack) -> int:
        """About how many bytes its keys take, short forms included."""
        ways = {*self.readings, *self.bare}
        ways |= {without_links(way, lang) for way in ways}
        return sum(_BYTES_PER_KEY + 2 * sum(map(len, way)) for way in ways)


class Index:
    """Holds the verdict on each listed spelling ready made. Plurals and typos are worked out when they are said."""

    def __init__(self, inflection: Inflection, files: Sequence[DeckFile], most_bytes: int | None) -> None:
        """`files` is the list's own file, then those that it includes.

        An own list has `most_bytes`, since a line of numbers can be read in dozens of long ways. Names past that are
        left out, and so to the players.
        """
        self._bytes_left = most_bytes
        self.inflection = inflection
        self.listed: dict[str, Judgement] = {}
        self.starred: list[str] = []
        by_root: _ByRoot = {}
        by_linkless: dict[str, str] = {}
        added = []
        for file in files:
            for name, canonical in self._add_file(file, by_root, by_linkless):
                added.append((name, canonical, file.header.words))
        # Short forms come last, so that they never hide an answer that is written the same.
        for name, canonical, words in added:
            self._add_short_forms(name, canonical, words)
        self.size = len({judgement.canonical for judgement in self.listed.values()})
        self._keys = sorted(self.listed)

    def starting_with(self, prefix: str) -> list[str]:
        start = bisect_left(self._keys, prefix)
        end = bisect_left(self._keys, prefix + "\U0010ffff")
        return self._keys[start:end]

    def candidates(self, key: str, prefix: str) -> list[str]:
        """The keys with this prefix that are worth comparing with `key`."""
        keys = self.starting_with(prefix)
        if self._bytes_left is None:
            return keys
        if len(key) > _LONGEST_NEAR_KEY:
            return []
        start = max(0, min(bisect_left(keys, key) - _MOST_NEIGHBOURS // 2, len(keys) - _MOST_NEIGHBOURS))
        return keys[start : start + _MOST_NEIGHBOURS]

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
        entries = [entry for entry in file.entries if entry.mark == "*"]
        entries += [entry for entry in file.entries if not entry.mark]
        named = [(entry, names) for entry in entries if (names := self._names(entry, file.header.words))]
        in_earlier_files = [self._known_canonical(names) for _, names in named]
        aliases = []
        for (entry, (first, *others)), earlier in zip(named, in_earlier_files, strict=True):
            same = self.listed.get(first.keys[0])
            # `Reggio nell'Emilia` is `Reggio Emilia`, and `pasta al pomodoro` is `pasta col pomodoro`.
            linkless = "".join(without_links(first.readings[0], self.inflection.lang))
            known = earlier or (same.canonical if same else by_linkless.get(linkless))
            canonical = self._merge_forms(first, known, by_root)
            by_linkless.setdefault(linkless, canonical)
            self._add(first.keys, canonical, first.letters, first.text)
            if entry.mark and file.is_for_bots:
                self.starred.append(self.listed[first.keys[0]].spelling)
            aliases += [(name, canonical) for name in others]
            yield first, canonical
        for name, canonical in aliases:
            self._add(name.keys, canonical, name.letters, name.text)
            yield name, canonical

    def _known_canonical(self, names: list[_Name]) -> str | None:
        for name in names:
            for key in name.keys:
                if key in self.listed:
                    return self.listed[key].canonical
        return None

    def _names(self, entry: Entry, words: Words) -> list[_Name]:
        lang, names = self.inflection.lang, []
        for text in entry.names:
            if self._bytes_left is not None and self._bytes_left <= 0:
                break
            name = _Name(text, lang, words)
            if self._bytes_left is not None:
                self._bytes_left -= name.memory(lang)
            if name.keys:
                names.append(name)
        return names

    def _merge_forms(self, name: _Name, canonical: str | None, by_root: _ByRoot) -> str:
        """The canonical of a name: a list that holds both `fagiolo` and `fagioli` holds one answer."""
        key, reading = name.keys[0], name.readings[0]
        if not self.inflection.inflects:
            return canonical or key
        relatives = by_root.setdefault(self.inflection.root(reading), [])
        if not canonical:
            same = (known for other, known in relatives if self._are_forms(reading, other))
            canonical = next(same, key)
        relatives.append((reading, canonical))
        del relatives[:-_MOST_RELATIVES]
        return canonical

    def _are_forms(self, one: Reading, other: Reading) -> bool:
        is_form = self.inflection.is_form
        return is_form("".join(one), other) and is_form("".join(other), one)

    def _add_short_forms(self, name: _Name, canonical: str, words: Words) -> None:
        lang = self.inflection.lang
        if len(name.readings[0]) == 1:
            return
        linkless = [without_links(reading, lang) for reading in name.readings]
        self._add(_keys_of(linkless), canonical, name.letters, name.text)
        if title := self._main_part(name.text, words):
            main = _Name(title, lang, words)
            if main.keys:
                self._add(main.keys, canonical, main.letters, name.text)
                self._add_short_forms(main, canonical, words)
        if name.bare:
            keys = []
            for reading in name.bare:
                keys += _keys_of([reading, without_links(reading, lang)])
            text = _FIRST_WORD.sub("", name.text)
            self._add(keys, canonical, initials(keys), text[:1].upper() + text[1:])
        elif words == "people":
            for text in chain.from_iterable(surnames(name.text, lang)):
                keys = _keys_of(readings(fold(text), lang))
                self._add(keys, canonical, initials(keys), text)

    def _main_part(self, text: str, words: Words) -> str | None:
        """A title without its subtitle, or a host's answer without the note beside it."""
        if self._bytes_left is None:
            return main_title(text) if words == "names" else None
        parts = parts_of(text, self.inflection.lang)
        return parts[0] if len(parts) > 1 else None

    def _add(self, keys: list[str], canonical: str, letters: tuple[str, ...], text: str) -> None:
        for key in keys:
            if key not in self.listed:
                # Most answers are their own key, and one string serves for both.
                self.listed[key] = Judgement("valid", "listed", canonical, letters, key if key == text else text)


def _keys_of(ways: Sequence[Reading]) -> list[str]:
    return ["".join(reading) for reading in ways]
