"""Crack List: shed letter cards by naming things that fit a list."""

from tavolata.games.contract import Rules
from tavolata.games.cracklist import events, narration, rules, state, view, waits
from tavolata.games.cracklist.cards import PENALTIES, Topic, blue_deck
from tavolata.games.cracklist.commands import (
    Accept,
    Answer,
    Appeal,
    CallCount,
    Challenge,
    Choose,
    Command,
    Discard,
    DropList,
    Hint,
    Judged,
    Keep,
    Move,
    Pass,
    Penalise,
    Ready,
    Swap,
    Vote,
)
from tavolata.games.cracklist.evolve import evolve
from tavolata.games.cracklist.state import Setup
from tavolata.games.cracklist.view import Board, Hand

RULES: Rules[Setup, state.State, Command, events.Event, Board, Hand] = Rules(
    name="cracklist",
    min_seats=state.MIN_SEATS,
    max_seats=state.MAX_SEATS,
    setup_type=Setup,
    event_type=events.Event,
    news_type=events.News,
    board_type=Board,
    hand_type=Hand,
    initial=state.initial,
    begin=rules.begin,
    decide=rules.decide,
    intervene=rules.intervene,
    evolve=evolve,
    awaited=waits.awaited,
    default=waits.default,
    outcome=waits.outcome,
    board=view.board,
    hand=view.hand,
    legal=view.legal,
    announce=events.announce,
    narrate=narration.narrate,
)

__all__ = [
    "PENALTIES",
    "RULES",
    "Accept",
    "Answer",
    "Appeal",
    "Board",
    "CallCount",
    "Challenge",
    "Choose",
    "Discard",
    "DropList",
    "Hand",
    "Hint",
    "Judged",
    "Keep",
    "Move",
    "Pass",
    "Penalise",
    "Ready",
    "Setup",
    "Swap",
    "Topic",
    "Vote",
    "blue_deck",
]
