"""Gnammotti: make the others eat their chocolate figures, and be the last with a piece."""

from tavolata.games.contract import Rules
from tavolata.games.gnammotti import evolve, narration, news, rules, state, view
from tavolata.games.gnammotti.cards import Card, Deck
from tavolata.games.gnammotti.commands import Bite, Command, Give, Pick, Shield, Take
from tavolata.games.gnammotti.events import Event
from tavolata.games.gnammotti.figures import Figure, Part
from tavolata.games.gnammotti.setup import MAX_SEATS, MIN_SEATS, Setup, rulebook_split
from tavolata.games.gnammotti.view import Board, Hand

RULES: Rules[Setup, state.State, Command, Event, Board, Hand] = Rules(
    name="gnammotti",
    min_seats=MIN_SEATS,
    max_seats=MAX_SEATS,
    setup_type=Setup,
    event_type=Event,
    news_type=news.News,
    board_type=Board,
    hand_type=Hand,
    initial=state.initial,
    begin=rules.begin,
    decide=rules.decide,
    intervene=rules.intervene,
    evolve=evolve.evolve,
    awaited=rules.awaited,
    default=rules.default,
    outcome=rules.outcome,
    board=view.board,
    hand=view.hand,
    legal=view.legal,
    announce=news.announce,
    narrate=narration.narrate,
)

__all__ = [
    "RULES",
    "Bite",
    "Board",
    "Card",
    "Command",
    "Deck",
    "Figure",
    "Give",
    "Hand",
    "Part",
    "Pick",
    "Setup",
    "Shield",
    "Take",
    "rulebook_split",
]
