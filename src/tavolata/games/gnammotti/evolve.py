"""How each event changes the state."""

from tavolata.games.contract import Outcome
from tavolata.games.gnammotti.commands import Bite
from tavolata.games.gnammotti.events import (
    BiteChosen,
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
    ShieldChosen,
    TurnBegan,
)
from tavolata.games.gnammotti.figures import Figure, bitten
from tavolata.games.gnammotti.state import Meal, State


def evolve(state: State, event: Event) -> None:
    match event:
        case CardPicked():
            _pick(state, event)
        case TurnBegan():
            state.turn, state.stage = event.seat, "pick"
            state.hands[event.seat] += event.drawn
            del state.pile[len(state.pile) - len(event.drawn) :]
        case MealCalled():
            state.stage, state.meal = "bite", Meal(event.card, event.helpings, event.spared, event.choosers)
            state.discards += ["wolf", "wolf"] * state.wolves
            state.wolves = 0
        case BiteChosen() | ShieldChosen():
            _choose(state, event)
        case MealEaten():
            _eat(state, event)
        case FigureTaken():
            _move(state, event.creature, event.opponent, event.seat)
        case FigureGiven():
            _move(state, event.creature, None if event.from_reserve else event.seat, event.opponent)
        case DiscardsReshuffled():
            state.pile, state.discards = list(event.pile), []
        case CardsDealt():
            state.hands = [list(hand) for hand in event.hands]
            state.face_up, state.discards, state.pile = list(event.face_up), list(event.discards), list(event.pile)
            state.wolves, state.shields = 0, [0] * len(state.shields)
        case FiguresShared():
            state.plates = [tuple(Figure(creature) for creature in share) for share in event.creatures]
            state.reserve = event.reserve
        case GameEnded():
            state.stage, state.meal = "over", None
            state.outcome = Outcome(event.reason, event.winners, state.picks)


def _pick(state: State, event: CardPicked) -> None:
    card = event.card
    state.picks += 1
    state.hands[event.holder].remove(card)
    if not event.matched:
        state.face_up.append(card)
        return
    state.face_up.remove(card)
    if card == "wolf":
        state.wolves += 1
    elif card == "shield":
        state.shields[event.seat] += 1
    elif card == "personal":
        state.personal_spent = True
    else:
        state.discards += (card, card)
        if card == "take" or card == "give":
            state.stage = card


def _choose(state: State, event: BiteChosen | ShieldChosen) -> None:
    meal = state.meal
    assert meal is not None
    if isinstance(event, ShieldChosen):
        meal.shielded.add(event.seat)
    else:
        meal.chosen[event.seat] = (*meal.chosen.get(event.seat, ()), Bite(event.creature, event.parts))
    if isinstance(event, ShieldChosen) or event.done:
        meal.choosers = tuple(seat for seat in meal.choosers if seat != event.seat)


def _eat(state: State, event: MealEaten) -> None:
    fed = list(state.fed[state.turn])
    for bite in event.bites:
        state.plates[bite.seat] = bitten(state.plates[bite.seat], bite.creature, bite.parts)
        fed[bite.seat] += len(bite.parts)
    state.fed[state.turn] = tuple(fed)
    for seat in event.shielded:
        state.shields[seat] -= 1
        state.discards += ("shield", "shield")
    state.meal = None


def _move(state: State, creature: int, source: int | None, destination: int) -> None:
    if source is None:
        state.reserve = tuple(other for other in state.reserve if other != creature)
    else:
        state.plates[source] = tuple(figure for figure in state.plates[source] if figure.creature != creature)
    state.plates[destination] += (Figure(creature),)
