"""The lexicon of a language: `kinds.txt`, `words.txt`, and the lists whose answers are all of one kind."""

from collections.abc import Iterator
from functools import cache

import msgspec

from tavolata.referee.datafiles.lists import read_file
from tavolata.referee.datafiles.parsing import DeckFileError, meaningful
from tavolata.referee.languages import Language, language_pack, lists_folder
from tavolata.referee.matching.entries import DeckFile, Entry, Header
from tavolata.referee.matching.lexicon import Lexicon, WordKind
from tavolata.referee.matching.once import once

_LOOSELY = "?"


@once
def load_lexicon(lang: Language) -> Lexicon:
    kinds = read_kinds(lang)
    lexicon = Lexicon(language_pack(lang), kinds)
    # A word's own line comes first, since it has the commonest sense first.
    for word, tags in _words(lang):
        try:
            lexicon.add(word, [kinds[tag.removeprefix(_LOOSELY)] for tag in tags])
        except KeyError as error:
            raise DeckFileError(f"{lang}/lexicon: {word!r} has the unknown kind {error}") from None
    for kind in kinds.values():
        for list_id in kind.lists:
            file = read_file(lang, list_id)
            for entry in file.entries:
                for name in entry.names:
                    lexicon.add(name, [kind], file.header.words)
    return lexicon


@cache
def read_kinds(lang: Language) -> dict[str, WordKind]:
    """By name, in the order of the file."""
    kinds = {}
    for line in _lines(lang, "kinds.txt"):
        path, words, label, lists = (field.strip() for field in line.split("|"))
        group, name = path.split("/")
        fields = {"name": name, "group": group, "words": words, "label": label, "lists": lists.split()}
        kinds[name] = msgspec.convert(fields, WordKind)
    return kinds


def members(lang: Language, kind: WordKind) -> DeckFile:
    """The sure members of the kind in `words.txt`, as a list. Names are left out: it has them in lower case."""
    words = () if kind.is_name else _members(lang).get(kind.name, ())
    entries = tuple(Entry((word,)) for word in words)
    return DeckFile(Header(kind.label, "open", kind.words), entries, is_for_bots=False)


@once
def _members(lang: Language) -> dict[str, list[str]]:
    by_tag: dict[str, list[str]] = {}
    for word, tags in _words(lang):
        for tag in tags:
            by_tag.setdefault(tag, []).append(word)
    return by_tag


def _words(lang: Language) -> Iterator[tuple[str, list[str]]]:
    for line in _lines(lang, "words.txt"):
        word, _, tags = line.partition(":")
        yield word, tags.split()


def _lines(lang: Language, name: str) -> Iterator[str]:
    path = lists_folder(lang).parent / "lexicon" / name
    return meaningful(path.read_text(encoding="utf-8").splitlines())
