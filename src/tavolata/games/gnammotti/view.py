"""What everybody sees, and what one seat alone sees and may do."""

from msgspec import Struct

from tavolata.games.contract import View
from tavolata.games.gnammotti.cards import HAND_SIZE, Card
from tavolata.games.gnammotti.commands import Bite, Command, Give, Pick, Shield, Take
from tavolata.games.gnammotti.figures import Figure, bites_on
from tavolata.games.gnammotti.meals import can_shield, still_to_eat
from tavolata.games.gnammotti.state import Stage, State

_PICKS: list[Command] = [Pick(position) for position in range(HAND_SIZE)]


class Board(Struct, frozen=True, gc=False, kw_only=True):
    stage: Stage
    turn: int
    """The active seat."""
    holder: int
    """Its left neighbour, whose hand it picks from."""
    waiting: tuple[int, ...]
    """Who has yet to pick or to choose."""
    resolving: Card | None
    """The matched card that `waiting` is choosing for."""
    helpings: int
    """How many times the eat card being resolved is eaten; between meals, how many times the next will be."""
    spared: int | None
    """Who does not eat the card being resolved."""
    plates: tuple[tuple[Figure, ...], ...]
    """The figures of each seat. A seat with none is out, but plays on."""
    reserve: tuple[int, ...]
    """Intact creatures. The last is the next to go."""
    face_up: tuple[Card, ...]
    wolves: int
    """Pairs that wait for the next eat card."""
    shields: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    pile: int
    discards: int
    honoured: int | None
    picks: int
    fed: tuple[tuple[int, ...], ...]
    """`fed[a][b]` is how many parts seat b has eaten on the matches of seat a."""


class Hand(Struct, frozen=True, gc=False):
    cards: tuple[Card, ...]
    """Sorted, so that their order says nothing about the backs."""
    backs: int = 0
    """How many backs the seat may pick from now."""
    bites: tuple[Bite, ...] = ()
    """The bites that it may choose now, ready to send."""
    can_shield: bool = False
    take_from: tuple[int, ...] = ()
    give_to: tuple[int, ...] = ()
    chosen: tuple[Bite, ...] = ()
    """Its own bites in this meal so far. The board shows them only when everybody has chosen."""
    shielded: bool = False
    """It has chosen a shield in this meal."""


def board(state: State) -> Board:
    meal, stage = state.meal, state.stage
    resolving: Card | None = meal.card if meal else None
    if stage == "take" or stage == "give":
        resolving = stage
    return Board(
        stage=stage,
        turn=state.turn,
        holder=state.neighbour,
        waiting=state.awaited_seats(),
        resolving=resolving,
        helpings=meal.helpings if meal else 2**state.wolves,
        spared=meal.spared if meal else None,
        plates=tuple(state.plates),
        reserve=state.reserve,
        face_up=tuple(state.face_up),
        wolves=state.wolves,
        shields=tuple(state.shields),
        hand_sizes=tuple(map(len, state.hands)),
        pile=len(state.pile),
        discards=len(state.discards),
        honoured=state.setup.honoured,
        picks=state.picks,
        fed=tuple(state.fed),
    )


def hand(state: State, seat: int) -> Hand:
    cards = tuple(sorted(state.hands[seat]))
    if meal := state.meal:
        chosen = meal.chosen.get(seat, ())
        if seat not in meal.choosers:
            return Hand(cards, chosen=chosen, shielded=seat in meal.shielded)
        plate, _ = still_to_eat(state, meal, seat)
        bites = tuple([Bite(creature, parts) for creature, parts in bites_on(plate, meal.card)])
        return Hand(cards, bites=bites, can_shield=can_shield(state, meal, seat), chosen=chosen)
    if seat != state.turn or state.stage == "over":
        return Hand(cards)
    if state.stage == "pick":
        return Hand(cards, backs=len(state.hands[state.neighbour]))
    if state.stage == "take":
        return Hand(cards, take_from=state.targets())
    return Hand(cards, give_to=state.targets())


def legal(view: View[Board, Hand]) -> list[Command]:
    own = view.hand
    if own.backs:
        return _PICKS[: own.backs]
    shield = [Shield()] if own.can_shield else []
    return [*own.bites, *shield, *map(Take, own.take_from), *map(Give, own.give_to)]
