"""What the people at the benchmark's tables say and do."""

from collections import Counter
from random import Random
from string import ascii_lowercase

from msgspec import Struct, json, structs

from benchmarks.load.phone import Game
from tavolata import referee
from tavolata.bots.cracklist import make_bot
from tavolata.games import View
from tavolata.games.cracklist import Answer, Board, Choose, Hand
from tavolata.games.cracklist.commands import Command
from tavolata.games.cracklist.stages import Choosing

LANGUAGE: referee.Language = "it"
_MISTYPED = 0.2


class _Held(Struct, gc=False):
    hand: Hand


read_board = json.Decoder(Board).decode
_read_hands = json.Decoder(tuple[_Held]).decode


class Players:
    """They play as the normal bot does, from what their phone shows, but mistype one answer in five.

    A listed spelling costs the referee one look-up, so without the slips it would hardly be measured.
    """

    def __init__(self, lists: int | None = None) -> None:
        """With `lists`, only so many of the deck are played."""
        deck = [info.id for info in referee.catalogue(LANGUAGE)]
        self.lists = len(deck[:lists])
        self.unplayed = set(deck[:lists])
        # The longest clock, so that it runs but never rings while a table waits for the others.
        self.options = {"seconds": 300, "left_out": sorted(set(deck) - self.unplayed)}
        self.moves = Counter[str]()
        self._rng = Random()
        self._bot = make_bot("normal", lambda list_id: referee.load_list(LANGUAGE, list_id))

    def preload_lists(self) -> None:
        """Read the lists now, or the client would stop to read them while the server is being timed."""
        for list_id in self.unplayed:
            referee.load_list(LANGUAGE, list_id).well_known("A")

    def choose(self, seat: int, game: Game) -> Command:
        board = read_board(game.board)
        move: Command = self._bot(View(seat, board, _read_hands(game.hands)[0].hand), self._rng)
        if isinstance(board.stage, Choosing):
            fresh = (Choose(index) for index, topic in enumerate(board.stage.offer) if topic.id in self.unplayed)
            move = next(fresh, move)
        elif isinstance(move, Answer) and board.topic:
            self.unplayed.discard(board.topic.id)
            if len(move.text) > 1 and self._rng.random() < _MISTYPED:
                move = structs.replace(move, text=self._mistype(move.text))
        self.moves[type(move).__name__.lower()] += 1
        return move

    def _mistype(self, text: str) -> str:
        place = self._rng.randrange(1, len(text))
        return text[:place] + self._rng.choice(ascii_lowercase) + text[place + 1 :]
