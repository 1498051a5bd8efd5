"""Crack List's kit: the rules, with the referee and the red deck of the table's language."""

from functools import cache
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tavolata import referee
from tavolata.bots.cracklist import make_bot
from tavolata.games import Wait
from tavolata.games.cracklist import PENALTIES, RULES, Answer, Judged, Move, Setup, Topic, blue_deck
from tavolata.games.cracklist.cards import JOKER, with_jokers
from tavolata.games.cracklist.commands import Command, Pass
from tavolata.games.cracklist.disputes import SPOKEN
from tavolata.games.cracklist.state import State
from tavolata.kits.contract import GameContext, GameKit
from tavolata.kits.cracklist_lists import WordLists

_Name = Annotated[str, Meta(max_length=64)]
_Counts = Annotated[dict[_Name, Annotated[int, Meta(ge=0, le=30)]], Meta(max_length=31)]


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    seconds: Annotated[int, Meta(ge=5, le=300)] | None = 20
    countdown: Literal["automatic", "called"] = "automatic"
    window: Literal["unknown", "always"] = "unknown"
    aloud: bool = False
    jokers: bool = False
    rounds: Literal[1, 3] = 3
    levels: Annotated[tuple[referee.Level, ...], Meta(max_length=3)] = ("easy", "medium", "hard")
    """With none, only the host's own lists are played."""
    left_out: Annotated[tuple[_Name, ...], Meta(max_length=500)] = ()
    cards: _Counts | None = None
    """The blue deck, in place of the language's."""
    penalties: _Counts | None = None


@cache
def _deck(language: referee.Language) -> tuple[Topic, ...]:
    return tuple(Topic(info.id, info.title, info.level) for info in referee.catalogue(language))


def _setup(options: Options, context: GameContext[WordLists], rng: Random) -> Setup:
    lists = context.resources
    left_out = set(options.left_out)
    deck = [topic for topic in _deck(lists.language) if topic.level in options.levels and topic.id not in left_out]
    own = [Topic(list_id, entry.title, "own") for list_id, entry in lists.own.items()]
    letters = referee.language_pack(lists.language).cards.LETTER_COUNTS
    blue = blue_deck(letters) if options.cards is None else options.cards
    return Setup(
        seats=context.seats,
        topics=(*deck, *own),
        blue=with_jokers(blue) if options.jokers else blue,
        penalties=PENALTIES if options.penalties is None else options.penalties,
        starter=context.starter,
        rounds=options.rounds,
        seconds=options.seconds,
        countdown=options.countdown,
        window=options.window,
        aloud=options.aloud,
    )


def _admit(state: State, seat: int, move: Move, context: GameContext[WordLists]) -> Command:
    if not isinstance(move, Answer) or state.topic is None:
        return move
    letter = move.letter if move.card == JOKER else move.card
    jury = tuple([other for other in context.people if other != seat])
    if state.setup.aloud and not move.text.strip():
        return Judged(move.card, letter, "", "", "unknown", SPOKEN, jury)
    said = [entry.canonical for entry in state.said]
    initial = letter if len(letter) == 1 else None
    ruling = context.resources.judge(state.topic.id, move.text, initial, said)
    if not letter and ruling.letters:
        letter = ruling.letters[0]
    return Judged(move.card, letter, ruling.spelling, ruling.canonical, ruling.verdict, ruling.reason, jury)


def _pause(wait: Wait, move: Move, rng: Random) -> float:
    if wait.optional:
        return 0
    return rng.uniform(2.4, 3.6) if isinstance(move, Pass) else rng.uniform(1.6, 2.8)


KIT = GameKit(
    rules=RULES,
    options_type=Options,
    move_type=Move,
    setup=_setup,
    bot=lambda level, lists: make_bot(level, lists.words),
    pause=_pause,
    admit=_admit,
    resources=WordLists,
)
