"""All that is settled before the deal."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from random import Random
from typing import Any, get_args

from tavolata import referee
from tavolata.games import Pace, RefusedError
from tavolata.kits import KITS, GameContext, GameKit
from tavolata.lab.game import Game
from tavolata.lab.options import checked


def kit_named(game: str) -> GameKit:
    if game not in KITS:
        raise RefusedError("no_such_game", f"There is no game {game!r}: choose from {', '.join(KITS)}.")
    return KITS[game]


@dataclass(frozen=True)
class Scenario:
    """A game, its seats and its table options. Raises `RefusedError` if they could not be played."""

    game: str
    players: int
    _: KW_ONLY
    options: Mapping[str, Any] = field(default_factory=dict)
    lang: referee.Language = referee.DEFAULT_LANGUAGE
    starter: int | None = None
    """The seat that plays first. None leaves it to chance."""
    honoured: int | None = None
    """The seat on Gnammotti's personalised card."""
    paces: Sequence[Pace] = ()
    """One for each seat. With none, all are normal."""

    def __post_init__(self) -> None:
        rules = kit_named(self.game).rules
        if not rules.min_seats <= self.players <= rules.max_seats:
            seats = f"{rules.min_seats} to {rules.max_seats}"
            raise RefusedError("seat_count", f"{self.game} is for {seats} players, not {self.players}.")
        if self.lang not in referee.LANGUAGES:
            raise RefusedError("bad_options", str(referee.UnknownLanguageError(self.lang)))
        for seat in (self.starter, self.honoured):
            if seat is not None and not 0 <= seat < self.players:
                raise RefusedError("no_such_seat", f"There is no seat {seat}: they go from 0 to {self.players - 1}.")
        if len(self.paces) not in (0, self.players):
            raise RefusedError("bad_options", f"Name {self.players} paces, one for each seat, not {len(self.paces)}.")
        for pace in self.paces:
            if pace not in get_args(Pace):
                raise RefusedError(
                    "bad_options", f"There is no pace {pace!r}: choose from {', '.join(get_args(Pace))}."
                )
        self._check_nothing_is_ignored()
        self.deal(0)

    def deal(self, seed: int | str | None = None) -> Game:
        """A new game. The same seed and the same moves give the same game."""
        kit = KITS[self.game]
        context = GameContext(
            seats=self.players,
            resources=kit.resources(self.lang),
            starter=self.starter,
            honoured=self.honoured,
            paces=tuple(self.paces),
        )
        return Game(kit, self._options, context, Random(seed))

    @cached_property
    def _options(self) -> Any:
        return checked(KITS[self.game], self.options)

    def _check_nothing_is_ignored(self) -> None:
        """A lobby passes over these. Here that would measure something other than what was asked."""
        for list_id in getattr(self._options, "left_out", ()):
            try:
                referee.load_list(self.lang, list_id)
            except referee.UnknownListError as error:
                raise RefusedError("no_such_list", str(error)) from None
        if self.honoured is not None and not hasattr(KITS[self.game].rules.setup_type, "honoured"):
            raise RefusedError("bad_options", f"{self.game} has no personalised card, so nobody can be honoured.")
        deck = getattr(self._options, "deck", None)
        if self.honoured is None and getattr(deck, "personal", False):
            raise RefusedError("deck_personal_pair", "This deck has personalised cards: say which player is honoured.")
