"""At a family's table, a rude answer is shown whole only to the seat that gave it. `reader` is a seat, or nobody."""

from typing import TypeVar

from msgspec.structs import replace

from tavolata.games.cracklist.stages import Appealing, Claim, Keeping, Stage, Voting, Window
from tavolata.games.cracklist.state import Given, Said

MASK = "•••"

_Answer = TypeVar("_Answer", Claim, Said, Given)


def masked(answer: _Answer, reader: int | None) -> _Answer:
    if not answer.masked or answer.seat == reader:
        return answer
    text = answer.letter + MASK
    if isinstance(answer, Claim):
        return replace(answer, text=text, canonical="", known_as="")
    if isinstance(answer, Said):
        return replace(answer, text=text, canonical="")
    return replace(answer, text=text)


def masked_stage(stage: Stage, reader: int | None) -> Stage:
    if isinstance(stage, Window | Voting | Appealing | Keeping) and stage.claim.masked:
        return replace(stage, claim=masked(stage.claim, reader))
    return stage
