"""What has happened. These are stored for good: add to them, but never rename or drop."""

import re
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tavolata.games.contract import Pace
from tavolata.games.cracklist.cards import Card, Topic
from tavolata.games.cracklist.masking import MASK, masked
from tavolata.games.cracklist.stages import Ballot, Claim, Occasion

Standing = Literal["referee", "unchallenged", "vote", "kept"]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class _Event(Struct, frozen=True, gc=False, tag_field="type", tag=_snake_case):
    pass


class _Public(_Event, frozen=True):
    """Everybody is told all of it."""


class RedShuffled(_Event, frozen=True):
    order: tuple[int, ...]


class RoundDealt(_Event, frozen=True):
    playing: tuple[int, ...]
    hands: tuple[tuple[Card, ...], ...]
    pile: tuple[Card, ...]
    """Drawn from its end."""


class PileRefilled(_Event, frozen=True):
    pile: tuple[Card, ...]


class CardsSwapped(_Event, frozen=True):
    seat: int
    opponent: int
    given: Card
    taken: Card


class HintGiven(_Event, frozen=True):
    seat: int
    letter: str
    text: str


class Repaced(_Public, frozen=True):
    paces: tuple[Pace, ...]


class ListsOffered(_Public, frozen=True):
    seat: int
    why: Occasion
    then: int


class ListChosen(_Public, frozen=True):
    seat: int
    topic: Topic


class TurnBegan(_Public, frozen=True):
    seat: int


class TimeRanOut(_Public, frozen=True):
    seat: int


class CountCalled(_Public, frozen=True):
    seat: int
    by: int


class WindowOpened(_Public, frozen=True):
    claim: Claim
    jury: tuple[int, ...]


class AppealOffered(_Public, frozen=True):
    claim: Claim
    jury: tuple[int, ...]


class VoteCalled(_Public, frozen=True):
    """By the referee, on a doubtful answer."""

    claim: Claim
    jury: tuple[int, ...]


class KeepOffered(_Public, frozen=True, omit_defaults=True):
    claim: Claim
    left: int | None = None


class Accepted(_Public, frozen=True):
    seat: int


class Challenged(_Public, frozen=True):
    seat: int


class Appealed(_Public, frozen=True):
    seat: int


class Voted(_Public, frozen=True):
    seat: int
    ballot: Ballot


class VoteClosed(_Public, frozen=True, omit_defaults=True):
    list_id: str
    text: str
    yes: int
    no: int
    stands: bool
    masked: bool = False


class AnswerStood(_Public, frozen=True):
    claim: Claim
    how: Standing


class Failed(_Public, frozen=True):
    seat: int
    why: str
    """`passed`, `late`, `repeat`, `voted_down`, `withdrawn`, or the reason of the referee's verdict."""
    claim: Claim | None = None


class Applauded(_Public, frozen=True):
    answer: int
    """Its number."""
    seat: int
    """Whose answer it is."""
    person: int
    count: int
    """All the applause that it has had."""


class Drew(_Public, frozen=True):
    seat: int
    count: int
    by: int | None = None
    """Whose penalty it was."""


class PenaltyOwed(_Public, frozen=True):
    seat: int
    count: int


class ActionPlayed(_Public, frozen=True):
    seat: int
    card: Card


class Skipped(_Public, frozen=True):
    seat: int


class HandsSwapped(_Public, frozen=True):
    seat: int
    opponent: int


class DropWished(_Public, frozen=True):
    seat: int
    agrees: bool


class ListDropped(_Public, frozen=True):
    agreed: bool = False
    """By agreement, rather than because everybody has failed."""


class RoundEnded(_Public, frozen=True):
    winner: int | None


class Readied(_Public, frozen=True):
    seat: int


class MatchEnded(_Public, frozen=True):
    reason: Literal["won", "drawn", "stopped"]
    winners: tuple[int, ...]


class RoundBegan(_Event, frozen=True):
    """The news of `RoundDealt`."""

    playing: tuple[int, ...]


class Reshuffled(_Event, frozen=True):
    """The news of `PileRefilled`."""


class OneCardSwapped(_Event, frozen=True):
    """The news of `CardsSwapped`."""

    seat: int
    opponent: int


class Hinted(_Event, frozen=True):
    """The news of `HintGiven`."""

    seat: int


_Open = (
    ListsOffered
    | ListChosen
    | TurnBegan
    | TimeRanOut
    | CountCalled
    | WindowOpened
    | AppealOffered
    | VoteCalled
    | KeepOffered
    | Accepted
    | Challenged
    | Appealed
    | Voted
    | VoteClosed
    | AnswerStood
    | Failed
    | Drew
    | PenaltyOwed
    | ActionPlayed
    | Skipped
    | HandsSwapped
    | DropWished
    | ListDropped
    | RoundEnded
    | Readied
    | MatchEnded
    | Repaced
    | Applauded
)
Event = _Open | RedShuffled | RoundDealt | PileRefilled | CardsSwapped | HintGiven
News = _Open | RoundBegan | Reshuffled | OneCardSwapped | Hinted


_WITH_CLAIM = (WindowOpened, AppealOffered, VoteCalled, KeepOffered, AnswerStood, Failed)


def announce(event: Event, reader: int | None = None) -> News | None:
    if isinstance(event, _WITH_CLAIM) and event.claim and event.claim.masked:
        return replace(event, claim=masked(event.claim, reader))
    if isinstance(event, VoteClosed) and event.masked:
        return replace(event, text=MASK)
    if isinstance(event, _Public):
        return event
    match event:
        case RoundDealt():
            return RoundBegan(event.playing)
        case PileRefilled():
            return Reshuffled()
        case CardsSwapped():
            return OneCardSwapped(event.seat, event.opponent)
        case HintGiven():
            return Hinted(event.seat)
    return None
