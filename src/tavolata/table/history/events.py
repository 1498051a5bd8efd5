"""What has happened at a table. These are stored for good: add to them, but never rename or drop."""

from typing import Any, Literal

from msgspec import Raw, Struct

from tavolata.bots import BotLevel
from tavolata.games import Pace
from tavolata.kits.contract import VotedWord
from tavolata.referee import Language, OwnList
from tavolata.table.protocol.requests import Avatar, ClockSpeed

VERSION = 1


class Seat(Struct, frozen=True, gc=False, omit_defaults=True):
    id: int
    people: tuple[int, ...] = ()
    bot: BotLevel | None = None
    name: str = ""
    """The bot's, when the seat has no people."""
    vacated: bool = False
    """Its people left during a game, and it goes when that game does."""


class Settings(Struct, frozen=True, gc=False):
    game: str
    language: Language
    starter: int | None = None
    honoured: int | None = None
    locked: bool = False
    teams: bool = False


class _Event(Struct, frozen=True, gc=False, tag_field="type", tag=str.lower):
    pass


class Opened(_Event, frozen=True):
    key: str
    """The device that opened the table, and hosts it once it joins."""


class Joined(_Event, frozen=True):
    person: int
    name: str
    avatar: Avatar
    plays: bool
    key: str
    """The hash of the device's token."""


class Edited(_Event, frozen=True):
    person: int
    name: str
    avatar: Avatar
    plays: bool


class Moved(_Event, frozen=True):
    """A person carries on from another device."""

    person: int
    key: str


class Left(_Event, frozen=True):
    person: int
    removed: bool = False
    """Sent away by the host."""


class ScreenAdded(_Event, frozen=True, tag="screen_added"):
    key: str


class ScreenRemoved(_Event, frozen=True, tag="screen_removed"):
    key: str


class HostNamed(_Event, frozen=True, tag="host_named"):
    person: int | None


class Arranged(_Event, frozen=True):
    seats: tuple[Seat, ...]


class PaceSet(_Event, frozen=True, tag="pace_set"):
    seat: int
    pace: Pace


class ClockSet(_Event, frozen=True, tag="clock_set"):
    speed: ClockSpeed


class Configured(_Event, frozen=True):
    settings: Settings


class OptionsSet(_Event, frozen=True, tag="options_set"):
    game: str
    options: Any


class ListsSet(_Event, frozen=True, tag="lists_set"):
    lists: tuple[OwnList, ...]


class WordsSet(_Event, frozen=True, tag="words_set"):
    words: tuple[VotedWord, ...]


class GameStarted(_Event, frozen=True, omit_defaults=True, tag="game_started"):
    game: str
    setup: Any
    as_before: bool = False
    """`setup` has only the fields that differ from the table's last setup of this game."""


class Played(_Event, frozen=True, omit_defaults=True):
    events: Raw
    """An array of the present game's own events."""
    timed_out: tuple[int, ...] = ()
    """The seats whose clock ran out, if that was the cause."""


class Paused(_Event, frozen=True):
    by: Literal["host", "idle"]
    person: int | None = None


class Resumed(_Event, frozen=True):
    pass


class GameCleared(_Event, frozen=True, tag="game_cleared"):
    pass


Event = (
    Opened
    | Joined
    | Edited
    | Moved
    | Left
    | ScreenAdded
    | ScreenRemoved
    | HostNamed
    | Arranged
    | PaceSet
    | ClockSet
    | Configured
    | OptionsSet
    | ListsSet
    | WordsSet
    | GameStarted
    | Played
    | Paused
    | Resumed
    | GameCleared
)


class Entry(Struct, gc=False, omit_defaults=True):
    """One row of the log: all that one request, bot or deadline caused."""

    v: int
    at: float
    events: list[Event]
    by: str = ""
    """The start of the sender's key. With `id`, it tells a resend after a restart."""
    id: str = ""
