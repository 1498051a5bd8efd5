"""What a table needs of a game besides its rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from tavolata.bots import Bot, BotLevel
from tavolata.games import Pace, RefusedError, Rules, Wait
from tavolata.referee import Language, OwnList

Emoji = Literal["👏", "😂", "😱", "🤔", "❤️", "😈"]


class Mood(Struct, frozen=True):
    """What a bot feels, and how likely it is to show it."""

    emoji: Emoji
    chance: float


class VotedWord(Struct, frozen=True, gc=False):
    """An answer that a table's vote has accepted. Logs hold it: add to it, but never rename or drop."""

    language: Language
    list: Annotated[str, Meta(min_length=1, max_length=100)]
    """The list's id."""
    text: Annotated[str, Meta(min_length=1, max_length=80)]


class Resources:
    """What a game keeps at one table besides its state, from match to match. This base class keeps nothing."""

    __slots__ = ()

    def reconfigured(self, language: Language, own: Sequence[OwnList]) -> "Resources":
        """The resources to use once the host has changed the table's language or uploads."""
        return self

    def bring(self, words: Sequence[VotedWord]) -> None:
        """Take the words that the host has brought from other tables, in place of any before. It must be quick."""

    def latest_votes(self, count: int) -> Sequence[VotedWord]:
        """The last words that were voted in at this table, the oldest first."""
        return ()

    def observe(self, events: Sequence[Any]) -> None:
        """Take note of the game's events, live or replayed from the log. It must be quick."""

    @property
    def backlog(self) -> int:
        """Roughly how many bytes `load` has to build. 0 if it has nothing to do."""
        return 0

    def load(self) -> None:
        """Do the slow work that a game needs. It is called in a thread, while a new or restored game waits."""

    def next_preload(self) -> Callable[[], None] | None:
        """Slow work for a thread, which the coming moves would otherwise wait for. Each job is returned once."""
        return None


ResourcesT = TypeVar("ResourcesT", bound=Resources)


class GameContext(Struct, Generic[ResourcesT], kw_only=True):
    """What a game may know of the table that it is played at."""

    seats: int
    resources: ResourcesT
    starter: int | None = None
    """The youngest or the hungriest. None leaves it to chance."""
    honoured: int | None = None
    """The guest of honour, for games that have a treat for one."""
    people: tuple[int, ...] = ()
    """The seats that a person is playing right now: no bot's, and nobody's who is long gone."""
    paces: tuple[Pace, ...] = ()
    """By seat. Empty if the caller knows of none, and then all are normal."""


def _as_sent(state: Any, seat: int, move: Any, context: GameContext[Any]) -> Any:
    return move


def _nothing(state: Any, seat: int, draft: Any, context: GameContext[Any]) -> None:
    return None


def _unmoved(state: Any, paces: tuple[Pace, ...]) -> None:
    return None


def _as_dealt(state: Any, seat: int, hand: Any, resources: Any) -> Any:
    return hand


def _no_answers(state: Any, answer: int, person: int, seat: int | None) -> Sequence[Any]:
    raise RefusedError("no_such_answer", "This game has no answers to applaud.")


def _as_everybody(state: Any, events: Sequence[Any], seat: int) -> None:
    return None


def _indifferent(news: Any, seat: int) -> None:
    return None


def _no_resources(language: Language) -> Resources:
    return Resources()


@dataclass(frozen=True, kw_only=True)
class GameKit:
    """One game's rules, table options and bots."""

    rules: Rules[Any, Any, Any, Any, Any, Any]
    options_type: type[Struct]
    """What the host may set. Every field has a default and a bound. `family` is one, which the table reads too."""
    move_type: Any
    """The tagged union of what a player may send."""
    setup: Callable[[Any, GameContext[Any], Random], Any]
    """From options to the rules' setup. Refuses options that do not suit the table."""
    bot: Callable[[BotLevel, Any], Bot]
    """From a level and the table's resources."""
    pause: Callable[[Wait, Any, Random], float]
    """How many seconds a bot seems to think before it sends this move."""
    admit: Callable[[Any, int, Any, GameContext[Any]], Any] = _as_sent
    """From a seat's move to the rules' command, with whatever the rules cannot know by themselves."""
    at_the_bell: Callable[[Any, int, Any, GameContext[Any]], Any] = _nothing
    """From the move that a seat was preparing when its time ran out to the command that it is worth, or None."""
    repace: Callable[[Any, tuple[Pace, ...]], Any] = _unmoved
    """From the state and every seat's pace to the command that tells the game of a change, or None.

    It is played for a seat whose pace has changed, awaited or not, and must leave the present decision standing.
    """
    advise: Callable[[Any, int, Any, Any], Any] = _as_dealt
    """From a seat's hand to the one that its people see, with private advice from the resources. It must be quick."""
    applaud: Callable[[Any, int, int, int | None], Sequence[Any]] = _no_answers
    """From the state, an answer's number, a person and their seat, if any, to the events of their applause.

    These must leave the present decision standing, or the game over.
    """
    unmask: Callable[[Any, Sequence[Any], int], tuple[Any, list[Any]] | None] = _as_everybody
    """From the state, its latest events and a seat to that seat's board and news, if they may not be everybody's."""
    mood: Callable[[Any, int], Mood | None] = _indifferent
    """How the bot in a seat takes a piece of news."""
    resources: Callable[[Language], Resources] = _no_resources
    """Makes the resources of a new table."""
