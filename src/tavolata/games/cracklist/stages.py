"""What the table is waiting for. Everybody sees all of a stage, so no secret may go in one."""

from typing import Literal

from msgspec import Struct

from tavolata.games.cracklist.cards import Card, Topic

Verdict = Literal["valid", "invalid", "unknown"]
Ballot = Literal["yes", "no", "abstain"]
Occasion = Literal["round", "crack", "stuck"]


class Claim(Struct, frozen=True, gc=False, omit_defaults=True):
    """An answer laid on the table, with the referee's word on it. The card stays in hand until the answer stands."""

    seat: int
    card: Card
    letter: str
    text: str
    """Empty if it was only said out loud."""
    canonical: str
    verdict: Verdict
    reason: str
    known_as: str = ""
    """What a doubtful answer is, in the list's language: `un calciatore`."""
    masked: bool = False
    """It is rude and the table is a family's, so only its own seat is shown the text."""


class _Stage(Struct, frozen=True, gc=False, tag_field="type", tag=str.lower):
    pass


class Choosing(_Stage, frozen=True):
    seat: int
    offer: tuple[Topic, ...]
    """Three lists, or fewer if the table has no more that it has not played."""
    why: Occasion
    then: int
    """Who plays once the list is chosen."""


class Turn(_Stage, frozen=True):
    seat: int
    clock: Literal["running", "overdue", "counting"] = "running"


class Window(_Stage, frozen=True):
    """The moment in which opponents may challenge."""

    claim: Claim
    jury: tuple[int, ...]
    waiting: tuple[int, ...]


class Voting(_Stage, frozen=True):
    claim: Claim
    waiting: tuple[int, ...]
    challengers: tuple[int, ...] = ()
    """Empty in an appeal, and if the referee has called the vote."""
    votes: tuple[tuple[int, Ballot], ...] = ()


class Appealing(_Stage, frozen=True):
    """The referee has refused an answer on its meaning, and its player may ask the table."""

    claim: Claim
    jury: tuple[int, ...]


class Keeping(_Stage, frozen=True):
    """Only bots could vote, so the player says whether an unknown answer was right."""

    claim: Claim
    left: int | None = None
    """How many more the seat may keep in this round, this one included. None if there is no limit."""


class Penalising(_Stage, frozen=True):
    seat: int
    count: int


class Interval(_Stage, frozen=True):
    """Between two rounds."""

    winner: int | None
    waiting: tuple[int, ...]


class Over(_Stage, frozen=True):
    reason: Literal["won", "drawn", "stopped"]
    winners: tuple[int, ...]


Stage = Choosing | Turn | Window | Voting | Appealing | Keeping | Penalising | Interval | Over
