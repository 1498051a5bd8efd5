"""The eleven kinds of card, and how many of each a deck holds."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from tavolata.games.contract import RefusedError

Card = Literal["head", "feet", "body", "whole", "wolf", "shield", "take", "give", "pause", "vacuum", "personal"]
CARDS: tuple[Card, ...] = get_args(Card)
EAT_CARDS: frozenset[Card] = frozenset({"head", "feet", "body", "whole", "personal"})

HAND_SIZE = 3
FACE_UP_KINDS = 3
MAX_COPIES = 20

Copies = Annotated[int, Meta(ge=0, le=MAX_COPIES)]


class Deck(Struct, frozen=True, forbid_unknown_fields=True):
    """Copies of each kind. The rulebook gives only their total, 42, so the defaults are our own."""

    head: Copies = 8
    feet: Copies = 8
    body: Copies = 6
    whole: Copies = 4
    wolf: Copies = 2
    shield: Copies = 4
    take: Copies = 4
    give: Copies = 2
    pause: Copies = 2
    vacuum: Copies = 2
    personal: Annotated[int, Meta(ge=0, le=2)] = 0

    def counts(self) -> dict[Card, int]:
        return {card: getattr(self, card) for card in CARDS}

    def cards(self) -> list[Card]:
        return [card for card, copies in self.counts().items() for _ in range(copies)]


def check_deck(deck: Deck, seats: int) -> None:
    """Refuse a deck that some shuffle, or some way of playing, would leave stuck."""
    for card, copies in deck.counts().items():
        if not 0 <= copies <= MAX_COPIES:
            message = f"A deck holds 0 to {MAX_COPIES} {card} cards, not {copies}."
            raise RefusedError("deck_bad_count", message, card=card, most=MAX_COPIES)
        if copies == 1:
            raise RefusedError("deck_single_card", f"A single {card} card could never be matched.", card=card)
    _check_supply(deck, seats)
    _check_ending(deck)


def _check_supply(deck: Deck, seats: int) -> None:
    in_hands = HAND_SIZE * seats
    # Every wolf, shield and personalised card can be out of the piles at once; of other kinds, only the one face up.
    cycling = [copies for card, copies in deck.counts().items() if card not in ("wolf", "shield", "personal")]
    missing = in_hands - sum(copies - 1 for copies in cycling if copies)
    if missing > 0:
        message = f"With {seats} players this deck could run dry: add {missing} more, other than wolves and shields."
        raise RefusedError("deck_runs_dry", message, seats=seats, missing=missing)

    # The hands may swallow all but the commonest kinds, and a vacuum may come after the personalised pair has left.
    lasting = sorted((copies for card, copies in deck.counts().items() if card != "personal"), reverse=True)
    missing = in_hands + 1 - sum(lasting[FACE_UP_KINDS - 1 :])
    if missing > 0:
        message = (
            f"With {seats} players a deal might not leave three different cards to lay face up: "
            f"add {missing} more of the rarer kinds."
        )
        raise RefusedError("deck_too_few_kinds", message, seats=seats, missing=missing)


def _check_ending(deck: Deck) -> None:
    # Players end up holding the part with fewest cards, since a body card lets the eater choose which end survives.
    bites = deck.whole + min(deck.head, deck.body, deck.feet)
    if not bites:
        message = "This deck might never finish a figure: it needs whole-figure cards, or head, body and feet cards."
        raise RefusedError("deck_never_ends", message)
    if deck.shield > bites:
        message = f"{deck.shield} shields could block nearly every bite of a last piece: use at most {bites}."
        raise RefusedError("deck_too_many_shields", message, shields=deck.shield, bites=bites)
