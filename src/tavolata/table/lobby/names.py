"""What people and bots are called, and the faces they start with."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from tavolata.games import RefusedError
from tavolata.referee import is_rude_name
from tavolata.table.history.events import Edited, Event, Seat
from tavolata.table.limits import MAX_NAME
from tavolata.table.lobby.looks import BOTS, CREATURES
from tavolata.table.lobby.state import TableState
from tavolata.table.protocol.requests import Avatar

_GUEST = {"it": "Ospite", "en": "Guest"}
_JOINER = "\u200d"  # Invisible by itself, but it holds emoji together.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def checked_name(state: TableState, typed: str, person: int | None = None) -> str:
    """The name as everybody will read it. It is refused unless it can be told from the others at the table."""
    shown = "".join(char for char in unicodedata.normalize("NFC", typed) if char.isspace() or not _is_hidden(char))
    name = " ".join(shown.split())
    if not _comparison_key(name):
        raise RefusedError("name_empty", "A name needs at least one visible character.")
    if len(name) > MAX_NAME:
        raise RefusedError("name_too_long", f"A name has at most {MAX_NAME} characters.", max=MAX_NAME)
    if state.is_family and is_rude_name(name):
        raise RefusedError("name_rude", "This table is for families too. Please choose another name.")
    if _comparison_key(name) in _taken(state, state.seats, person):
        raise RefusedError("name_taken", f"Somebody here is already called {name}.", name=name)
    return name


def without_rude_names(state: TableState) -> list[Event]:
    """As a table becomes a family's, whoever has a rude name keeps their seat as a guest, until they choose another."""
    taken, guest = _taken(state, state.seats, None), _GUEST.get(state.settings.language, _GUEST["en"])
    numbered = (f"{guest} {number}" for number in count(1))
    free = (name for name in numbered if _comparison_key(name) not in taken)
    rude = [person for person in state.people.values() if is_rude_name(person.name)]
    return [Edited(person.id, next(free), person.avatar, person.plays) for person in rude]


def bot_name(state: TableState, seats: Iterable[Seat]) -> str:
    taken = _taken(state, seats, None)
    numbered = (f"Bot {number}" for number in count(1))
    return next(name for name in chain(BOTS, numbered) if _comparison_key(name) not in taken)


def fresh_avatar(state: TableState) -> Avatar:
    heads = [person.avatar[0] for person in state.people.values()]
    creature = min(range(CREATURES), key=heads.count)
    return creature, creature, creature


def _is_hidden(char: str) -> bool:
    return char in _BLANK_LETTERS or (char != _JOINER and unicodedata.category(char) in ("Cc", "Cf", "Cs", "Co"))


def _comparison_key(name: str) -> str:
    """Equal for two names that a glance would not tell apart."""
    plain = unicodedata.normalize("NFKD", name).casefold()
    return "".join(char for char in plain if unicodedata.category(char)[0] not in "ZC" and not _is_accent(char))


def _is_accent(char: str) -> bool:
    return "\u0300" <= char <= "\u036f" or "\ufe00" <= char <= "\ufe0f"


def _taken(state: TableState, seats: Iterable[Seat], but: int | None) -> set[str]:
    people = (person.name for person in state.people.values() if person.id != but)
    return {_comparison_key(name) for name in (*people, *(seat.name for seat in seats))}
