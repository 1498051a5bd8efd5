"""How a match is set up, and all that is true of it at one moment."""

from typing import Literal

from msgspec import Struct, field

from tavolata.games.contract import Pace, RefusedError
from tavolata.games.cracklist.cards import (
    CHILD_HAND_SIZE,
    CRACK,
    HAND_SIZE,
    JOKER,
    LETTERS,
    LISTS_PER_CARD,
    PENALTIES,
    RANK,
    Card,
    Topic,
)
from tavolata.games.cracklist.stages import Interval, Stage, Turn

MIN_SEATS = 2
MAX_SEATS = 8
_NORMAL: tuple[Pace, ...] = ("normal",)


class Setup(Struct, frozen=True, kw_only=True):
    seats: int
    topics: tuple[Topic, ...]
    blue: dict[Card, int]
    penalties: dict[str, int] = field(default_factory=lambda: dict(PENALTIES))
    starter: int | None = None
    rounds: int = 3
    seconds: int | None = 20
    """Time to think, before the countdown. None plays with no clock."""
    countdown: Literal["automatic", "called"] = "automatic"
    window: Literal["unknown", "always"] = "unknown"
    """Which answers opponents may challenge. With `always` the referee only advises."""
    aloud: bool = False
    played: tuple[str, ...] = ()
    """The ids of the topics that earlier matches have had, the latest last. They wait for all the others."""
    paces: tuple[Pace, ...] = ()
    """By seat, at the first deal. With none, all are normal."""
    hardest: str = "JKQXYZ"
    """The letters that a child is spared."""
    call_bluffs: bool = False
    """A doubtful answer goes straight to a vote, and fails if there is nobody to vote."""
    keeps: int | None = None
    """With only bots to judge, the answers that a seat may keep on its word in a round. None sets no limit."""
    family: bool = False
    """Rude answers are masked."""


class Said(Struct, frozen=True, gc=False):
    """An answer that stood."""

    seat: int
    letter: str
    text: str
    canonical: str
    number: int = 0
    """Among all the answers of the match, from 0."""
    applause: int = 0
    masked: bool = False


class Given(Struct, frozen=True, gc=False):
    """An answer that stood, as the match remembers it."""

    number: int
    seat: int
    letter: str
    text: str
    list: str
    kept: bool
    """On its player's own word."""
    fans: tuple[int, ...] = ()
    """The people who have applauded it."""
    masked: bool = False


class Gift(Struct, frozen=True, gc=False):
    """A round given away by a last Swap."""

    round: int
    giver: int
    winner: int


class Trade(Struct, frozen=True, gc=False):
    gave: Card
    got: Card


class Suggestion(Struct, frozen=True, gc=False):
    letter: str
    text: str


class Missed(Struct, frozen=True, gc=False):
    """The letters that a seat was stuck on when a list closed."""

    topic: Topic
    letters: tuple[str, ...]
    said: tuple[Said, ...]


class State(Struct, kw_only=True):
    setup: Setup
    penalty_digits: str
    """The setup's penalties as every board shows them, spelled once."""
    stage: Stage = Interval(None, ())
    decision: int = 0
    turns: int = 0
    round: int = 0
    wins: tuple[int, ...]
    opener: int = 0
    playing: tuple[int, ...] = ()
    """Every seat, except in a deciding round."""
    direction: int = 1
    hands: list[list[Card]]
    pile: list[Card] = []
    discards: list[Card] = []
    trades: dict[int, Trade] = {}
    """What the latest action meant for each of its two seats, if it was a one-card swap."""
    red: tuple[int, ...] = ()
    played_lists: tuple[str, ...] = ()
    topic: Topic | None = None
    chooser: int = 0
    said: tuple[Said, ...] = ()
    stuck: tuple[int, ...] = ()
    dropping: tuple[int, ...] = ()
    """Those who agree to drop the list."""
    gifts: tuple[Gift, ...] = ()
    kept: list[int]
    kept_in_round: dict[int, int] = {}
    """By seat, the answers that count against `Setup.keeps`."""
    dealt: list[list[int]]
    answers: list[Given] = []
    paces: tuple[Pace, ...]
    children: tuple[int, ...] = ()
    """The seats that had a child's pace at this round's deal."""
    hint: Suggestion | None = None
    """Given in this turn."""
    stuck_on: dict[int, tuple[str, ...]] = {}
    """The letters for which each seat has found no answer on this list."""
    missed: dict[int, Missed] = {}
    """Kept until that seat has played again, since on a shared device it sees nothing before its turn."""

    def may_speak(self, seat: int) -> bool:
        return self.setup.aloud or self.paces[seat] != "normal"

    def hand_size(self, seat: int) -> int:
        return CHILD_HAND_SIZE if self.paces[seat] == "child" else HAND_SIZE

    def after(self, seat: int) -> int:
        return self.playing[(self.playing.index(seat) + self.direction) % len(self.playing)]

    def opponents(self, seat: int) -> tuple[int, ...]:
        """In the order in which they will play."""
        at, count = self.playing.index(seat), len(self.playing)
        return tuple(self.playing[(at + step * self.direction) % count] for step in range(1, count))

    def giver(self, winner: int | None) -> int | None:
        """As a round ends, whoever gave it to the winner by going out on a Swap."""
        return next((seat for seat in self.playing if seat != winner and not self.hands[seat]), None)

    def ends_at_the_bell(self, turn: Turn) -> bool:
        """Whether the turn is lost when its present clock runs out, with no countdown still to be called."""
        return not (self.setup.countdown == "called" and self.setup.seconds and turn.clock == "running")

    def leaders(self) -> tuple[int, ...]:
        best = max(self.wins)
        return tuple(seat for seat, wins in enumerate(self.wins) if wins == best)


def initial(setup: Setup) -> State:
    _check(setup)
    seats = range(setup.seats)
    return State(
        setup=setup,
        penalty_digits="".join(str(setup.penalties.get(letter, 0)) for letter in LETTERS),
        paces=setup.paces or _NORMAL * setup.seats,
        wins=(0,) * setup.seats,
        played_lists=setup.played,
        hands=[[] for _ in seats],
        kept=[0] * setup.seats,
        dealt=[[0] * setup.seats for _ in seats],
    )


def _check(setup: Setup) -> None:
    if not MIN_SEATS <= setup.seats <= MAX_SEATS:
        raise RefusedError("seat_count", f"Crack List is for 2 to 8 seats, not {setup.seats}.", min=2, max=8)
    if setup.starter is not None and not 0 <= setup.starter < setup.seats:
        raise RefusedError("no_such_seat", f"There is no seat {setup.starter} to start.", seat=setup.starter)
    if len(setup.paces) not in (0, setup.seats):
        raise RefusedError("bad_options", f"Give a pace for each of the {setup.seats} seats, or none.")
    if setup.rounds < 1:
        raise RefusedError("bad_options", "A match needs at least one round.")
    if setup.seconds is not None and setup.seconds < 1:
        raise RefusedError("bad_options", "A turn needs at least one second, or no clock at all.")
    if len({topic.id for topic in setup.topics}) < len(setup.topics):
        raise RefusedError("bad_options", "Two lists have the same id.")
    if len(setup.topics) < LISTS_PER_CARD:
        raise RefusedError("too_few_lists", "At least 3 lists are needed to make a red card.", min=LISTS_PER_CARD)
    for card, count in setup.blue.items():
        if card not in RANK:
            raise RefusedError("bad_card", f"There is no card {card!r}; the cards are {' '.join(RANK)}.", card=card)
        if count < 0:
            raise RefusedError("bad_card", f"A blue deck cannot hold {count} of {card!r}.", card=card)
    for letter, count in setup.penalties.items():
        if letter not in LETTERS or not 0 <= count <= 3:
            raise RefusedError("bad_card", f"{letter!r} cannot carry a penalty of {count}.", card=letter)
    needed = HAND_SIZE * setup.seats + 1
    if sum(setup.blue.values()) < needed:
        raise RefusedError("too_few_cards", f"{setup.seats} seats need at least {needed} blue cards.", min=needed)
    if sum(setup.blue.get(card, 0) for card in (*LETTERS, JOKER)) <= setup.blue.get(CRACK, 0):
        raise RefusedError("too_few_letters", "The blue deck needs more letters than CRACK LIST cards.")
