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
    include: str = ""
    pattern: str = ""
    rhyme: str = ""
    source: str = ""

    @property
    def includes(self) -> list[str]:
        return self.include.replace(",", " ").split()


class Entry(msgspec.Struct, frozen=True):
    """One answer under all its names. `mark` is `*` if it is well known, `!` if it only looks right."""

    names: tuple[str, ...]
    mark: str = ""


class DeckFile(msgspec.Struct, frozen=True):
    header: Header
    entries: tuple[Entry, ...]
    is_facts: bool = False


def names_in(line: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, line.split("|"))))
