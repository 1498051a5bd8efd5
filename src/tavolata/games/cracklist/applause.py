"""Applause, which is no play: it comes from people rather than seats, and leaves the game where it was."""

from tavolata.games.contract import RefusedError
from tavolata.games.cracklist.events import Applauded
from tavolata.games.cracklist.state import Given, State

MAX_APPLAUSE = 64
"""For one answer. Somebody who leaves and joins again is another person."""
_GEMS = 5


def applaud(state: State, number: int, person: int, seat: int | None) -> list[Applauded]:
    """The events, not yet applied, of applause from a person in this seat or in none. A second one has none."""
    if not 0 <= number < len(state.answers):
        raise RefusedError("no_such_answer", "No answer of this game has that number.")
    answer = state.answers[number]
    if answer.seat == seat:
        raise RefusedError("own_answer", "Applause is for the answers of other seats.")
    if person in answer.fans or len(answer.fans) >= MAX_APPLAUSE:
        return []
    return [Applauded(number, answer.seat, person, len(answer.fans) + 1)]


def best_answers(state: State) -> tuple[Given, ...]:
    """The most applauded first. One that was only kept on its player's word needs applause to be among them."""
    written = [answer for answer in _fit_to_show(state) if answer.text and (answer.fans or not answer.kept)]
    return tuple(sorted(written, key=lambda answer: _merit(state, answer), reverse=True)[:_GEMS])


def funniest(state: State) -> Given | None:
    applauded = [answer for answer in _fit_to_show(state) if answer.fans]
    return max(applauded, key=lambda answer: _merit(state, answer), default=None)


def _fit_to_show(state: State) -> list[Given]:
    return [answer for answer in state.answers if not answer.masked]


def _merit(state: State, answer: Given) -> tuple[int, int]:
    """Applause, and then a hard letter and a long word."""
    longest = max(map(len, answer.text.split()), default=0)
    return len(answer.fans), 5 * state.setup.penalties.get(answer.letter, 0) + longest
