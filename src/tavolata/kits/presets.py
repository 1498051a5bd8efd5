"""Ready-made table options, each with how long its game should last (docs/presets.md)."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct, json, structs

from tavolata import referee
from tavolata.games import RefusedError
from tavolata.kits import KITS, cracklist, gnammotti

TURNS_FILE = Path(__file__).with_name("preset_turns.json")
"""The mean turns of a game, by game, preset and number of seats. Written by scripts/build-presets."""

_TITLES = {
    "classic": {"it": "Classica", "en": "Classic"},
    "quick": {"it": "Veloce", "en": "Quick"},
    "family": {"it": "In famiglia", "en": "Family"},
    "children": {"it": "Bambini", "en": "Children"},
    "experts": {"it": "Esperti", "en": "Experts"},
    "learners": {"it": "Per chi impara", "en": "Learners"},
}


class Recipe(Struct, frozen=True):
    options: Struct
    turn_seconds: int
    """How long people are assumed to take over a turn."""
    pack: referee.Pack | None = None
    """Every list outside it is left out."""

    def options_in(self, language: referee.Language) -> Struct:
        if self.pack is None:
            return self.options
        others = tuple(info.id for info in referee.catalogue(language) if self.pack not in info.packs)
        return structs.replace(self.options, left_out=others)


RECIPES: Mapping[str, Mapping[str, Recipe]] = {
    "cracklist": {
        "classic": Recipe(cracklist.Options(), 12),
        "quick": Recipe(cracklist.Options(rounds=1, levels=("easy", "medium")), 12),
        "family": Recipe(cracklist.Options(seconds=30, jokers=True, family=True), 15, "family"),
        "children": Recipe(cracklist.Options(rounds=1, seconds=None, jokers=True, family=True), 20, "children"),
        "experts": Recipe(cracklist.Options(seconds=15), 12, "experts"),
        "learners": Recipe(cracklist.Options(rounds=1, seconds=60, jokers=True, family=True), 20, "learners"),
    },
    "gnammotti": {
        "classic": Recipe(gnammotti.Options(), 4),
        "quick": Recipe(gnammotti.Options(split="quick"), 4),
        "family": Recipe(gnammotti.Options(pick_seconds=30, choice_seconds=45, family=True), 5),
        "children": Recipe(gnammotti.Options(split="quick", pick_seconds=None, choice_seconds=None, family=True), 6),
    },
}


class Preset(Struct, frozen=True):
    id: str
    title: str
    options: Any
    """Whole, for `set_options` at a table whose words are in the language that was asked for."""
    minutes: dict[int, int]
    """By number of seats."""


def presets(game: str, language: referee.Language) -> list[Preset]:
    if game not in KITS:
        raise RefusedError("no_such_game", f"There is no such game: choose from {', '.join(KITS)}.")
    found = []
    for name, recipe in RECIPES.get(game, {}).items():
        title = _TITLES[name].get(language, _TITLES[name]["en"])
        minutes = {seats: _minutes(turns * recipe.turn_seconds) for seats, turns in _turns()[game][name].items()}
        found.append(Preset(name, title, recipe.options_in(language), minutes))
    return found


@cache
def _turns() -> dict[str, dict[str, dict[int, int]]]:
    return json.decode(TURNS_FILE.read_bytes(), type=dict[str, dict[str, dict[int, int]]])


def _minutes(seconds: int) -> int:
    """Past a quarter of an hour, single minutes would claim more than is known."""
    step = 1 if seconds < 15 * 60 else 5
    return step * max(1, round(seconds / 60 / step))
