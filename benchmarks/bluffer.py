"""How many matches a player wins against the normal bot with only real but unrelated words (docs/crack-list.md)."""

import argparse
import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any

import wordfreq

from tavolata import referee
from tavolata.bots import Bot
from tavolata.bots.cracklist import make_bot
from tavolata.games import RefusedError, View
from tavolata.games.cracklist import Answer, Board, Hand, Keep, Pass
from tavolata.games.cracklist.cards import LETTERS
from tavolata.games.cracklist.stages import Keeping, Turn
from tavolata.lab import Scenario
from tavolata.lab.game import Game

OPTIONS: Mapping[str, Mapping[str, Any]] = {"on": {"call_bluffs": True, "keeps": 2}, "off": {}}
_VOCABULARY = 20_000
_TRIES = 3
"""The answers that there is time to type in one turn."""


@cache
def _common_words(lang: referee.Language, letter: str) -> list[str]:
    words = wordfreq.top_n_list(lang, _VOCABULARY)
    return [word for word in words if len(word) > 3 and word.isalpha() and word[0] == letter.lower()]


@cache
def _wordless_bot(lang: referee.Language) -> Bot:
    blank = referee.WordList.from_answers(lang, "", ())
    return make_bot("hard", lambda _: blank)


def _bluffs(view: View[Board, Hand], lang: referee.Language, rng: Random) -> Iterator[Answer]:
    """Common words at random, but for those that the referee verifies, which are no bluff."""
    assert view.board.topic
    words = referee.load_list(lang, view.board.topic.id)
    letters = [card for card in view.hand.playable if card in LETTERS and _common_words(lang, card)]
    for letter in rng.choices(letters, k=_TRIES) if letters else ():
        word = rng.choice(_common_words(lang, letter))
        if words.judge(word, letter).verdict != "valid":
            yield Answer(letter, word)


def _move_as_bluffer(game: Game, lang: referee.Language, rng: Random) -> None:
    """It keeps whatever it may, and leaves lists, penalties and action cards to the hard bot's tactics."""
    view = game.view(0)
    planned = Keep() if isinstance(view.board.stage, Keeping) else game.bot("hard")(view, rng)
    if not isinstance(view.board.stage, Turn) or not isinstance(planned, Answer | Pass):
        game.play(0, planned)
        return
    for bluff in _bluffs(view, lang, rng):
        try:
            game.play(0, bluff)
        except RefusedError:
            continue
        return
    game.play(0, _wordless_bot(lang)(view, rng))


def share_won(lang: referee.Language, options: Mapping[str, Any], matches: int, seed: int = 0) -> float:
    scenario, won = Scenario("cracklist", 2, options=options, lang=lang), 0
    for number in range(matches):
        game, rng = scenario.deal(f"{seed} {number}"), Random(f"moves {seed} {number}")
        while wait := game.awaited:
            if wait.seats[0] == 0:
                _move_as_bluffer(game, lang, rng)
            else:
                game.play(1, game.bot("normal")(game.view(1), rng))
        assert game.outcome
        won += game.outcome.winners == (0,)
    return won / matches


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench bluffer", description=__doc__)
    parser.add_argument("--matches", type=int, default=500, help="for each language, with the options on and off")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    arguments = parser.parse_args(argv)
    shares = {
        lang: {name: share_won(lang, options, arguments.matches, arguments.seed) for name, options in OPTIONS.items()}
        for lang in referee.LANGUAGES
    }
    if arguments.json:
        print(json.dumps(shares))
        return 0
    for lang, by_options in shares.items():
        for name, share in by_options.items():
            print(f"{lang}, options {name:<3} {share:>6.1%} of {arguments.matches} matches won")
    return 0
