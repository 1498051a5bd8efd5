"""How a game looks to a learner. Seats are counted from the learner's own, so one policy can play any of them."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, TypeVar

from tavolata.games import View

_Item = TypeVar("_Item")


class Encoding(Protocol):
    actions: tuple[str, ...]
    """The name of each action, in the order of the mask."""

    def moves(self, view: View[Any, Any]) -> dict[str, Any]:
        """The move that each action open to this seat stands for."""

    def features(self, view: View[Any, Any]) -> dict[str, list[int]]:
        """The named parts of an observation. Each always has the same length."""


def from_seat(seat: int, by_seat: Sequence[_Item]) -> list[_Item]:
    return [*by_seat[seat:], *by_seat[:seat]]


def counted(items: Iterable[object], kinds: Iterable[object]) -> list[int]:
    """How many of the items are of each kind."""
    held = list(items)
    return [held.count(kind) for kind in kinds]
