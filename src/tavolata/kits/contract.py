"""What a table needs of a game besides its rules."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec import Struct

from tavolata.bots import Bot, BotLevel
from tavolata.games import Rules, Wait
from tavolata.kits.shelf import Shelf


class Party(Struct, kw_only=True):
    """Who is playing, as far as a game may care."""

    seats: int
    shelf: Shelf
    starter: int | None = None
    """The youngest or the hungriest. None leaves it to chance."""
    honoured: int | None = None
    """The guest of honour, for games that have a treat for one."""
    people: tuple[int, ...] = ()
    """The seats that a person is playing right now: no bot's, and nobody's who is away."""


def _as_sent(state: Any, seat: int, move: Any, party: Party) -> Any:
    return move


def _nothing(event: Any) -> None:
    return None


@dataclass(frozen=True, kw_only=True)
class Kit:
    """A game in its box: rules, table options and bots."""

    rules: Rules[Any, Any, Any, Any, Any, Any]
    options_type: type[Struct]
    """What the host may set. Every field has a default and a bound."""
    move_type: Any
    """The tagged union of what a player may send."""
    setup: Callable[[Any, Party, Random], Any]
    """From options to the rules' setup. Refuses options that do not suit the party."""
    bot: Callable[[BotLevel, Shelf], Bot]
    pause: Callable[[Wait, Any, Random], float]
    """How many seconds a bot seems to think before it sends this move."""
    admit: Callable[[Any, int, Any, Party], Any] = _as_sent
    """From a seat's move to the rules' command, with whatever the rules cannot know by themselves."""
    voted_in: Callable[[Any], tuple[str, str] | None] = _nothing
    """The list id and the answer, if this event is the table voting an answer in."""
    opens_list: Callable[[Any], str | None] = _nothing
    """The id of the word list that this event brings into play, so that it is loaded before the first answer."""
