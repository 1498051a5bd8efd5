"""What nodes write to each other about a socket. `visit` is its number on the node that holds it."""

from msgspec import Struct


class _Letter(Struct, array_like=True, gc=False, tag=str.lower):
    visit: int


class Enter(_Letter):
    code: str
    key: str
    """The hash of the device's token. The token itself never leaves the node that heard it."""


class Receive(_Letter):
    data: bytes


class Leave(_Letter):
    pass


class Entered(_Letter):
    pass


class Refused(_Letter):
    code: str
    message: str
    detail: dict[str, str | int]


class Send(_Letter):
    data: bytes


class Close(_Letter):
    code: int


ToTable = Enter | Receive | Leave
ToSocket = Entered | Refused | Send | Close
Letter = ToTable | ToSocket
