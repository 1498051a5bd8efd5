"""The counts kept over many games. They are whole numbers, so the order in which they are added changes nothing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tavolata.games.cracklist.events import AnswerStood, Failed, ListChosen
from tavolata.lab.game import Game


@dataclass
class Tally:
    games: int = 0
    draws: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    """How many finished games took each number of turns."""
    seat_wins: Counter[int] = field(default_factory=Counter)
    bot_wins: Counter[int] = field(default_factory=Counter)
    attempts: Counter[str] = field(default_factory=Counter)
    """By list, the turns that ended in an answer or in a card drawn for want of one."""
    failures: Counter[str] = field(default_factory=Counter)

    def record(self, game: Game, seating: Sequence[int]) -> None:
        """`seating` says which bot had each seat."""
        self.games += 1
        self._record_lists(game.events)
        if (outcome := game.outcome) is None:
            return
        self.lengths[outcome.turns] += 1
        if outcome.reason == "won":
            self.seat_wins[outcome.winners[0]] += 1
            self.bot_wins[seating[outcome.winners[0]]] += 1
        else:
            self.draws += 1

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.draws += other.draws
        self.lengths.update(other.lengths)
        self.seat_wins.update(other.seat_wins)
        self.bot_wins.update(other.bot_wins)
        self.attempts.update(other.attempts)
        self.failures.update(other.failures)

    def _record_lists(self, events: Sequence[Any]) -> None:
        list_id = ""
        for event in events:
            if isinstance(event, ListChosen):
                list_id = event.topic.id
            elif isinstance(event, AnswerStood | Failed):
                self.attempts[list_id] += 1
                if isinstance(event, Failed):
                    self.failures[list_id] += 1
