"""The two directions between a socket and its table, wherever that table is."""

from typing import NamedTuple, Protocol

CLOSE_RECONNECT = 1012
CLOSE_FINAL = 4000
"""The two ways to close a socket: a client reconnects after anything but the second."""


class Origin(NamedTuple):
    """Where a socket comes from."""

    address: str
    """What its limits are counted against."""
    is_local: bool = False
    """The device is the server's own machine."""
    node: int | None = None
    """The node that relays it, if one does."""


class Link(Protocol):
    """From the table to one socket. Neither method waits or raises."""

    def send(self, data: bytes) -> None: ...

    def close(self, code: int) -> None: ...


class Session(Protocol):
    """From one socket to its table."""

    def receive(self, data: str | bytes) -> None: ...

    def leave(self) -> None: ...
