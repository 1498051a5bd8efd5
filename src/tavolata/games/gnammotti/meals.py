"""Resolving an eat card: who eats, who has a choice, and what is left to bite."""

from collections.abc import Iterator

from tavolata.games.contract import RefusedError
from tavolata.games.gnammotti.cards import Card
from tavolata.games.gnammotti.commands import Bite
from tavolata.games.gnammotti.events import BiteChosen, MealCalled, MealEaten, Mouthful, ShieldChosen
from tavolata.games.gnammotti.figures import Plate, bites_on, bitten, leftovers, shapes_of
from tavolata.games.gnammotti.state import Meal, State


def call_meal(state: State, card: Card) -> MealCalled:
    honoured = state.setup.honoured
    spared = honoured if card == "personal" and honoured is not None else state.turn
    helpings = 2**state.wolves
    choosers = [
        seat
        for seat, plate in enumerate(state.plates)
        if seat != spared and (bites_on(plate, card) if state.shields[seat] else _has_choice(plate, card, helpings))
    ]
    return MealCalled(card, helpings, spared, tuple(choosers))


def still_to_eat(state: State, meal: Meal, seat: int) -> tuple[Plate, int]:
    """The seat's plate after the bites that it has chosen so far, and the helpings that it still owes."""
    plate, chosen = state.plates[seat], meal.chosen.get(seat, ())
    for bite in chosen:
        plate = bitten(plate, bite.creature, bite.parts)
    return plate, meal.helpings - len(chosen)


def can_shield(state: State, meal: Meal, seat: int) -> bool:
    return state.shields[seat] > 0 and seat not in meal.chosen


def choose_bite(state: State, meal: Meal, seat: int, bite: Bite) -> BiteChosen:
    plate, owed = still_to_eat(state, meal, seat)
    if (bite.creature, bite.parts) not in bites_on(plate, meal.card):
        raise RefusedError("bad_bite", f"The {meal.card} card does not let you eat that.", card=meal.card)
    more = _has_choice(bitten(plate, bite.creature, bite.parts), meal.card, owed - 1)
    return BiteChosen(seat, bite.creature, bite.parts, done=not more)


def choose_shield(state: State, meal: Meal, seat: int) -> ShieldChosen:
    if not state.shields[seat]:
        raise RefusedError("no_shield", "You have no shield.")
    if seat in meal.chosen:
        raise RefusedError("shield_too_late", "A shield is played before the first bite.")
    return ShieldChosen(seat)


def eat_meal(state: State, meal: Meal) -> MealEaten:
    eaters = [seat for seat in state.contenders() if seat != meal.spared and seat not in meal.shielded]
    bites = [mouthful for seat in eaters for mouthful in _mouthfuls(state, meal, seat)]
    return MealEaten(tuple(bites), tuple(sorted(meal.shielded)))


def gentlest_bite(plate: Plate, card: Card) -> Bite:
    """Every bite on offer costs as many parts, so the smallest loss is the one that spares a nearly eaten figure."""
    sizes = {figure.creature: len(figure.parts) for figure in plate}
    return Bite(*max(bites_on(plate, card), key=lambda bite: sizes[bite[0]]))


def _mouthfuls(state: State, meal: Meal, seat: int) -> Iterator[Mouthful]:
    for bite in meal.chosen.get(seat, ()):
        yield Mouthful(seat, bite.creature, bite.parts)
    plate, owed = still_to_eat(state, meal, seat)
    while owed and (bites := bites_on(plate, meal.card)):
        yield Mouthful(seat, *bites[0])
        if owed := owed - 1:
            plate = bitten(plate, *bites[0])


def _has_choice(plate: Plate, card: Card, helpings: int) -> bool:
    return bool(plate and helpings) and len(leftovers(shapes_of(plate), card, helpings)) > 1
