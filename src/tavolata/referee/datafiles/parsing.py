"""Parses one list file of the deck (docs/list-format.md)."""

import re
from collections.abc import Iterable, Iterator

import msgspec

from tavolata.referee.matching.entries import Entry, Header, names_in

RULE = "---"
_KEYS_WITH_SEVERAL = ("packs", "include", "takes", "may", "cannot")


class DeckFileError(ValueError):
    """A file of the deck does not follow the list format."""


def parse_header(lines: Iterator[str], name: str) -> Header:
    """Consumes the lines up to the rule."""
    fields = {}
    for line in meaningful(lines):
        if line == RULE:
            break
        key, _, value = line.partition(":")
        fields[key.strip()] = value.strip()
    several = {key: fields.get(key, "").replace(",", " ").split() for key in _KEYS_WITH_SEVERAL}
    try:
        header = msgspec.convert(fields | several, Header)
        re.compile(header.pattern)
    except (msgspec.ValidationError, re.error) as error:
        raise DeckFileError(f"{name}: bad header: {error}") from None
    return header


def parse_entries(lines: Iterable[str]) -> Iterator[Entry]:
    for line in meaningful(lines):
        mark = line[0] if line[0] in "*!" else ""
        if names := names_in(line[len(mark) :]):
            yield Entry(names, mark)


def meaningful(lines: Iterable[str]) -> Iterator[str]:
    """All but comments and empty lines."""
    return (line for line in map(str.strip, lines) if line and not line.startswith("#"))
