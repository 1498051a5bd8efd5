"""What everybody sees, what each seat sees, and what that seat may do."""

from itertools import combinations_with_replacement
from typing import Literal, get_args

from msgspec import Struct

from tavolata.games.contract import View
from tavolata.games.cracklist import commands as c
from tavolata.games.cracklist.applause import best_answers, funniest
from tavolata.games.cracklist.cards import CRACK, JOKER, LETTERS, RANK, SWAP, Card, Topic
from tavolata.games.cracklist.masking import masked, masked_stage
from tavolata.games.cracklist.stages import (
    Appealing,
    Ballot,
    Choosing,
    Interval,
    Keeping,
    Over,
    Penalising,
    Stage,
    Turn,
    Voting,
    Window,
)
from tavolata.games.cracklist.state import Gift, Given, Said, State, Suggestion, Trade

Ability = Literal[
    "play", "pass", "choose", "penalise", "call_count", "accept", "challenge", "vote", "appeal", "keep", "ready"
]


class Recap(Struct, frozen=True):
    gems: tuple[Given, ...]
    dealt: tuple[tuple[int, ...], ...]
    """`dealt[a][b]` penalty cards went from seat a to seat b."""
    kept: tuple[int, ...]
    """For each seat, the unknown answers that it kept on its own word, with no person to vote on them."""
    funniest: Given | None = None
    """The most applauded answer."""


class Board(Struct, frozen=True, gc=False):
    stage: Stage
    round: int
    """From 1. A round past `rounds` is the deciding one."""
    rounds: int
    wins: tuple[int, ...]
    playing: tuple[int, ...]
    direction: int
    counts: tuple[int, ...]
    pile: int
    top: Card | None
    topic: Topic | None
    said: tuple[Said, ...]
    stuck: tuple[int, ...]
    penalties: str
    """One digit for each letter from A to Z."""
    aloud: bool
    recap: Recap | None
    dropping: tuple[int, ...] = ()
    """Those who agree to drop the list."""
    gifts: tuple[Gift, ...] = ()
    latest: Given | None = None
    """The last answer that stood, even if its list or its round has closed."""


class CouldSay(Struct, frozen=True, gc=False):
    """Well-known answers for the letters that a seat was stuck on, on a list that has closed."""

    topic: Topic
    answers: tuple[Suggestion, ...]


class Hand(Struct, frozen=True, gc=False):
    cards: tuple[Card, ...]
    can: tuple[Ability, ...]
    playable: tuple[Card, ...]
    """The different cards that `play` allows now."""
    trade: Trade | None
    hint: Suggestion | None = None
    could_say: CouldSay | None = None
    """The rules know no words, so a table's referee fills it in."""


def board(state: State, reader: int | None = None) -> Board:
    setup, is_over = state.setup, isinstance(state.stage, Over)
    return Board(
        masked_stage(state.stage, reader) if setup.family else state.stage,
        state.round,
        setup.rounds,
        state.wins,
        state.playing,
        state.direction,
        tuple(map(len, state.hands)),
        len(state.pile),
        state.discards[-1] if state.discards else None,
        state.topic,
        tuple(masked(said, reader) for said in state.said) if setup.family else state.said,
        state.stuck,
        state.penalty_digits,
        setup.aloud,
        _recap(state) if is_over else None,
        state.dropping,
        state.gifts,
        masked(state.answers[-1], reader) if state.answers else None,
    )


def _recap(state: State) -> Recap:
    return Recap(best_answers(state), tuple(map(tuple, state.dealt)), tuple(state.kept), funniest(state))


def hand(state: State, seat: int) -> Hand:
    cards = tuple(sorted(state.hands[seat], key=RANK.__getitem__))
    can = _abilities(state.stage, seat, cards)
    playable = tuple(dict.fromkeys(cards)) if "play" in can else ()
    return Hand(cards, can, playable, state.trades.get(seat), state.hint if playable else None)


def _abilities(stage: Stage, seat: int, cards: tuple[Card, ...]) -> tuple[Ability, ...]:
    match stage:
        case Turn():
            if seat != stage.seat:
                return ("call_count",) if stage.clock == "overdue" else ()
            return ("pass",) if cards == (CRACK,) else ("play", "pass")
        case Choosing() if seat == stage.seat:
            return ("choose",)
        case Penalising() if seat == stage.seat:
            return ("penalise",)
        case Window() if seat != stage.claim.seat:
            return ("accept", "challenge") if seat in stage.waiting else ("challenge",)
        case Voting() if seat != stage.claim.seat and all(voter != seat for voter, _ in stage.votes):
            return ("vote",)
        case Appealing() if seat == stage.claim.seat:
            return ("appeal", "pass")
        case Keeping() if seat == stage.claim.seat:
            return ("keep", "pass")
        case Interval() if seat in stage.waiting:
            return ("ready",)
    return ()


_FIXED: dict[Ability, tuple[c.Command, ...]] = {
    "pass": (c.Pass(),),
    "call_count": (c.CallCount(),),
    "accept": (c.Accept(),),
    "challenge": (c.Challenge(),),
    "vote": tuple(c.Vote(ballot) for ballot in get_args(Ballot)),
    "appeal": (c.Appeal(),),
    "keep": (c.Keep(),),
    "ready": (c.Ready(),),
}
_PLAYS: dict[Card, tuple[c.Command, ...]] = {
    **{letter: (c.Answer(letter),) for letter in LETTERS},
    **{card: (c.Discard(card),) for card in ("CRACK", "STOP", "REVERSE")},
    JOKER: tuple(c.Answer(JOKER, letter=letter) for letter in LETTERS),
}


def legal(view: View[Board, Hand]) -> list[c.Command]:
    """Every play open to this seat, unlike `DropList` and `Hint`. An answer's text is blank: any may be tried."""
    commands: list[c.Command] = []
    for card in view.hand.playable:
        commands += _swaps(view) if card == SWAP else _PLAYS[card]
    for ability in view.hand.can:
        commands += _FIXED.get(ability, ())
    stage = view.board.stage
    if isinstance(stage, Choosing) and stage.seat == view.seat:
        commands += map(c.Choose, range(len(stage.offer)))
    elif isinstance(stage, Penalising) and stage.seat == view.seat:
        commands += map(c.Penalise, combinations_with_replacement(opponents(view), stage.count))
    return commands


def opponents(view: View[Board, Hand]) -> list[int]:
    return [seat for seat in view.board.playing if seat != view.seat]


def _swaps(view: View[Board, Hand]) -> list[c.Swap]:
    rest = list(view.hand.cards)
    rest.remove(SWAP)
    return [c.Swap(opponent, give) for opponent in opponents(view) for give in (None, *dict.fromkeys(rest))]
