"""Deck files: the card counts of somebody's box, in TOML."""

import tomllib
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from tavolata.games import RefusedError
from tavolata.kits import GameKit
from tavolata.lab.options import fields

_LARGEST = 64 * 1024


def read_deck(kit: GameKit, path: Path) -> dict[str, Any]:
    """The table options that the file stands for. A card that `[cards]` leaves out has no copies."""
    known, options = fields(kit), {}
    sections = {"cards": known.get("cards") or known.get("deck"), "penalties": known.get("penalties")}
    expected = " and ".join(f"[{name}]" for name, field in sections.items() if field)
    for section, counts in _parse(path).items():
        field = sections.get(section)
        if field is None or not isinstance(counts, dict):
            raise _refusal(path, f"a {kit.rules.name} deck has its counts under {expected}, but this has {section!r}")
        for card, count in counts.items():
            _check_count(kit, path, field, card, count)
        options[field.name] = dict.fromkeys(_named_cards(field), 0) | counts
    if not options:
        raise _refusal(path, f"it is empty, and a {kit.rules.name} deck has its counts under {expected}")
    return options


def _parse(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST + 1)
        if len(content) > _LARGEST:
            raise _refusal(path, "it is too large to be a deck file")
        # Windows editors may start a file with a byte-order mark, which TOML does not allow.
        return tomllib.loads(content.decode("utf-8-sig"))
    except OSError as error:
        raise _refusal(path, f"it cannot be read ({error.strerror})") from None
    except UnicodeDecodeError:
        raise _refusal(path, "it is not UTF-8 text") from None
    except (ValueError, RecursionError) as error:
        raise _refusal(path, f"it is not valid TOML ({error})") from None


def _named_cards(field: inspect.Field) -> list[str]:
    """The cards that the option's type names. A plain dict names none."""
    if isinstance(field.type, inspect.StructType):
        return [kind.name for kind in field.type.fields]
    return []


def _check_count(kit: GameKit, path: Path, field: inspect.Field, card: str, count: object) -> None:
    """One line at a time, because msgspec does not say which key of a dict is at fault."""
    kinds = _named_cards(field)
    if kinds and card not in kinds:
        raise _refusal(path, f"there is no card {card!r}; the cards are {', '.join(kinds)}")
    try:
        msgspec.convert({field.name: {card: count}}, kit.options_type)
    except msgspec.ValidationError as error:
        reason = str(error).partition(" - at ")[0].replace("`int`", "a whole number").lower()
        raise _refusal(path, f"{card!r} cannot be {count!r}: {reason}") from None


def _refusal(path: Path, problem: str) -> RefusedError:
    return RefusedError("bad_deck_file", f"Deck file {path}: {problem}.")
