"""From a URL as libpq reads it, and as providers hand it out, to what asyncpg takes."""

import os
import ssl
from typing import NotRequired, TypedDict
from urllib.parse import parse_qsl, urlencode

from tavolata.store.contract import StoreError

_CONNECT_SECONDS = 10
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
# asyncpg would send these to the server, which refuses them. Leases and time limits do the keepalives' job.
_IGNORED = ("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "fallback_application_name")


class Arguments(TypedDict):
    dsn: str
    timeout: int
    ssl: NotRequired[ssl.SSLContext]


def connect_arguments(url: str) -> Arguments:
    """Raises `ValueError` if the query cannot be read, and `StoreError` if one of its values is wrong."""
    base, _, query = url.partition("?")
    options = {name: value for name, value in parse_qsl(query, strict_parsing=True) if name not in _IGNORED}
    timeout = _timeout(options.pop("connect_timeout", "0"))
    _replace_channel_binding(options)
    trusts_system = options.get("sslrootcert") == "system"
    if trusts_system:
        del options["sslrootcert"]
    for name in _FILES:
        if name in options and not os.access(options[name], os.R_OK):
            raise StoreError(f"The PostgreSQL URL's {name}, {options[name]!r}, is not a file that can be read.")
    arguments = Arguments(dsn=f"{base}?{urlencode(options)}", timeout=timeout)
    if trusts_system:
        context = arguments["ssl"] = ssl.create_default_context()
        if "sslcert" in options:
            context.load_cert_chain(options["sslcert"], options.get("sslkey"), options.get("sslpassword", ""))
    return arguments


def _timeout(text: str) -> int:
    try:
        seconds = int(text)
    except ValueError:
        raise StoreError("The PostgreSQL URL's connect_timeout must be a whole number of seconds.") from None
    return seconds if seconds > 0 else _CONNECT_SECONDS


def _replace_channel_binding(options: dict[str, str]) -> None:
    """asyncpg has none. It is required to keep out a false server, which checking the certificate does too."""
    binding = options.pop("channel_binding", "prefer")
    if binding not in ("disable", "prefer", "require"):
        raise StoreError("The PostgreSQL URL's channel_binding must be disable, prefer or require.")
    if binding == "require" and options.get("sslmode") not in ("verify-ca", "verify-full"):
        options["sslmode"] = "verify-full"
        options.setdefault("sslrootcert", "system")
