"""A game of Crack List dealt to order, and played through the kit with the real referee."""

from contextlib import contextmanager
from copy import deepcopy
from random import Random

import pytest

from tavolata.games import Match, RefusedError
from tavolata.games.cracklist import RULES, Answer, Choose, Discard, Pass, Vote
from tavolata.games.cracklist import events as e
from tavolata.games.cracklist.cards import shuffle_red
from tavolata.kits import GameContext
from tavolata.kits.cracklist import KIT, Options
from tavolata.kits.cracklist_lists import WordLists

_ONE_FOR_EACH_LETTER = (
    "asino balena cane delfino elefante foca gatto husky iena jaguarundi koala lupo mucca narvalo orso pecora quaglia "
    "rana serpente tigre upupa volpe wombat xenopo yak zebra"
)
ANIMALS = {word[0].upper(): word for word in _ONE_FOR_EACH_LETTER.split()}


class Game(Match):
    def __init__(self, seats, *, starter=0, people=None, resources=None, seed=0, paces=(), **options):
        people = tuple(range(seats)) if people is None else people
        self.context = GameContext(
            seats=seats, resources=resources or WordLists(), starter=starter, people=people, paces=paces
        )
        super().__init__(RULES, KIT.setup(Options(**options), self.context, Random(seed)), Random(seed))

    def play(self, seat, move):
        return super().play(seat, KIT.admit(self.state, seat, move, self.context))

    def answer(self, seat, card, text=None):
        """With no text, an animal that the referee knows."""
        return self.play(seat, Answer(card, ANIMALS[card] if text is None else text))

    def passes(self, *seats):
        for seat in seats:
            self.play(seat, Pass())

    def vote(self, **seats_by_ballot):
        for ballot, seats in seats_by_ballot.items():
            for seat in seats:
                self.play(seat, Vote(ballot))

    def go_out(self, seat):
        """Skip to the end of the round, which this seat wins."""
        if self.awaited.kind == "interval":
            self.time_out()
        if self.awaited.kind == "choose":
            self.play(self.stage.seat, Choose(0))
        self.state.hands[seat] = ["STOP"]
        self.replay([e.TurnBegan(seat)])
        self.play(seat, Discard("STOP"))

    @contextmanager
    def refuses(self, code):
        before = deepcopy(self.state, {id(self.state.setup): self.state.setup})
        with pytest.raises(RefusedError) as refusal:
            yield
        assert refusal.value.code == code
        assert self.state == before

    def hand(self, seat):
        return " ".join(self.view(seat).hand.cards)

    @property
    def board(self):
        return RULES.board(self.state)

    @property
    def stage(self):
        return self.board.stage

    @property
    def counts(self):
        return self.board.counts

    @property
    def said(self):
        return [said.text for said in self.board.said]

    @property
    def waiting(self):
        """The kind of decision awaited, then the seats."""
        return (self.awaited.kind, *self.awaited.seats)

    @property
    def round_winner(self):
        return self.stage.winner if self.waiting[0] == "interval" else None


def begun(seats, **table):
    game = Game(seats, **table)
    game.begin()
    return game


def dealt(hands, *, on="animals", pile="M " * 30, **table):
    """The starter has chosen the list `on` and is to play. The pile is written top card first."""
    game = Game(len(hands), **table)
    topics, starter = game.state.setup.topics, game.state.setup.starter
    [topic] = [topic for topic in topics if topic.id == on]
    others = [index for index, other in enumerate(topics) if other != topic]
    cards = tuple(tuple(hand.split()) for hand in hands)
    game.replay(
        [
            e.RoundDealt(tuple(range(len(hands))), cards, tuple(reversed(pile.split()))),
            e.RedShuffled((topics.index(topic), *others[:2], *shuffle_red(topics, others[2:], game.rng))),
            e.ListsOffered(starter, "round", starter),
        ]
    )
    game.play(starter, Choose(0))
    return game


def failure(events):
    """Why the player had to draw, or None if they did not."""
    return next((event.why for event in events if isinstance(event, e.Failed)), None)
