"""What a device sees of a table. Each view is built by adding, so nothing gets in that is not named here."""

from typing import Any, Literal

from msgspec import Raw, Struct

from tavolata.bots import BotLevel
from tavolata.games import Outcome, Pace
from tavolata.kits.contract import VotedWord
from tavolata.referee import Language
from tavolata.table.protocol.requests import Avatar, ClockSpeed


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
    pace: Pace = "normal"


class ClaimView(Struct, gc=False):
    id: int
    person: int


class ScreenView(Struct, gc=False, omit_defaults=True):
    id: int
    present: bool
    sound: bool = False
    """It plays the game's sounds for the room."""
    voice: bool = False
    """It reads the game out for the room."""


class ScreenRequest(Struct, gc=False):
    id: int
    """What `settle` takes as its `claim`."""


class Member(Struct, frozen=True, gc=False):
    id: int
    name: str
    avatar: Avatar


class Player(Struct, frozen=True, gc=False):
    """A seat as it was when a game ended. Exports hold it: add to it, but never rename or drop."""

    name: str
    avatar: Avatar
    bot: BotLevel | None
    """With people too, the bot was standing in for them."""
    people: tuple[Member, ...] = ()


class Score(Struct, gc=False):
    """The evening's wins of a person, a team or a bot."""

    name: str
    avatar: Avatar
    people: tuple[int, ...]
    bot: BotLevel | None
    wins: int
    left: bool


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
    paused_by: str | None
    options: dict[str, Any]
    lists: list[ListSummary]
    claims: list[ClaimView]
    screens: list[ScreenView]
    screen_requests: list[ScreenRequest]
    scores: list[Score]
    games: int
    """How many games have been dealt here."""
    problem: Problem | None
    """Why `start` would be refused, between games."""
    clock: ClockSpeed = "normal"
    """What the host has made of this game's clock."""


class You(Struct, gc=False):
    people: tuple[int, ...]
    host: bool
    screen: bool
    claim: int | None
    """This device's entry in `claims` or `screen_requests`."""
    stand_in: bool
    """It is `host` only while the real one is away."""
    return_code: str | None
    voted: tuple[VotedWord, ...] = ()
    """For the host alone: the latest words that this table has voted in."""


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
    players: tuple[Player, ...] | None
    timed_out: tuple[int, ...]
