"""Room codes."""

import secrets

from tavolata.games import RefusedError

# No O, 0, I or 1, which are mistaken for each other, and no vowels, so that a code never spells a word.
_ALPHABET = "BCDFGHJKLMNPQRSTVWXZ23456789"
_LENGTH = 6


def fresh_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def no_such_table() -> RefusedError:
    return RefusedError("no_such_table", "No table has this code. Check it, or open a new table.")


def read_code(typed: str) -> str:
    """Case, spaces and hyphens do not matter."""
    code = "".join(typed.replace("-", " ").split()).upper()
    if len(code) != _LENGTH or not set(code) <= set(_ALPHABET):
        raise no_such_table()
    return code
