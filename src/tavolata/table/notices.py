"""What a device is sent. Each is built by adding, so nothing gets in that is not named here."""

from typing import Any, Literal

from msgspec import Raw, Struct, json

from tavolata.bots import BotLevel
from tavolata.games import Outcome, RefusedError
from tavolata.referee import Language
from tavolata.table.requests import Avatar, Emoji

encode = json.Encoder().encode


class PersonView(Struct, gc=False):
    id: int
    name: str
    avatar: Avatar
    plays: bool
    """False for a spectator. Somebody who plays and has no seat gets one at the next game."""
    present: bool
    wins: int


class SeatView(Struct, gc=False):
    id: int
    name: str
    avatar: Avatar
    people: tuple[int, ...]
    bot: BotLevel | None
    """With people too, the bot is standing in for them."""
    present: bool
    wins: int
    offer_bot: bool
    """The seat keeps missing its turns."""


class ClaimView(Struct, gc=False):
    id: int
    person: int


class ListSummary(Struct, gc=False):
    title: str
    answers: int


class Problem(Struct, gc=False):
    code: str
    message: str
    detail: dict[str, str | int]


class RoomView(Struct, kw_only=True):
    code: str
    phase: Literal["lobby", "playing", "over"]
    game: str
    """The game that `start` would deal."""
    max_seats: int
    language: Language
    host: int | None
    people: list[PersonView]
    seats: list[SeatView]
    """In the order of play: a game calls them 0, 1, 2 and so on."""
    teams: bool
    starter: int | None
    honoured: int | None
    locked: bool
    paused: Literal["host", "idle"] | None
    options: dict[str, Any]
    lists: list[ListSummary]
    claims: list[ClaimView]
    games: int
    """How many games have been dealt here."""
    problem: Problem | None
    """Why `start` would be refused, between games."""


class You(Struct, gc=False):
    people: tuple[int, ...]
    host: bool
    screen: bool
    claim: int | None


class WaitView(Struct, gc=False):
    decision: int
    kind: str
    seats: tuple[int, ...]
    left_ms: int | None
    total_ms: int | None
    countdown_ms: int
    running: bool


class HandView(Struct, gc=False):
    seat: int
    hand: Any


class GameView(Struct, gc=False):
    name: str
    number: int
    news: Raw
    board: Raw
    hands: list[HandView]
    wait: WaitView | None
    outcome: Outcome | None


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


class Drafted(_Notice):
    person: int
    text: str
    card: str | None


Notice = Welcome | Update | Error | Stalled | Pong | Reaction | Drafted

PONG = encode(Pong())
STALLED = encode(Stalled())


def refusal(error: RefusedError, request_id: str | None = None) -> bytes:
    return encode(Error(error.code, str(error), error.detail, request_id))
