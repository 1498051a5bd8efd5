"""What has happened. These are stored, so their tags and fields never change."""

from typing import Literal, TypeAlias

from msgspec import Struct

from tavolata.games.gnammotti.cards import Card
from tavolata.games.gnammotti.figures import Part


class _Event(Struct, frozen=True, gc=False, tag_field="type"):
    pass


class FiguresShared(_Event, frozen=True, tag="figures_shared"):
    creatures: tuple[tuple[int, ...], ...]
    """By seat."""
    reserve: tuple[int, ...]


class CardsDealt(_Event, frozen=True, tag="cards_dealt"):
    """Every card still in the game was gathered and dealt: at the start, and after a vacuum."""

    hands: tuple[tuple[Card, ...], ...]
    face_up: tuple[Card, ...]
    discards: tuple[Card, ...]
    pile: tuple[Card, ...]
    """Drawn from its end."""


class DiscardsReshuffled(_Event, frozen=True, tag="discards_reshuffled"):
    pile: tuple[Card, ...]


class TurnBegan(_Event, frozen=True, tag="turn_began"):
    seat: int
    drawn: tuple[Card, ...]


class CardPicked(_Event, frozen=True, tag="card_picked"):
    seat: int
    holder: int
    position: int
    """The back that was tapped. The card behind it is chance alone."""
    card: Card
    matched: bool


class MealCalled(_Event, frozen=True, tag="meal_called"):
    """An eat card was matched, and any waiting wolves were spent on it."""

    card: Card
    helpings: int
    spared: int
    choosers: tuple[int, ...]
    """The eaters who have something to decide."""


class BiteChosen(_Event, frozen=True, tag="bite_chosen"):
    """A secret until the meal is eaten."""

    seat: int
    creature: int
    parts: tuple[Part, ...]
    done: bool
    """The seat has nothing more to decide."""


class ShieldChosen(_Event, frozen=True, tag="shield_chosen"):
    """A secret until the meal is eaten."""

    seat: int


class Mouthful(Struct, frozen=True, gc=False):
    seat: int
    creature: int
    parts: tuple[Part, ...]


class MealEaten(_Event, frozen=True, tag="meal_eaten"):
    """Everybody's bites at once, chosen or forced."""

    bites: tuple[Mouthful, ...]
    shielded: tuple[int, ...]


class FigureTaken(_Event, frozen=True, tag="figure_taken"):
    seat: int
    opponent: int | None
    """None for the reserve."""
    creature: int


class FigureGiven(_Event, frozen=True, tag="figure_given"):
    seat: int
    opponent: int
    creature: int
    from_reserve: bool


class ActionSkipped(_Event, frozen=True, tag="action_skipped"):
    """There was no figure to take or to give."""

    seat: int
    card: Card


class GameEnded(_Event, frozen=True, tag="game_ended"):
    reason: Literal["won", "drawn", "stopped"]
    winners: tuple[int, ...]


Event: TypeAlias = (
    FiguresShared
    | CardsDealt
    | DiscardsReshuffled
    | TurnBegan
    | CardPicked
    | MealCalled
    | BiteChosen
    | ShieldChosen
    | MealEaten
    | FigureTaken
    | FigureGiven
    | ActionSkipped
    | GameEnded
)
