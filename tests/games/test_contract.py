"""What every game promises, checked over seeded random games.

Each game has a `tests/games/<name>/probe.py` with:

- `OPTIONS`: table options that suit every seat count.
- `check(state, events)`: asserts that nothing has been lost or made up.
- `scramble(state, seat, rng)`: changes all that the seat, or a spectator if it is None, may not know.
- `scramble_event(event, rng)`: the event with other secrets.
- `junk(rng)`: a command that may make no sense.
- `choose(match, seat, rng)`, if any legal command at random will not do: what the seat plays.
"""

from collections import Counter
from contextlib import suppress
from copy import deepcopy
from importlib import import_module
from itertools import cycle
from random import Random

import msgspec
import pytest

from tavolata.games import Match, RefusedError
from tavolata.kits import KITS, GameContext
from tavolata.kits.cracklist_lists import WordLists

MOST_STEPS = 5000
ENOUGH_STEPS = 800
TABLES = [(name, seats) for name, kit in KITS.items() for seats in range(kit.rules.min_seats, kit.rules.max_seats + 1)]


class RandomGames:
    """A game for each of the probe's options, or more if they are short, with timeouts and rounds cut short."""

    def __init__(self, name, seats):
        self.kit = KITS[name]
        self.rules = self.kit.rules
        self.probe = import_module(f"tests.games.{name}.probe")
        self.seats = range(seats)
        self.rng = Random(seats)
        self._steps_played = 0

    def games(self):
        """Each match, its setup, and an iterator that plays it and yields the events of each step."""
        for number, options in enumerate(cycle(self.probe.OPTIONS)):
            if number >= len(self.probe.OPTIONS) and self._steps_played >= ENOUGH_STEPS:
                return
            rng = Random(f"{len(self.seats)} {number}")
            context = GameContext(seats=len(self.seats), resources=WordLists(), honoured=0 if number % 2 else None)
            setup = self.kit.setup(options, context, rng)
            match = Match(self.rules, setup, rng)
            yield match, setup, self._steps(match, rng)

    def positions(self):
        """Every position of every game, with the events that led to it."""
        for match, _, steps in self.games():
            events = []
            for step in steps:
                events += step
                yield match, events

    def some_positions(self):
        """For the costly checks: the first few positions of each kind, and a share of the rest."""
        seen = Counter()
        for match, events in self.positions():
            kind = match.awaited and match.awaited.kind
            seen[kind] += 1
            if seen[kind] <= 3 or self.rng.random() < 10 / seen.total():
                yield match, events

    def _steps(self, match, rng):
        choose = getattr(self.probe, "choose", lambda match, seat, rng: rng.choice(match.legal(seat)))
        yield match.begin()
        for _ in range(MOST_STEPS):
            self._steps_played += 1
            wait, chance = match.awaited, rng.random()
            if wait is None:
                return
            if chance < 0.001:
                with suppress(RefusedError):
                    yield match.intervene("end_round")
            elif chance < 0.1:
                yield match.time_out([rng.choice(wait.seats)])
            else:
                seat = rng.choice([seat for seat in self.seats if match.legal(seat)] if chance < 0.3 else wait.seats)
                yield match.play(seat, choose(match, seat, rng))
        pytest.fail(f"The game is not over after {MOST_STEPS} steps.")


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0]}-{table[1]}")
def table(request):
    return RandomGames(*request.param)


def fork(match):
    """A copy to experiment on, which leaves the game and its chance as they are."""
    setup = match.state.setup
    other = Match.__new__(Match)
    other.rules, other.state, other.rng = match.rules, deepcopy(match.state, {id(setup): setup}), Random(0)
    return other


def through_json(value, as_type):
    return msgspec.json.decode(msgspec.json.encode(value), type=as_type)


def test_nothing_is_lost_or_made_up(table):
    for match, events in table.positions():
        table.probe.check(match.state, events)


def test_someone_can_always_act_until_the_game_is_over(table):
    for match, _ in table.positions():
        wait, outcome = match.awaited, match.outcome
        assert (wait is None) == (outcome is not None)
        if wait:
            assert wait.seats
            assert all(match.legal(seat) for seat in wait.seats)
        else:
            assert not any(match.legal(seat) for seat in table.seats)
            assert outcome.winners
            assert (outcome.reason == "won") == (len(outcome.winners) == 1)


def test_a_decision_that_is_settled_never_comes_back(table):
    for match, _, steps in table.games():
        decisions = [match.awaited.decision for _ in steps if match.awaited]
        assert decisions == sorted(decisions)


def test_every_legal_command_can_be_sent_and_is_accepted(table):
    for match, events in table.some_positions():
        for seat in table.seats:
            for command in match.legal(seat):
                assert through_json(command, table.kit.move_type) == command
                trial = fork(match)
                caused = trial.play(seat, command)
                assert caused
                table.probe.check(trial.state, events + caused)


def test_a_refused_command_changes_nothing(table):
    refused = 0
    for match, events in table.some_positions():
        trial, awaited = fork(match), match.awaited.seats if match.awaited else ()
        for seat in (-1, *table.seats, len(table.seats), *awaited[:1] * 8):
            try:
                caused = trial.play(seat, table.probe.junk(table.rng))
            except RefusedError:
                refused += 1
                assert trial.state == match.state
            else:
                assert seat in table.seats
                assert match.outcome is None
                table.probe.check(trial.state, events + caused)
                trial = fork(match)
    assert refused


def test_defaults_end_every_wait(table):
    for match, events in table.some_positions():
        if wait := match.awaited:
            trial = fork(match)
            caused = trial.time_out()
            assert trial.outcome or (trial.awaited.decision, trial.awaited.kind) != (wait.decision, wait.kind)
            table.probe.check(trial.state, events + caused)


def test_the_host_can_stop_the_game_at_any_point(table):
    for match, _ in table.some_positions():
        trial = fork(match)
        if not match.outcome:
            trial.intervene("end_game")
            assert (trial.outcome.reason, trial.awaited) == ("stopped", None)
        with pytest.raises(RefusedError, match="over"):
            trial.intervene("end_game")


def test_replay_of_stored_events_equals_the_live_state(table):
    rules = table.rules
    decoder = msgspec.json.Decoder(list[rules.event_type])
    for match, setup, steps in table.games():
        replayed = Match(rules, through_json(setup, rules.setup_type))
        for events in steps:
            for event in decoder.decode(msgspec.json.encode(events)):
                assert rules.narrate(replayed.state, event) != ""
                replayed.replay([event])
            assert replayed.state == match.state


def test_hidden_cards_change_nothing_that_another_seat_sees(table):
    changed = 0
    for match, _ in table.some_positions():
        for seat in (None, *table.seats):
            other = fork(match)
            table.probe.scramble(other.state, seat, table.rng)
            changed += other.state != match.state
            assert table.rules.board(other.state) == table.rules.board(match.state)
            assert other.awaited == match.awaited
            assert seat is None or other.view(seat) == match.view(seat)
    assert changed


def test_hidden_cards_change_nothing_in_the_news(table):
    changed = 0
    for _, _, steps in table.games():
        for event in (event for events in steps for event in events):
            other = table.probe.scramble_event(event, table.rng)
            changed += other != event
            assert table.rules.announce(other) == table.rules.announce(event)
    assert changed


def test_boards_hands_and_news_have_the_types_that_the_rules_declare(table):
    rules = table.rules
    for match, events in table.some_positions():
        for view in map(match.view, table.seats):
            assert through_json(view.hand, rules.hand_type) == view.hand
        assert through_json(view.board, rules.board_type) == view.board
        if match.outcome:
            news = [*filter(None, map(rules.announce, events))]
            assert through_json(news, list[rules.news_type]) == news


def test_a_view_stays_as_it_was_when_the_game_moves_on(table):
    views = [(view := match.view(0), msgspec.json.encode(view)) for match, _ in table.some_positions()]
    assert all(msgspec.json.encode(view) == sent for view, sent in views)
