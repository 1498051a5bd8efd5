"""How each event changes the state. Nothing here decides anything."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, get_type_hints

from msgspec.structs import replace

from tavolata.games.cracklist import events as e
from tavolata.games.cracklist.cards import LETTERS, LISTS_PER_CARD, REVERSE, Card, after_playing, take
from tavolata.games.cracklist.stages import (
    Appealing,
    Choosing,
    Interval,
    Keeping,
    Over,
    Penalising,
    Stage,
    Turn,
    Voting,
    Window,
)
from tavolata.games.cracklist.state import Gift, Given, Missed, Said, State, Suggestion, Trade

_Effect = TypeVar("_Effect", bound=Callable[[State, Any], None])
_EFFECTS: dict[type, Callable[[State, Any], None]] = {}


def evolve(state: State, event: e.Event) -> None:
    effect = _EFFECTS.get(type(event))
    if effect:  # Skipped, ListDropped and VoteClosed only explain the events that follow them.
        effect(state, event)


def _effect(function: _Effect) -> _Effect:
    _EFFECTS[get_type_hints(function)["event"]] = function
    return function


def _ask(state: State, stage: Stage) -> None:
    state.stage = stage
    state.decision += 1
    state.hint = None


def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)


def _discard(state: State, seat: int, card: Card) -> None:
    state.hands[seat].remove(card)
    state.discards.append(card)
    state.missed.pop(seat, None)


def _note_stuck(state: State, seat: int, cards: Iterable[Card]) -> None:
    letters = (card for card in cards if card in LETTERS)
    state.stuck_on[seat] = tuple(dict.fromkeys((*state.stuck_on.get(seat, ()), *letters)))


def _close_list(state: State) -> None:
    for seat, letters in state.stuck_on.items():
        if letters and state.topic:
            state.missed[seat] = Missed(state.topic, letters, state.said)
    state.stuck_on = {}


@_effect
def _repaced(state: State, event: e.Repaced) -> None:
    state.paces = event.paces


@_effect
def _hint_given(state: State, event: e.HintGiven) -> None:
    state.hint = Suggestion(event.letter, event.text)


@_effect
def _red_shuffled(state: State, event: e.RedShuffled) -> None:
    state.red = event.order


@_effect
def _round_dealt(state: State, event: e.RoundDealt) -> None:
    state.round += 1
    state.playing = event.playing
    state.children = tuple(seat for seat in event.playing if state.paces[seat] == "child")
    state.hands = [list(hand) for hand in event.hands]
    state.pile, state.discards, state.trades = list(event.pile), [], {}
    state.direction = 1
    state.kept_in_round = {}
    state.topic, state.said, state.stuck = None, (), ()


@_effect
def _lists_offered(state: State, event: e.ListsOffered) -> None:
    card, state.red = state.red[:LISTS_PER_CARD], state.red[LISTS_PER_CARD:]
    if event.why == "round":
        state.opener = event.seat
    for seat in state.dropping:
        _note_stuck(state, seat, state.hands[seat])
    state.dropping = ()
    _close_list(state)
    # In a log of release 1.0.0, a table of three lists has the one being left on the card.
    offer = tuple(topic for index in card if (topic := state.setup.topics[index]) != state.topic)
    _ask(state, Choosing(event.seat, offer, event.why, event.then))


@_effect
def _list_chosen(state: State, event: e.ListChosen) -> None:
    state.topic, state.chooser = event.topic, event.seat
    state.played_lists = after_playing(state.played_lists, event.topic.id, len(state.setup.topics))
    state.said, state.stuck = (), ()


@_effect
def _turn_began(state: State, event: e.TurnBegan) -> None:
    state.turns += 1
    _ask(state, Turn(event.seat))


@_effect
def _time_ran_out(state: State, event: e.TimeRanOut) -> None:
    state.stage = Turn(event.seat, "overdue")


@_effect
def _count_called(state: State, event: e.CountCalled) -> None:
    state.stage = Turn(event.seat, "counting")


@_effect
def _window_opened(state: State, event: e.WindowOpened) -> None:
    _ask(state, Window(event.claim, event.jury, event.jury))


@_effect
def _appeal_offered(state: State, event: e.AppealOffered) -> None:
    _ask(state, Appealing(event.claim, event.jury))


@_effect
def _vote_called(state: State, event: e.VoteCalled) -> None:
    _ask(state, Voting(event.claim, event.jury))


@_effect
def _keep_offered(state: State, event: e.KeepOffered) -> None:
    _ask(state, Keeping(event.claim, event.left))


@_effect
def _accepted(state: State, event: e.Accepted) -> None:
    assert isinstance(state.stage, Window)
    state.stage = replace(state.stage, waiting=_without(state.stage.waiting, event.seat))


@_effect
def _challenged(state: State, event: e.Challenged) -> None:
    # The window and its vote are one decision, so challenges sent at the same moment merge.
    stage = state.stage
    if isinstance(stage, Window):
        state.stage = Voting(stage.claim, tuple(sorted({*stage.jury, event.seat})), (event.seat,))
    else:
        assert isinstance(stage, Voting)
        waiting = tuple(sorted({*stage.waiting, event.seat}))
        state.stage = replace(stage, waiting=waiting, challengers=(*stage.challengers, event.seat))


@_effect
def _appealed(state: State, event: e.Appealed) -> None:
    assert isinstance(state.stage, Appealing)
    _ask(state, Voting(state.stage.claim, state.stage.jury))


@_effect
def _voted(state: State, event: e.Voted) -> None:
    stage = state.stage
    assert isinstance(stage, Voting)
    votes = (*stage.votes, (event.seat, event.ballot))
    state.stage = replace(stage, waiting=_without(stage.waiting, event.seat), votes=votes)


@_effect
def _answer_stood(state: State, event: e.AnswerStood) -> None:
    claim = event.claim
    _discard(state, claim.seat, claim.card)
    number = len(state.answers)
    state.said += (Said(claim.seat, claim.letter, claim.text, claim.canonical, number, masked=claim.masked),)
    state.stuck = ()
    if letters := state.stuck_on.get(claim.seat):
        state.stuck_on[claim.seat] = tuple(letter for letter in letters if letter != claim.letter)
    state.dropping = _without(state.dropping, claim.seat)
    is_kept = event.how == "kept"
    state.kept[claim.seat] += is_kept
    is_unlimited = isinstance(state.stage, Keeping) and state.stage.left is None
    if is_kept and not is_unlimited:
        state.kept_in_round[claim.seat] = state.kept_in_round.get(claim.seat, 0) + 1
    title = state.topic.title if state.topic else ""
    state.answers.append(Given(number, claim.seat, claim.letter, claim.text, title, is_kept, masked=claim.masked))


@_effect
def _applauded(state: State, event: e.Applauded) -> None:
    answer = state.answers[event.answer]
    state.answers[event.answer] = replace(answer, fans=(*answer.fans, event.person))
    state.said = tuple(
        replace(said, applause=event.count) if said.number == event.answer else said for said in state.said
    )


@_effect
def _failed(state: State, event: e.Failed) -> None:
    state.missed.pop(event.seat, None)
    _note_stuck(state, event.seat, [event.claim.letter] if event.claim else state.hands[event.seat])
    if event.seat not in state.stuck:
        state.stuck += (event.seat,)


@_effect
def _drop_wished(state: State, event: e.DropWished) -> None:
    state.dropping = (*state.dropping, event.seat) if event.agrees else _without(state.dropping, event.seat)


@_effect
def _pile_refilled(state: State, event: e.PileRefilled) -> None:
    state.pile, state.discards = list(event.pile), []


@_effect
def _drew(state: State, event: e.Drew) -> None:
    spared = state.setup.hardest if event.seat in state.children else ""
    state.hands[event.seat] += [take(state.pile, spared) for _ in range(event.count)]
    if event.by is not None:
        state.dealt[event.by][event.seat] += event.count


@_effect
def _penalty_owed(state: State, event: e.PenaltyOwed) -> None:
    _ask(state, Penalising(event.seat, event.count))


@_effect
def _action_played(state: State, event: e.ActionPlayed) -> None:
    _discard(state, event.seat, event.card)
    state.trades = {}
    if event.card == REVERSE:
        state.direction = -state.direction


@_effect
def _hands_swapped(state: State, event: e.HandsSwapped) -> None:
    hands = state.hands
    hands[event.seat], hands[event.opponent] = hands[event.opponent], hands[event.seat]


@_effect
def _cards_swapped(state: State, event: e.CardsSwapped) -> None:
    state.trades = {event.seat: Trade(event.given, event.taken), event.opponent: Trade(event.taken, event.given)}
    for seat, trade in state.trades.items():
        state.hands[seat].remove(trade.gave)
        state.hands[seat].append(trade.got)


@_effect
def _round_ended(state: State, event: e.RoundEnded) -> None:
    state.wins = tuple(wins + (seat == event.winner) for seat, wins in enumerate(state.wins))
    if event.winner is not None and (giver := state.giver(event.winner)) is not None:
        state.gifts += (Gift(state.round, giver, event.winner),)
    _close_list(state)
    _ask(state, Interval(event.winner, tuple(range(state.setup.seats))))


@_effect
def _readied(state: State, event: e.Readied) -> None:
    assert isinstance(state.stage, Interval)
    state.stage = replace(state.stage, waiting=_without(state.stage.waiting, event.seat))


@_effect
def _match_ended(state: State, event: e.MatchEnded) -> None:
    _ask(state, Over(event.reason, event.winners))
