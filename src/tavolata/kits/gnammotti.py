"""Gnammotti's kit."""

from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from tavolata.bots.gnammotti import BOTS
from tavolata.games import RefusedError, Wait
from tavolata.games.gnammotti import RULES, Command, Deck, Pick, Setup, rulebook_split
from tavolata.kits import moods
from tavolata.kits.contract import GameContext, GameKit, Resources

Share = Annotated[int, Meta(ge=1, le=11)]
Seconds = Annotated[int, Meta(ge=5, le=300)]


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    split: Literal["rulebook", "quick"] | Share | Annotated[tuple[Share, ...], Meta(min_length=2, max_length=6)] = (
        "rulebook"
    )
    """The rulebook's shares, half of them, so many figures each, or so many for each seat in order."""
    deck: Deck = Deck()
    pick_seconds: Seconds | None = 15
    """None for no clock, here and below."""
    choice_seconds: Seconds | None = 25
    family: bool = False


def _setup(options: Options, context: GameContext[Resources], rng: Random) -> Setup:
    return Setup(
        split=_split(options, context.seats),
        deck=_deck(options.deck, honoured=context.honoured is not None),
        starter=context.starter,
        honoured=context.honoured,
        pick_seconds=options.pick_seconds,
        choice_seconds=options.choice_seconds,
    )


def _split(options: Options, seats: int) -> tuple[int, ...]:
    split, shares = options.split, rulebook_split(seats)
    if split == "rulebook":
        return shares
    if split == "quick":
        return tuple((share + 1) // 2 for share in shares)
    if isinstance(split, int):
        return (split,) * seats
    if len(split) != seats:
        message = f"The figures are split for {len(split)} players, but {seats} are seated."
        raise RefusedError("split_wrong_seats", message, shares=len(split), seats=seats)
    return split


def _deck(deck: Deck, *, honoured: bool) -> Deck:
    if not honoured:
        return replace(deck, personal=0)
    # A box that lacks the personalised pair gives up two whole-figure cards for it, if it can spare them.
    swapped = 2 if not deck.personal and deck.whole >= 4 else 0
    return replace(deck, personal=2, whole=deck.whole - swapped)


def _pause(wait: Wait, move: Command, rng: Random) -> float:
    # Long enough to follow the last flip. A choice comes on top of a pick, so it is quicker.
    return rng.uniform(1.2, 1.8) if isinstance(move, Pick) else rng.uniform(0.9, 1.5)


KIT = GameKit(
    rules=RULES,
    options_type=Options,
    move_type=Command,
    setup=_setup,
    bot=lambda level, resources: BOTS[level],
    pause=_pause,
    mood=moods.in_gnammotti,
)
