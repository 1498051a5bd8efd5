"""What follows by itself once a seat has acted: draws, penalties, new lists, and the ends of rounds."""

from collections.abc import Iterator, Sequence
from random import Random

from tavolata.games.cracklist import events as e
from tavolata.games.cracklist.cards import shuffle_red, take
from tavolata.games.cracklist.stages import Claim, Occasion
from tavolata.games.cracklist.state import State

Events = Iterator[e.Event]


def deal(state: State, playing: tuple[int, ...], opener: int, rng: Random) -> Events:
    pile = [card for card, count in state.setup.blue.items() for _ in range(count)]
    rng.shuffle(pile)
    hands: list[tuple[str, ...]] = []
    for seat in range(state.setup.seats):
        size = state.hand_size(seat) if seat in playing else 0
        spared = state.setup.hardest if state.paces[seat] == "child" else ""
        hands.append(tuple(take(pile, spared) for _ in range(size)))
    yield e.RoundDealt(playing, tuple(hands), tuple(pile))
    yield from offer_lists(state, opener, "round", opener, rng)


def offer_lists(state: State, seat: int, why: Occasion, then: int, rng: Random) -> Events:
    if not state.red:
        yield e.RedShuffled(shuffle_red(state.setup.topics, _freshest(state), rng))
    yield e.ListsOffered(seat, why, then)


def _freshest(state: State) -> Sequence[int]:
    """The lists not yet played or, once there are none, all but the latest, since the rules ask for a new one."""
    topics, played = state.setup.topics, state.played_lists
    avoid = set(played if len(played) < len(topics) else played[-1:])
    return [index for index, topic in enumerate(topics) if topic.id not in avoid]


def draw(state: State, seat: int, count: int, by: int | None, rng: Random) -> Events:
    """Cards that neither pile can supply are waived, so that nobody owes cards and play never stalls."""
    while count and (state.pile or state.discards):
        if not state.pile:
            yield e.PileRefilled(tuple(rng.sample(state.discards, len(state.discards))))
        taken = min(count, len(state.pile))
        yield e.Drew(seat, taken, by)
        count -= taken


def fail(state: State, seat: int, why: str, claim: Claim | None, rng: Random) -> Events:
    yield e.Failed(seat, why, claim)
    yield from draw(state, seat, 1, None, rng)
    if len(state.stuck) == len(state.playing):
        yield e.ListDropped()
        yield from offer_lists(state, state.chooser, "stuck", state.after(seat), rng)
    else:
        yield e.TurnBegan(state.after(seat))


def stand(state: State, claim: Claim, how: e.Standing, rng: Random) -> Events:
    seat, penalty = claim.seat, state.setup.penalties.get(claim.letter, 0)
    yield e.AnswerStood(claim, how)
    if not state.hands[seat]:
        yield from end_round(state, seat)
    elif not penalty:
        yield e.TurnBegan(state.after(seat))
    elif len(state.playing) == 2:
        yield from penalise(state, seat, (state.after(seat),) * penalty, rng)
    else:
        yield e.PenaltyOwed(seat, penalty)


def penalise(state: State, seat: int, targets: tuple[int, ...], rng: Random) -> Events:
    for opponent in state.opponents(seat):
        yield from draw(state, opponent, targets.count(opponent), seat, rng)
    yield e.TurnBegan(state.after(seat))


def end_round(state: State, winner: int | None) -> Events:
    yield e.RoundEnded(winner)
    if state.round < state.setup.rounds:
        return
    leaders = state.leaders()
    if len(leaders) == 1:
        yield e.MatchEnded("won", leaders)
    elif state.round > state.setup.rounds or not any(state.wins):
        # Only rounds that the host cut short lead here.
        yield e.MatchEnded("drawn", leaders)


def next_round(state: State, winner: int | None, rng: Random) -> Events:
    playing = state.playing if state.round < state.setup.rounds else state.leaders()
    opener = state.opener if winner is None else winner
    yield from deal(state, playing, opener if opener in playing else playing[0], rng)
