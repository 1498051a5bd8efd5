"""What everybody is told of each event."""

from typing import TypeAlias

from msgspec import Struct

from tavolata.games.gnammotti.cards import Card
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
    TurnBegan,
)


class _News(Struct, frozen=True, gc=False, tag_field="type"):
    pass


class Dealt(_News, frozen=True, tag="dealt"):
    face_up: tuple[Card, ...]


class Reshuffled(_News, frozen=True, tag="reshuffled"):
    pass


class TurnPassed(_News, frozen=True, tag="turn_passed"):
    seat: int
    drew: int


# Only events named here go out as they are, so a new one is secret until somebody decides otherwise.
_Public: TypeAlias = (
    CardPicked | MealCalled | MealEaten | FigureTaken | FigureGiven | ActionSkipped | FiguresShared | GameEnded
)
News: TypeAlias = _Public | Dealt | Reshuffled | TurnPassed


def announce(event: Event) -> News | None:
    match event:
        case TurnBegan():
            return TurnPassed(event.seat, len(event.drawn))
        case CardsDealt():
            return Dealt(event.face_up)
        case DiscardsReshuffled():
            return Reshuffled()
    return event if isinstance(event, _Public) else None
