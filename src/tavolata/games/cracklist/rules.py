"""Which commands are allowed, and which events they cause."""

from collections.abc import Container
from random import Random

from tavolata.games.contract import Order, RefusedError
from tavolata.games.cracklist import disputes, dropping, flow
from tavolata.games.cracklist import events as e
from tavolata.games.cracklist.cards import CRACK, JOKER, LETTERS, REVERSE, STOP, SWAP, Card
from tavolata.games.cracklist.commands import (
    Answer,
    CallCount,
    Choose,
    Command,
    Discard,
    DropList,
    Judged,
    Pass,
    Penalise,
    Polled,
    Prompted,
    Ready,
    Repace,
    Swap,
    TimeUp,
)
from tavolata.games.cracklist.disputes import not_your_turn, wrong_stage
from tavolata.games.cracklist.flow import Events
from tavolata.games.cracklist.stages import (
    Appealing,
    Choosing,
    Claim,
    Interval,
    Keeping,
    Over,
    Penalising,
    Turn,
    Voting,
    Window,
)
from tavolata.games.cracklist.state import State


def begin(state: State, rng: Random) -> Events:
    setup = state.setup
    opener = rng.randrange(setup.seats) if setup.starter is None else setup.starter
    return flow.deal(state, tuple(range(setup.seats)), opener, rng)


def decide(state: State, seat: int, command: Command, rng: Random) -> Events:
    if not 0 <= seat < state.setup.seats:
        raise RefusedError("no_such_seat", f"There is no seat {seat}.", seat=seat)
    if isinstance(command, Repace) and not isinstance(state.stage, Over):
        return iter([e.Repaced(command.paces)])
    match stage := state.stage:
        case Turn():
            return _in_turn(state, stage, seat, command, rng)
        case Choosing():
            return _choose(stage, seat, command)
        case Penalising():
            return _penalise(state, stage, seat, command, rng)
        case Window():
            return disputes.in_window(state, stage, seat, command, rng)
        case Voting():
            return disputes.in_vote(state, stage, seat, command, rng)
        case Appealing() | Keeping():
            return disputes.in_doubt(state, stage, seat, command, rng)
        case Interval():
            return _ready(state, stage, seat, command, rng)
        case Over():
            raise _game_over()


def intervene(state: State, order: Order, rng: Random) -> Events:
    if isinstance(state.stage, Over):
        raise _game_over()
    if order == "end_game":
        yield e.MatchEnded("stopped", _beyond_reach(state))
    elif isinstance(state.stage, Interval):
        raise wrong_stage()
    else:
        yield from flow.end_round(state, None)


def _beyond_reach(state: State) -> tuple[int, ...]:
    """The leader, if nobody could draw level even by winning every round that is left."""
    finished = state.round if isinstance(state.stage, Interval) else state.round - 1
    left = max(state.setup.rounds - finished, 0)
    best, second, *_ = sorted(state.wins, reverse=True)
    return state.leaders() if best > second + left else ()


def _game_over() -> RefusedError:
    return RefusedError("game_over", "The game is over.")


def _in_turn(state: State, turn: Turn, seat: int, command: Command, rng: Random) -> Events:
    if isinstance(command, DropList | Polled):
        return dropping.poll(state, turn, seat, command, rng)
    if seat != turn.seat:
        if not isinstance(command, CallCount):
            raise not_your_turn()
        if turn.clock != "overdue":
            raise wrong_stage()
        return iter([e.CountCalled(turn.seat, seat)])
    match command:
        case Judged():
            claim, jury = _claim(state, seat, command), _jury(state, seat, command.jury)
            return disputes.weigh(state, claim, jury, rng, is_list_blank=command.is_list_blank)
        case Answer():
            letter = _letter_of(state, seat, command.card, command.letter)
            claim = Claim(seat, command.card, letter, command.text, "", "unknown", disputes.SPOKEN)
            return disputes.weigh(state, claim, _jury(state, seat, range(state.setup.seats)), rng)
        case Prompted():
            return _hint(state, seat, command)
        case Pass():
            return flow.fail(state, seat, "passed", None, rng)
        case TimeUp():
            if not state.ends_at_the_bell(turn):
                return iter([e.TimeRanOut(seat)])
            return flow.fail(state, seat, "late", None, rng)
        case Discard():
            return _discard(state, seat, command.card, rng)
        case Swap():
            return _swap(state, seat, command, rng)
    raise wrong_stage()


def _claim(state: State, seat: int, answer: Judged) -> Claim:
    return Claim(
        seat=seat,
        card=answer.card,
        letter=_letter_of(state, seat, answer.card, answer.letter),
        text=answer.text,
        canonical=answer.canonical,
        verdict=answer.verdict,
        reason=answer.reason,
        known_as=answer.known_as,
        masked=answer.masked,
    )


def _hint(state: State, seat: int, found: Prompted) -> Events:
    if state.paces[seat] != "child":
        raise RefusedError("not_a_child", "Only a child's seat gets hints.")
    if state.hint:
        raise RefusedError("already_hinted", "You have had this turn's hint.")
    if not found.text:
        raise RefusedError("no_hint", "The referee knows no answer for your letters.")
    yield e.HintGiven(seat, found.letter, found.text)


def _jury(state: State, seat: int, present: Container[int]) -> tuple[int, ...]:
    """Those who sit out a deciding round still judge its answers."""
    return tuple(other for other in range(state.setup.seats) if other != seat and other in present)


def _require_card(hand: list[Card], card: Card) -> None:
    if card not in hand:
        raise RefusedError("card_not_held", "That card is not in your hand.")


def _letter_of(state: State, seat: int, card: Card, named: str) -> str:
    _require_card(state.hands[seat], card)
    letter = named if card == JOKER else card
    if letter not in LETTERS:
        raise RefusedError("not_a_letter", "An answer needs a letter card, or a Joker and the letter it stands for.")
    return letter


def _discard(state: State, seat: int, card: Card, rng: Random) -> Events:
    _require_card(state.hands[seat], card)
    if card not in (CRACK, STOP, REVERSE):
        raise RefusedError("bad_card", f"{card} cannot simply be discarded.", card=card)
    if state.hands[seat] == [CRACK]:
        raise RefusedError("crack_last", "Nobody can go out on a CRACK LIST card.")
    yield e.ActionPlayed(seat, card)
    following = state.after(seat)
    if not state.hands[seat]:
        yield from flow.end_round(state, seat)
    elif card == CRACK:
        yield from flow.offer_lists(state, seat, "crack", following, rng)
    elif card == STOP:
        yield e.Skipped(following)
        yield e.TurnBegan(state.after(following))
    else:
        yield e.TurnBegan(following)


def _swap(state: State, seat: int, swap: Swap, rng: Random) -> Events:
    rest = state.hands[seat].copy()
    _require_card(rest, SWAP)
    rest.remove(SWAP)
    if swap.opponent not in state.opponents(seat):
        raise RefusedError("not_an_opponent", "Choose an opponent who is playing this round.")
    if swap.give is not None:
        _require_card(rest, swap.give)
    yield e.ActionPlayed(seat, SWAP)
    if not rest:
        yield from flow.end_round(state, swap.opponent)
        return
    if swap.give is None:
        yield e.HandsSwapped(seat, swap.opponent)
    else:
        yield e.CardsSwapped(seat, swap.opponent, swap.give, rng.choice(state.hands[swap.opponent]))
    yield e.TurnBegan(state.after(seat))


def _choose(stage: Choosing, seat: int, command: Command) -> Events:
    if seat != stage.seat:
        raise not_your_turn()
    if not isinstance(command, Choose):
        raise wrong_stage()
    if not 0 <= command.index < len(stage.offer):
        raise RefusedError("no_such_list", "Choose one of the lists on the red card.")
    yield e.ListChosen(seat, stage.offer[command.index])
    yield e.TurnBegan(stage.then)


def _penalise(state: State, stage: Penalising, seat: int, command: Command, rng: Random) -> Events:
    if seat != stage.seat:
        raise not_your_turn()
    if not isinstance(command, Penalise):
        raise wrong_stage()
    if len(command.targets) != stage.count:
        raise RefusedError("penalty_count", f"Give out exactly {stage.count} penalty cards.", count=stage.count)
    if not set(command.targets) <= set(state.opponents(seat)):
        raise RefusedError("not_an_opponent", "Choose an opponent who is playing this round.")
    return flow.penalise(state, seat, command.targets, rng)


def _ready(state: State, stage: Interval, seat: int, command: Command, rng: Random) -> Events:
    if not isinstance(command, Ready):
        raise wrong_stage()
    if seat not in stage.waiting:
        raise RefusedError("already_answered", "You have already had your say.")
    yield e.Readied(seat)
    if stage.waiting == (seat,):
        yield from flow.next_round(state, stage.winner, rng)
