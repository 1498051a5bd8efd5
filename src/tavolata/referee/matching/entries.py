"""A list as it is written down: a header, and one entry for each answer."""

import msgspec

from tavolata.referee.matching.verdicts import Kind, Level, Pack, Words


class Header(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    kind: Kind
    words: Words
    level: Level = "medium"
    emoji: str = ""
    packs: tuple[Pack, ...] = ()
    include: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    may: tuple[str, ...] = ()
    cannot: tuple[str, ...] = ()
    pattern: str = ""
    rhyme: str = ""
    source: str = ""


class Entry(msgspec.Struct, frozen=True):
    """One answer under all its names. `mark` is `*` if it is well known, `!` if it only looks right."""

    names: tuple[str, ...]
    mark: str = ""


class DeckFile(msgspec.Struct, frozen=True):
    header: Header
    entries: tuple[Entry, ...]
    is_for_bots: bool = True


def names_in(line: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, line.split("|"))))
