"""Who is awaited, for how long, and what happens when their time is up.

Every wait has an exit, and a clock of its own, so that nobody loses thinking time to an argument.
"""

from random import Random

from tavolata.games.contract import Outcome, Wait
from tavolata.games.cracklist.commands import Accept, Choose, Command, Pass, Penalise, Ready, TimeUp, Vote
from tavolata.games.cracklist.stages import (
    Appealing,
    Choosing,
    Interval,
    Keeping,
    Over,
    Penalising,
    Turn,
    Voting,
    Window,
)
from tavolata.games.cracklist.state import State

COUNTDOWN = 5
_WINDOW = 5
_APPEAL = 10
_CHOICE = 20
_INTERVAL = 15
_SEARCH = 45  # Long enough to follow the search link and come back.


def awaited(state: State) -> Wait | None:
    decision, timed = state.decision, state.setup.seconds is not None
    match stage := state.stage:
        case Turn():
            return _turn(state, stage)
        case Choosing():
            return Wait(decision, "choose", (stage.seat,), _CHOICE if timed else None)
        case Penalising():
            return Wait(decision, "penalise", (stage.seat,), _CHOICE if timed else None)
        case Window():
            is_last_card = len(state.hands[stage.claim.seat]) == 1
            return Wait(decision, "window", stage.waiting, _WINDOW * (2 if is_last_card else 1), optional=True)
        case Voting():
            return Wait(decision, "vote", stage.waiting, _SEARCH, optional=True)
        case Appealing():
            return Wait(decision, "appeal", (stage.claim.seat,), _APPEAL if timed else None)
        case Keeping():
            return Wait(decision, "keep", (stage.claim.seat,), _SEARCH if timed else None)
        case Interval():
            return Wait(decision, "interval", stage.waiting, _INTERVAL, optional=True)
        case Over():
            return None


def _turn(state: State, turn: Turn) -> Wait:
    decision, seats, seconds = state.decision, (turn.seat,), state.setup.seconds
    if turn.clock == "counting":
        return Wait(decision, "count", seats, COUNTDOWN, COUNTDOWN)
    if turn.clock == "overdue":
        return Wait(decision, "overdue", seats, None)
    if seconds is None or state.setup.countdown == "called":
        return Wait(decision, "turn", seats, seconds)
    return Wait(decision, "turn", seats, seconds + COUNTDOWN, COUNTDOWN)


def default(state: State, seat: int, rng: Random) -> Command:
    match stage := state.stage:
        case Turn():
            return TimeUp()
        case Choosing():
            return Choose(0)
        case Penalising():
            return shared_out(state, stage, ())
        case Window():
            return Accept()
        case Voting():
            return Vote("abstain")
        case Appealing() | Keeping():
            return Pass()
        case Interval() | Over():
            return Ready()


def shared_out(state: State, stage: Penalising, chosen: tuple[int, ...]) -> Penalise:
    """The choices made stand, and the rest goes to the hand that they leave smallest."""
    smallest = min(state.opponents(stage.seat), key=lambda seat: len(state.hands[seat]) + chosen.count(seat))
    return Penalise(chosen + (smallest,) * (stage.count - len(chosen)))


def outcome(state: State) -> Outcome | None:
    stage = state.stage
    return Outcome(stage.reason, stage.winners, state.turns) if isinstance(stage, Over) else None
