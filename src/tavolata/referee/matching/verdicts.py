"""What the referee says, and what it says it about."""

from typing import Literal

import msgspec

Level = Literal["easy", "medium", "hard"]
Pack = Literal["family", "children", "learners", "experts"]
Kind = Literal["open", "closed", "form", "subjective"]
Words = Literal["things", "beings", "verbs", "names", "people", "exact"]
Verdict = Literal["valid", "invalid", "unknown"]


class ListInfo(msgspec.Struct, frozen=True):
    """One list as it is printed on a red card."""

    id: str
    title: str
    level: Level
    kind: Kind
    emoji: str = ""
    packs: tuple[Pack, ...] = ()


class Judgement(msgspec.Struct, frozen=True, gc=False):
    """The verdict on one answer. Two answers with the same `canonical` are a repeat.

    `known_as` says what a doubtful answer is, in the list's language: `un calciatore`.
    """

    verdict: Verdict
    reason: str
    canonical: str
    letters: tuple[str, ...]
    spelling: str
    known_as: str = ""

    def report(self, answer: str) -> dict[str, object]:
        """What other programs are told, by `tavolata judge --json` and by `POST /api/judge`."""
        return {
            "answer": answer,
            "verdict": self.verdict,
            "reason": self.reason,
            "canonical": self.canonical,
            "letters": self.letters,
            **({"known_as": self.known_as} if self.known_as else {}),
        }


class KnownAnswer(msgspec.Struct, frozen=True, gc=False):
    """An answer that a bot may say. `commonness` is on the Zipf scale: 2 is rare, 5 is everyday."""

    text: str
    canonical: str
    commonness: float
