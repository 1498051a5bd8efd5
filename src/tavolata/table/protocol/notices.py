"""The messages that a device is sent."""

from msgspec import Struct, json

from tavolata.games import RefusedError
from tavolata.kits.contract import Emoji
from tavolata.table.protocol.views import GameView, RoomView, You

encode = json.Encoder().encode


class _Notice(Struct, gc=False, omit_defaults=True, tag_field="type", tag=str.lower):
    pass


class Welcome(_Notice):
    token: str
    build: str
    """Changes when the server is upgraded, and with it the page."""


class Update(_Notice):
    seq: int
    game: GameView | None
    ack: str | None = None
    room: RoomView | None = None
    """With `you`, left out when neither has changed."""
    you: You | None = None


class Error(_Notice):
    code: str
    message: str
    detail: dict[str, str | int]
    id: str | None = None


class Stalled(_Notice):
    """The table cannot be saved just now. The next update means that it can again."""


class Pong(_Notice):
    pass


class Reaction(_Notice):
    person: int
    emoji: Emoji


class BotReaction(_Notice, tag="bot_reaction"):
    seat: int
    """Its id."""
    emoji: Emoji


class Drafted(_Notice):
    person: int
    text: str
    card: str | None


Notice = Welcome | Update | Error | Stalled | Pong | Reaction | BotReaction | Drafted

PONG = encode(Pong())
STALLED = encode(Stalled())


def refusal(error: RefusedError, request_id: str | None = None) -> bytes:
    return encode(Error(error.code, str(error), error.detail, request_id))
