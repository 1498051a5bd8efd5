"""What a game is. Tables, bots and the lab know a game only through this."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT")
CommandT = TypeVar("CommandT")
EventT = TypeVar("EventT")
BoardT = TypeVar("BoardT")
HandT = TypeVar("HandT")

Order = Literal["end_round", "end_game"]
Pace = Literal["normal", "relaxed", "child"]
"""How much a seat is helped, from least to most."""


class RefusedError(Exception):
    """A request that was not carried out. `code` is stable, and `detail` fills the blanks of its translations."""

    def __init__(self, code: str, message: str, **detail: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.detail = detail


class Wait(Struct, frozen=True, gc=False):
    """The decision that a game is waiting for. Its clock starts again when `decision` or `kind` changes."""

    decision: int
    """The same for as long as the same question stands, however many seats have answered it."""
    kind: str
    seats: tuple[int, ...]
    """Those who have yet to answer. Never empty."""
    seconds: float | None
    """The time allowed, or None with no clock."""
    countdown: float = 0
    """How many of the last seconds are counted down in plain sight."""
    optional: bool = False
    """Silence is a fair answer: nobody waits for a seat long gone, and running out of time is no missed turn."""


class Outcome(Struct, frozen=True):
    reason: Literal["won", "drawn", "stopped"]
    winners: tuple[int, ...]
    """The winner, or those who share a draw. In a stopped game, only one whom nobody could have caught up."""
    turns: int


class View(Struct, Generic[BoardT, HandT], frozen=True):
    """All that one seat knows: what everybody sees, and what it alone sees and may do."""

    seat: int
    board: BoardT
    hand: HandT


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[SetupT, StateT, CommandT, EventT, BoardT, HandT]):
    """A game, as functions over its own types.

    Only `evolve` changes a state. `begin`, `decide` and `intervene` are generators: the caller evolves the state with
    each event before it asks for the next. They raise `RefusedError` before their first event or not at all, and every
    result of chance is written in an event.
    """

    name: str
    min_seats: int
    max_seats: int
    setup_type: type[SetupT]
    event_type: Any
    """The tagged union of stored events."""
    news_type: Any
    """The tagged union of what `announce` returns."""
    board_type: type[BoardT]
    hand_type: type[HandT]

    initial: Callable[[SetupT], StateT]
    """The state before the deal. Refuses a setup that cannot be played."""
    begin: Callable[[StateT, Random], Iterator[EventT]]
    decide: Callable[[StateT, int, CommandT, Random], Iterator[EventT]]
    intervene: Callable[[StateT, Order, Random], Iterator[EventT]]
    """The host cuts a round or the game short."""
    evolve: Callable[[StateT, EventT], None]

    awaited: Callable[[StateT], Wait | None]
    """None exactly when the game is over."""
    default: Callable[[StateT, int, Random], CommandT]
    """What an awaited seat does when its time is up."""
    outcome: Callable[[StateT], Outcome | None]

    board: Callable[[StateT], BoardT]
    """What everybody sees. It shares nothing mutable with the state."""
    hand: Callable[[StateT, int], HandT]
    legal: Callable[[View[BoardT, HandT]], list[CommandT]]
    announce: Callable[[EventT], Struct | None]
    """What everybody is told of an event, if anything."""
    narrate: Callable[[StateT, EventT], str | None]
    """An event in plain English, given the state before it. Seats are called Player 1, Player 2 and so on."""
