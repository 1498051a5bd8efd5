"""A game that a test can rig. Plates are written as "HBF HB F": a whole figure, a head with its body, loose feet."""

from contextlib import contextmanager
from random import Random

import pytest

from tavolata.games import Match, RefusedError
from tavolata.games.gnammotti import RULES, Bite, Figure, Pick, Setup
from tavolata.kits import GameContext
from tavolata.kits.cracklist_lists import WordLists
from tavolata.kits.gnammotti import KIT, Options

PARTS = {"H": "head", "B": "body", "F": "feet"}


class _Loaded(Random):
    wanted = None

    def choice(self, options):
        wanted, self.wanted = self.wanted, None
        return wanted or super().choice(options)


class Game(Match):
    @property
    def board(self):
        return self.view(0).board

    @property
    def plates(self):
        return [" ".join(_letters(figure.parts) for figure in plate) for plate in self.board.plates]

    def pick(self, card, *, matching):
        """The active seat picks this card. Cards only change places, so the deck stays whole."""
        state = self.state
        if card in state.face_up:
            state.face_up.remove(card)
            state.discards.append(card)
        hand = state.hands[state.neighbour]
        state.pile += hand
        hand.clear()
        held = self._fetch(card)
        if matching:
            state.face_up.append(self._fetch(card))
        hand += [held, state.pile.pop(), state.pile.pop()]
        self.rng.wanted = card
        return self.play(state.turn, Pick(0))

    def match(self, card, *, by=0):
        while self.board.turn != by:
            self.pick("pause", matching=False)
        return self.pick(card, matching=True)

    def offered(self, seat):
        """The bites on offer, as "HBF-H": the figure, less the parts that would go."""
        return list(self._bites(seat))

    def bite(self, seat, offer):
        return self.play(seat, self._bites(seat)[offer])

    def _bites(self, seat):
        view = self.view(seat)
        left = {figure.creature: figure.parts for figure in view.board.plates[seat]}
        for bite in view.hand.chosen:
            left[bite.creature] = [part for part in left[bite.creature] if part not in bite.parts]
        bites = {}
        for bite in view.hand.bites:
            bites.setdefault(f"{_letters(left[bite.creature])}-{_letters(bite.parts)}", bite)
        return bites

    def _fetch(self, card):
        state = self.state
        place = next(place for place in (state.discards, state.pile, *state.hands) if card in place)
        place.remove(card)
        if place is not state.discards and place is not state.pile:
            place.append(state.pile.pop(0))
        return card


def started(seats, seed=0, *, starter=None, honoured=None, **options):
    """A fresh game, set up as a table would."""
    context = GameContext(seats=seats, resources=WordLists(), starter=starter, honoured=honoured)
    game = Game(RULES, KIT.setup(Options(**options), context, Random(seed)), _Loaded(seed))
    game.begin()
    return game


def dealt(*plates, reserve=4, **options):
    """A game with these plates, in which seat 0 is about to pick."""
    game = started(len(plates), starter=0, **options)
    creatures = iter(range(16))
    game.state.plates = [tuple(Figure(next(creatures), _parts(figure)) for figure in plate.split()) for plate in plates]
    game.state.reserve = tuple(creatures)[:reserve]
    return game


def randomly(game):
    """Play to the end, yielding the events of each move."""
    while wait := game.awaited:
        seat = game.rng.choice(wait.seats)
        yield game.play(seat, game.rng.choice(game.legal(seat)))


def bite_of(game, seat, figure, letters):
    """A bite of the seat's figure at this position, allowed or not."""
    return Bite(game.board.plates[seat][figure].creature, _parts(letters))


def set_up(**fields):
    return RULES.initial(Setup(**fields))


@contextmanager
def refused(code):
    with pytest.raises(RefusedError) as caught:
        yield caught
    assert caught.value.code == code


def _parts(letters):
    return tuple(PARTS[letter] for letter in letters)


def _letters(parts):
    return "".join(part[0].upper() for part in parts)
