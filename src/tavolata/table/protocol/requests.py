"""What a device may send. `docs/protocol.md` says who may send what."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Raw, Struct, UnsetType

from tavolata.bots import BotLevel
from tavolata.games import Pace
from tavolata.kits.contract import Emoji, VotedWord
from tavolata.referee import Language, OwnList
from tavolata.table.limits import MAX_BROUGHT_WORDS

_Part = Annotated[int, Meta(ge=0, le=15)]
Avatar = tuple[_Part, _Part, _Part]
"""The creatures that lend the head, the body and the feet."""
ClockSpeed = Literal["fast", "normal", "slow", "off"]
_Text = Annotated[str, Meta(max_length=200)]
_Word = Annotated[str, Meta(max_length=32)]


class _Message(Struct, gc=False, forbid_unknown_fields=True, tag_field="type", tag=str.lower):
    pass


class Hello(_Message):
    """The first message of every socket."""

    token: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{32}\Z")] | None = None


class Ping(_Message):
    pass


class React(_Message):
    person: int
    emoji: Emoji


class Draft(_Message):
    """What a player is typing, for their teammates' eyes, and the move that it would make if time ran out."""

    person: int
    text: _Text
    card: _Word | None = None
    decision: int | None = None
    move: Raw = Raw(b"null")


class Curtain(_Message):
    """A shared device hides the hand that a decision needs, or its player has now taken it."""

    decision: int
    lifted: bool


class Loudspeaker(_Message):
    """What this socket's shared screen plays for the whole room."""

    sound: bool
    voice: bool


class Request(_Message):
    """Answered once, by an update that acknowledges `id` or by an error that names it."""

    id: Annotated[str, Meta(min_length=1, max_length=32)]


class Join(Request):
    name: _Text
    avatar: Avatar | None = None
    spectate: bool = False


class Watch(Request):
    """Make this device a shared screen."""


class RemoveScreen(Request, tag="remove_screen"):
    screen: int


class Edit(Request):
    person: int
    name: _Text | None = None
    avatar: Avatar | None = None


class Remove(Request):
    """Leave, or as the host send somebody away."""

    person: int


class Claim(Request):
    """Ask to carry on as this person from this device."""

    person: int
    code: _Word | None = None
    """The host's return code, which needs nobody's approval."""


class Settle(Request):
    claim: int
    approve: bool


class Place(Request):
    person: int
    seat: int | Literal["new"] | None
    """A seat's id, a seat of their own, or None to watch."""


class Order(Request):
    seats: Annotated[tuple[int, ...], Meta(max_length=8)]


class Teams(Request):
    count: Annotated[int, Meta(ge=2, le=8)] | None
    """None gives everybody a seat of their own."""


class AddBot(Request, tag="add_bot"):
    level: BotLevel = "normal"


class SetBot(Request, tag="set_bot"):
    """Have a bot play this seat or, with no level, take the bot away."""

    seat: int
    level: BotLevel | None


class SetPace(Request, tag="set_pace"):
    seat: int
    pace: Pace


class SetClock(Request, tag="set_clock"):
    """For the rest of the game under way."""

    speed: ClockSpeed


class Configure(Request):
    game: _Word | UnsetType = UNSET
    language: Language | UnsetType = UNSET
    starter: int | UnsetType | None = UNSET
    honoured: int | UnsetType | None = UNSET
    locked: bool | UnsetType = UNSET


class SetOptions(Request, tag="set_options"):
    """Options that are left out go back to their defaults."""

    game: _Word
    options: Raw


class SetLists(Request, tag="set_lists"):
    lists: tuple[OwnList, ...]


class SetWords(Request, tag="set_words"):
    words: Annotated[tuple[VotedWord, ...], Meta(max_length=MAX_BROUGHT_WORDS)]


class PassHost(Request, tag="pass_host"):
    person: int


class Start(Request):
    pass


class Lobby(Request):
    """Clear a finished game from the table."""


class Pause(Request):
    pass


class Resume(Request):
    pass


class End(Request):
    what: Literal["round", "game"]


class Move(Request):
    seat: int
    """The seat's place in the order of play, not its id."""
    decision: int
    move: Raw


class Applaud(Request):
    person: int
    game: int
    """Its number, so that a late tap cannot land in the rematch."""
    answer: int


Message = (
    Ping
    | React
    | Draft
    | Curtain
    | Loudspeaker
    | Join
    | Watch
    | RemoveScreen
    | Edit
    | Remove
    | Claim
    | Settle
    | Place
    | Order
    | Teams
    | AddBot
    | SetBot
    | SetPace
    | SetClock
    | Configure
    | SetOptions
    | SetLists
    | SetWords
    | PassHost
    | Start
    | Lobby
    | Pause
    | Resume
    | End
    | Move
    | Applaud
)
