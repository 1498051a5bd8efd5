"""What nodes write to each other about a socket. `session` is its number on the node that holds it."""

from msgspec import Struct


class _Message(Struct, array_like=True, gc=False, tag=str.lower):
    session: int


class Enter(_Message):
    code: str
    key: str
    """The hash of the device's token. The token itself never leaves the node that heard it."""


class Receive(_Message):
    data: bytes


class Leave(_Message):
    pass


class Entered(_Message):
    pass


class Refused(_Message):
    code: str
    message: str
    detail: dict[str, str | int]


class Send(_Message):
    data: bytes


class Close(_Message):
    code: int


ToTable = Enter | Receive | Leave
ToSocket = Entered | Refused | Send | Close
Message = ToTable | ToSocket
