"""Events in plain English, for transcripts."""

from collections.abc import Iterable

from tavolata.games.gnammotti.events import (
    ActionSkipped,
    CardPicked,
    CardsDealt,
    DiscardsReshuffled,
    Event,
    FigureGiven,
    FiguresShared,
    FigureTaken,
    GameEnded,
    MealCalled,
    MealEaten,
    Mouthful,
)
from tavolata.games.gnammotti.figures import INTACT
from tavolata.games.gnammotti.state import State

_ON_MATCH = {
    "wolf": " The next eat card counts double.",
    "shield": " They keep the pair.",
    "pause": " Time for a drink.",
    "vacuum": " All cards are gathered.",
}


def narrate(state: State, event: Event) -> str | None:
    match event:
        case FiguresShared():
            shares = ", ".join(f"{_player(seat)} gets {len(share)}" for seat, share in enumerate(event.creatures))
            return f"The figures are shared: {shares}, and {len(event.reserve)} stay in reserve."
        case CardsDealt():
            return f"The cards are dealt. Face up: {_and(event.face_up)}."
        case DiscardsReshuffled():
            return "The discards are shuffled into a new pile."
        case CardPicked():
            result = f"a match.{_ON_MATCH.get(event.card, '')}" if event.matched else "no match."
            return f"{_player(event.seat)} picks {event.card} from {_player(event.holder)}: {result}"
        case MealCalled():
            helpings = f" {event.helpings} helpings" if event.helpings > 1 else ""
            return f"Everybody but {_player(event.spared)} must eat{helpings}."
        case MealEaten():
            shields = [f"{_player(seat)} plays a shield." for seat in event.shielded]
            return " ".join([*shields, *map(_mouthful, event.bites)]) or "Nobody has that to eat."
        case FigureTaken():
            source = "the reserve" if event.opponent is None else _player(event.opponent)
            return f"{_player(event.seat)} takes figure {event.creature + 1} from {source}."
        case FigureGiven():
            source = " from the reserve" if event.from_reserve else ""
            return f"{_player(event.seat)} gives figure {event.creature + 1}{source} to {_player(event.opponent)}."
        case ActionSkipped():
            return f"There is no figure for {_player(event.seat)} to {event.card}."
        case GameEnded():
            return _ending(event)
    return None


def _mouthful(bite: Mouthful) -> str:
    parts = "all" if bite.parts == INTACT else f"the {_and(bite.parts)}"
    return f"{_player(bite.seat)} eats {parts} of figure {bite.creature + 1}."


def _ending(event: GameEnded) -> str:
    winners = _and(map(_player, event.winners))
    if event.reason == "won":
        return f"{winners} wins."
    if event.reason == "drawn":
        return f"{winners} eat their last pieces together: a draw."
    # Exports of release 1.0.0 name whoever had most parts.
    return f"The game is stopped with {winners} ahead." if winners else "The game is stopped, with no winner."


def _player(seat: int) -> str:
    return f"Player {seat + 1}"


def _and(words: Iterable[str]) -> str:
    *first, last = list(words) or [""]
    return f"{', '.join(first)} and {last}" if first else last
