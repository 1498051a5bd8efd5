"""Room codes, the host's return code, and the keys of devices."""

import hashlib
import secrets

from tavolata.games import RefusedError

# No O, 0, I or 1, which are mistaken for each other, and no vowels, so that a code never spells a word.
_ALPHABET = "BCDFGHJKLMNPQRSTVWXZ23456789"
_LENGTH = 6
_RETURN_LENGTH = 8


def fresh_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def no_such_table() -> RefusedError:
    return RefusedError("no_such_table", "No table has this code. Check it, or open a new table.")


def read_code(typed: str) -> str:
    code = _plain(typed)
    if len(code) != _LENGTH or not set(code) <= set(_ALPHABET):
        raise no_such_table()
    return code


def fresh_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """A token is 192 random bits, so a plain hash is as strong as a slow one."""
    return hashlib.sha256(token.encode()).hexdigest()


def return_code(key: str, person: int) -> str:
    """A key never leaves the server, so the code is as secret as the token and needs no storing."""
    digest = hashlib.sha256(f"return {person} {key}".encode()).digest()
    letters = "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:_RETURN_LENGTH])
    return f"{letters[:4]}-{letters[4:]}"


def is_same_code(typed: str, code: str) -> bool:
    return secrets.compare_digest(_plain(typed).encode(), _plain(code).encode())


def _plain(typed: str) -> str:
    """Case, spaces and hyphens do not matter."""
    return "".join(typed.replace("-", " ").split()).upper()
