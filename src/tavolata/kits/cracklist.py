"""Crack List's kit: the rules, with the referee and the red deck of the table's language."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tavolata import referee
from tavolata.bots.cracklist import make_bot
from tavolata.games import Pace, Wait
from tavolata.games.cracklist import PENALTIES, RULES, Answer, Judged, Move, Setup, Topic, blue_deck
from tavolata.games.cracklist.applause import applaud
from tavolata.games.cracklist.cards import with_jokers
from tavolata.games.cracklist.commands import Command, DropList, Hint, Pass, Penalise, Polled, Repace
from tavolata.games.cracklist.events import Event, News, announce
from tavolata.games.cracklist.stages import Penalising, Turn
from tavolata.games.cracklist.state import State
from tavolata.games.cracklist.view import Board, board
from tavolata.games.cracklist.waits import shared_out
from tavolata.kits import moods
from tavolata.kits.contract import GameContext, GameKit
from tavolata.kits.cracklist_advice import prompted, with_could_say
from tavolata.kits.cracklist_answers import is_finished, judged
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
    call_bluffs: bool = False
    keeps: Annotated[int, Meta(ge=0, le=30)] | None = None
    family: bool = False


@cache
def _deck(language: referee.Language) -> tuple[Topic, ...]:
    return tuple(Topic(info.id, info.title, info.level, info.emoji) for info in referee.catalogue(language))


def _setup(options: Options, context: GameContext[WordLists], rng: Random) -> Setup:
    lists = context.resources
    left_out = set(options.left_out)
    deck = [topic for topic in _deck(lists.language) if topic.level in options.levels and topic.id not in left_out]
    own = [Topic(list_id, entry.title, "own") for list_id, entry in lists.own.items()]
    letters = referee.language_pack(lists.language).cards.LETTER_COUNTS
    blue = blue_deck(letters) if options.cards is None else options.cards
    topics = (*deck, *own)
    return Setup(
        seats=context.seats,
        topics=topics,
        blue=with_jokers(blue) if options.jokers else blue,
        penalties=PENALTIES if options.penalties is None else options.penalties,
        starter=context.starter,
        rounds=options.rounds,
        seconds=options.seconds,
        countdown=options.countdown,
        window=options.window,
        aloud=options.aloud,
        played=_played(topics, lists.played),
        paces=context.paces,
        hardest="".join(group for group, copies in letters.items() if copies == 1),
        call_bluffs=options.call_bluffs,
        keeps=options.keeps,
        family=options.family,
    )


def _played(topics: tuple[Topic, ...], history: list[str]) -> tuple[str, ...]:
    allowed = {topic.id for topic in topics}
    # What `after_playing` gives step by step, without a copy at each: every change in a lobby comes through here.
    played: dict[str, None] = {}
    for list_id in history:
        if list_id in allowed:
            if len(played) == len(allowed):
                played.clear()
            played.pop(list_id, None)
            played[list_id] = None
    return tuple(played)


def _admit(state: State, seat: int, move: Move, context: GameContext[WordLists]) -> Command:
    match move, state.stage:
        case Answer() as answer, Turn() as turn if turn.seat == seat:
            jury = tuple([other for other in context.people if other != seat])
            return judged(state, seat, answer, context.resources, jury)
        case Hint(card=card), Turn() as turn if turn.seat == seat:
            return prompted(state, seat, card, context.resources)
        case DropList(agree=agree), _:
            return Polled(agree, context.people)
    return move


def _at_the_bell(state: State, seat: int, draft: Move, context: GameContext[WordLists]) -> Command | None:
    match draft, state.stage:
        case Answer() as answer, Turn() as turn if state.ends_at_the_bell(turn):
            command = _admit(state, seat, answer, context)
            return command if isinstance(command, Judged) and is_finished(state, answer.text, command) else None
        case Penalise(targets=chosen), Penalising() as stage:
            return shared_out(state, stage, chosen)
    return None


def _repace(state: State, paces: tuple[Pace, ...]) -> Repace | None:
    return None if paces == state.paces else Repace(paces)


def _unmask(state: State, events: Sequence[Event], seat: int) -> tuple[Board, list[News]] | None:
    if not state.setup.family:
        return None
    return board(state, seat), [news for event in events if (news := announce(event, seat))]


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
    mood=moods.in_cracklist,
    admit=_admit,
    at_the_bell=_at_the_bell,
    repace=_repace,
    advise=with_could_say,
    applaud=applaud,
    unmask=_unmask,
    resources=WordLists,
)
