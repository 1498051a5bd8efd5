"""What a player may do."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from tavolata.games.gnammotti.figures import Part


class _Command(Struct, frozen=True, gc=False, tag_field="type", forbid_unknown_fields=True):
    pass


class Pick(_Command, frozen=True, tag="pick"):
    """Take one of the three card backs that the left neighbour holds out."""

    position: int


class Bite(_Command, frozen=True, tag="bite"):
    """Eat these parts of one's own figure. A doubled card takes one bite for each helping."""

    creature: int
    parts: Annotated[tuple[Part, ...], Meta(max_length=3)]


class Shield(_Command, frozen=True, tag="shield"):
    """Spend a shield instead of eating."""


class Take(_Command, frozen=True, tag="take"):
    """Take an intact figure from this seat."""

    opponent: int


class Give(_Command, frozen=True, tag="give"):
    """Give an intact figure to this seat."""

    opponent: int


Command: TypeAlias = Pick | Bite | Shield | Take | Give
