"""What a seat can ask for."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tavolata.games.contract import Pace
from tavolata.games.cracklist.stages import Ballot, Verdict

MAX_ANSWER = 80

_Card = Annotated[str, Meta(max_length=8)]


class _Command(Struct, frozen=True, gc=False, forbid_unknown_fields=True, tag_field="type", tag=str.lower):
    pass


class Choose(_Command, frozen=True):
    """Pick one of the lists on offer."""

    index: int


class Answer(_Command, frozen=True):
    """Play a letter or a Joker. Unless a referee makes it `Judged`, every opponent may challenge it."""

    card: _Card = ""
    """With none, the referee finds a held card that the text can be played with."""
    text: Annotated[str, Meta(max_length=MAX_ANSWER)] = ""
    letter: Annotated[str, Meta(max_length=1)] = ""
    """What a Joker stands for."""


class Pass(_Command, frozen=True):
    pass


class Discard(_Command, frozen=True):
    card: Literal["CRACK", "STOP", "REVERSE"]


class Swap(_Command, frozen=True):
    """Trade hands or, with `give`, that card for one taken blind. As a last card, it names the round's winner."""

    opponent: int
    give: _Card | None = None


class Penalise(_Command, frozen=True):
    targets: Annotated[tuple[int, ...], Meta(max_length=8)]
    """One seat for each penalty card."""


class CallCount(_Command, frozen=True, tag="call_count"):
    """Start the 5-4-3-2-1 for an opponent whose time is up."""


class Accept(_Command, frozen=True):
    pass


class Challenge(_Command, frozen=True):
    pass


class Vote(_Command, frozen=True):
    ballot: Ballot


class Appeal(_Command, frozen=True):
    pass


class Keep(_Command, frozen=True):
    pass


class Ready(_Command, frozen=True):
    pass


class DropList(_Command, frozen=True, tag="drop_list"):
    """In anybody's turn, agree to drop the list, or take that back. Unless it is `Polled`, all seats must agree."""

    agree: bool = True


class Hint(_Command, frozen=True):
    """In a child's own turn, ask for an answer. It needs a referee, who makes it `Prompted`."""

    card: _Card = ""
    """The letter to try first."""


class Prompted(_Command, frozen=True):
    """`Hint`, with the answer that the referee has found, or with no text if it has none. It is no `Move`."""

    letter: str
    text: str


class Repace(_Command, frozen=True):
    """The host has changed a seat's pace. It is no `Move`."""

    paces: tuple[Pace, ...]


class Polled(_Command, frozen=True):
    """`DropList`, with the seats whose agreement counts. It is no `Move`."""

    agree: bool
    people: tuple[int, ...]


class Judged(_Command, frozen=True):
    """An answer with the referee's verdict. It is no `Move`, so no player can send one."""

    card: str
    letter: str
    text: str
    canonical: str
    verdict: Verdict
    reason: str
    jury: tuple[int, ...]
    """The opponents who are people, and are there to vote."""
    known_as: str = ""
    masked: bool = False
    is_list_blank: bool = False
    """The referee knows no answer at all to this list."""


class TimeUp(_Command, frozen=True, tag="time_up"):
    """The turn's clock ran out. It is no `Move` either."""


Move = (
    Choose
    | Answer
    | Pass
    | Discard
    | Swap
    | Penalise
    | CallCount
    | Accept
    | Challenge
    | Vote
    | Appeal
    | Keep
    | Ready
    | DropList
    | Hint
)
Command = Move | Judged | Polled | Prompted | Repace | TimeUp
