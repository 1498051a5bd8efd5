"""What the contract suite needs to know of Gnammotti."""

from collections import Counter

from msgspec.structs import replace

from tavolata.games.gnammotti import Bite, Deck, Give, Pick, Shield, Take, meals
from tavolata.games.gnammotti.cards import CARDS
from tavolata.games.gnammotti.events import BiteChosen, CardsDealt, DiscardsReshuffled, MealEaten, TurnBegan
from tavolata.games.gnammotti.figures import INTACT, bites_on
from tavolata.kits.gnammotti import Options

OPTIONS = [
    Options(),
    Options(split="quick", pick_seconds=None, choice_seconds=None),
    Options(split=2, deck=Deck(wolf=6, shield=7, take=5, give=4)),
    Options(split=1, deck=Deck(whole=0, vacuum=0, body=7, take=8, give=8)),
]

SHAPES = [INTACT, ("head", "body"), ("body", "feet"), ("head",), ("body",), ("feet",)]
EVERY_PART = sorted((creature, part) for creature in range(16) for part in INTACT)


def check(state, events):
    """Every card is in one place, and every part is on a plate, in the reserve, or was eaten in an event."""
    cards = [card for hand in state.hands for card in hand] + state.face_up + state.pile + state.discards
    cards += ["wolf"] * 2 * state.wolves + ["shield"] * 2 * sum(state.shields) + ["personal"] * 2 * state.personal_spent
    assert Counter(cards) == Counter(state.setup.deck.cards())
    assert len(set(state.face_up)) == len(state.face_up)
    assert min(state.shields) >= 0

    figures = [figure for plate in state.plates for figure in plate]
    assert all(figure.parts in SHAPES for figure in figures)
    bites = [bite for event in events if type(event) is MealEaten for bite in event.bites]
    parts = [(each.creature, part) for each in figures + bites for part in each.parts]
    parts += [(creature, part) for creature in state.reserve for part in INTACT]
    assert sorted(parts) == EVERY_PART
    assert sum(map(sum, state.fed)) == sum(len(bite.parts) for bite in bites)


def scramble(state, seat, rng):
    """Deal again all that this seat cannot see, and let the other eaters change their minds."""
    hidden = [state.pile, state.discards, *(hand for other, hand in enumerate(state.hands) if other != seat)]
    cards = [card for place in hidden for card in place]
    rng.shuffle(cards)
    for place in hidden:
        place[:] = [cards.pop() for _ in place]
    if seat is not None:
        rng.shuffle(state.hands[seat])
    if state.meal:
        for other in sorted((state.meal.shielded | set(state.meal.chosen)) - {seat}):
            _choose_again(state, state.meal, other, rng)


def _choose_again(state, meal, seat, rng):
    meal.shielded.discard(seat)
    meal.chosen.pop(seat, None)
    if seat in meal.choosers:
        return
    if state.shields[seat] and rng.random() < 0.5:
        meal.shielded.add(seat)
        return
    done = False
    while not done:
        bite = Bite(*rng.choice(bites_on(meals.still_to_eat(state, meal, seat)[0], meal.card)))
        done = meals.choose_bite(state, meal, seat, bite).done
        meal.chosen[seat] = (*meal.chosen.get(seat, ()), bite)


def scramble_event(event, rng):
    def others(cards):
        return tuple(rng.choice(CARDS) for _ in cards)

    match event:
        case CardsDealt():
            return replace(event, hands=tuple(map(others, event.hands)), pile=others(event.pile))
        case DiscardsReshuffled():
            return replace(event, pile=others(event.pile))
        case TurnBegan():
            return replace(event, drawn=others(event.drawn))
        case BiteChosen():
            return replace(event, creature=rng.randrange(16), parts=rng.choice(SHAPES))
    return event


def junk(rng):
    number = rng.choice([-(2**40), -6, -2, -1, *range(8), 15, 16, 2**40])
    parts = tuple(rng.choices(INTACT, k=rng.randrange(4)))
    bite = Bite(rng.randrange(16), rng.choice(SHAPES))
    return rng.choice([Pick(number), Bite(number, parts), bite, Shield(), Take(number), Give(number)])
