"""Sharing out the figures and the cards."""

from itertools import islice
from random import Random

from tavolata.games.gnammotti.cards import FACE_UP_KINDS, HAND_SIZE, Card
from tavolata.games.gnammotti.events import CardsDealt, FiguresShared
from tavolata.games.gnammotti.figures import CREATURES
from tavolata.games.gnammotti.state import State


def share_figures(state: State, rng: Random) -> FiguresShared:
    creatures = iter(rng.sample(range(CREATURES), CREATURES))
    shares = tuple(tuple(islice(creatures, share)) for share in state.setup.split)
    return FiguresShared(shares, reserve=tuple(creatures))


def deal_cards(state: State, rng: Random) -> CardsDealt:
    pile = [card for card in state.setup.deck.cards() if card != "personal" or not state.personal_spent]
    rng.shuffle(pile)
    hands = tuple(tuple(pile.pop() for _ in range(HAND_SIZE)) for _ in state.hands)
    face_up: list[Card] = []
    discards: list[Card] = []
    while len(face_up) < FACE_UP_KINDS:
        card = pile.pop()
        (discards if card in face_up else face_up).append(card)
    return CardsDealt(hands, tuple(face_up), tuple(discards), tuple(pile))
