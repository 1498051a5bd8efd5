"""The course of a turn, from the pick to the next player or the end."""

from collections.abc import Iterator
from random import Random

from tavolata.games.contract import Order, Outcome, RefusedError, Wait
from tavolata.games.gnammotti import meals
from tavolata.games.gnammotti.cards import EAT_CARDS, HAND_SIZE
from tavolata.games.gnammotti.commands import Bite, Command, Give, Pick, Shield, Take
from tavolata.games.gnammotti.dealing import deal_cards, share_figures
from tavolata.games.gnammotti.events import (
    ActionSkipped,
    CardPicked,
    DiscardsReshuffled,
    Event,
    FigureGiven,
    FigureTaken,
    GameEnded,
    TurnBegan,
)
from tavolata.games.gnammotti.figures import last_intact, leftovers, shapes_of
from tavolata.games.gnammotti.state import State

COUNTDOWN_SECONDS = 5


def begin(state: State, rng: Random) -> Iterator[Event]:
    yield share_figures(state, rng)
    yield deal_cards(state, rng)
    starter = state.setup.starter
    yield TurnBegan(rng.randrange(len(state.plates)) if starter is None else starter, ())


def decide(state: State, seat: int, command: Command, rng: Random) -> Iterator[Event]:
    _check_running(state)
    if seat not in state.awaited_seats():
        raise RefusedError("not_your_turn", "The game is not waiting for you.")
    contenders = state.contenders()
    match command:
        case Pick() if state.stage == "pick":
            yield from _pick(state, command.position, rng)
            if state.stage != "pick" and not state.meal:
                settled = _without_asking(state)
                if settled is None:
                    return
                yield settled
        case Bite() if state.meal:
            yield meals.choose_bite(state, state.meal, seat, command)
        case Shield() if state.meal:
            yield meals.choose_shield(state, state.meal, seat)
        case Take() if state.stage == "take":
            _check_target(state, command.opponent, "You can only take from an opponent who has an intact figure.")
            yield _take(state, command.opponent)
        case Give() if state.stage == "give":
            _check_target(state, command.opponent, "You can only give to an opponent who is still in the game.")
            yield _give(state, command.opponent)
        case _:
            raise RefusedError("wrong_stage", f"The game is waiting for a {state.stage}.", stage=state.stage)
    if state.meal:
        if state.meal.choosers:
            return
        yield meals.eat_meal(state, state.meal)
    yield from _end_turn(state, contenders, rng)


def intervene(state: State, order: Order, rng: Random) -> Iterator[Event]:
    _check_running(state)
    if order != "end_game":
        raise RefusedError("no_rounds", "Gnammotti has no rounds: only the whole game can be ended.")
    yield GameEnded("stopped", ())


def awaited(state: State) -> Wait | None:
    stage = state.stage
    if stage == "over":
        return None
    # A turn asks at most two questions: the pick, then whatever its match calls for.
    if stage == "pick":
        decision, seconds = 2 * state.picks, state.setup.pick_seconds
    else:
        decision, seconds = 2 * state.picks - 1, state.setup.choice_seconds
    return Wait(decision, stage, state.awaited_seats(), seconds, min(seconds or 0, COUNTDOWN_SECONDS))


def default(state: State, seat: int, rng: Random) -> Command:
    """For an absent player: chance for a pick or a target, a shield only to stay in, and else the smallest loss."""
    if meal := state.meal:
        plate, owed = meals.still_to_eat(state, meal, seat)
        if meals.can_shield(state, meal, seat) and not any(leftovers(shapes_of(plate), meal.card, owed)):
            return Shield()
        return meals.gentlest_bite(plate, meal.card)
    if state.stage == "pick":
        return Pick(rng.randrange(HAND_SIZE))
    opponent = rng.choice(state.targets())
    return Take(opponent) if state.stage == "take" else Give(opponent)


def outcome(state: State) -> Outcome | None:
    return state.outcome


def _check_running(state: State) -> None:
    if state.stage == "over":
        raise RefusedError("game_over", "The game is over.")


def _check_target(state: State, opponent: int, message: str) -> None:
    if opponent not in state.targets():
        raise RefusedError("bad_target", message)


def _pick(state: State, position: int, rng: Random) -> Iterator[Event]:
    holder = state.neighbour
    if not 0 <= position < len(state.hands[holder]):
        raise RefusedError("no_such_card", "Pick one of the three cards that are held out.")
    # Drawing only now is the same as shuffling the backs first, and leaves no order that could leak.
    card = rng.choice(state.hands[holder])
    matched = card in state.face_up
    yield CardPicked(state.turn, holder, position, card, matched)
    if matched and card in EAT_CARDS:
        yield meals.call_meal(state, card)
    elif matched and card == "vacuum":
        yield deal_cards(state, rng)


def _without_asking(state: State) -> Event | None:
    """A theft or a gift that leaves nothing to choose."""
    targets = state.targets()
    if state.stage == "take":
        if len(targets) > 1:
            return None
        return _take(state, targets[0] if targets else None)
    gift = _give(state, targets[0])
    return gift if len(targets) == 1 or isinstance(gift, ActionSkipped) else None


def _take(state: State, opponent: int | None) -> Event:
    creature = _from_reserve(state) if opponent is None else last_intact(state.plates[opponent])
    return ActionSkipped(state.turn, "take") if creature is None else FigureTaken(state.turn, opponent, creature)


def _give(state: State, opponent: int) -> Event:
    own = last_intact(state.plates[state.turn])
    creature = _from_reserve(state) if own is None else own
    if creature is None:
        return ActionSkipped(state.turn, "give")
    return FigureGiven(state.turn, opponent, creature, from_reserve=own is None)


def _from_reserve(state: State) -> int | None:
    return state.reserve[-1] if state.reserve else None


def _end_turn(state: State, were_in: tuple[int, ...], rng: Random) -> Iterator[Event]:
    still_in = state.contenders()
    if len(still_in) < 2:
        yield GameEnded("won", still_in) if still_in else GameEnded("drawn", were_in)
        return
    seat = state.neighbour
    # A hand loses one card between its turns, so it is one short, or full after a vacuum.
    if len(state.hands[seat]) == HAND_SIZE:
        yield TurnBegan(seat, ())
        return
    if not state.pile:
        yield DiscardsReshuffled(tuple(rng.sample(state.discards, len(state.discards))))
    yield TurnBegan(seat, (state.pile[-1],))
