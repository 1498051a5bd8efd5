"""Crack List for a learner. It picks the card, and a hard bot's vocabulary supplies the word."""

from itertools import combinations_with_replacement

from tavolata.bots.cracklist import unsaid
from tavolata.games import View
from tavolata.games.cracklist import RULES, Answer, Board, Choose, Discard, Hand, Penalise, Swap
from tavolata.games.cracklist.cards import CRACK, JOKER, LETTERS, LISTS_PER_CARD, RANK, REVERSE, STOP
from tavolata.games.cracklist.commands import Command
from tavolata.games.cracklist.stages import Choosing, Interval, Penalising, Turn
from tavolata.kits.cracklist_lists import WordLists
from tavolata.lab.rl.encoding import counted, from_seat
from tavolata.lab.scenario import Scenario

# Only valid words are said and nobody challenges, so no other stage comes up before the end.
_STAGES = (Turn, Choosing, Penalising, Interval)
_PENALTIES = (1, 2, 3)


class CrackListEncoding:
    def __init__(self, scenario: Scenario) -> None:
        self._lists = WordLists(scenario.lang).words
        self._seats = range(scenario.players)
        others = self._seats[1:]
        splits = [split for count in _PENALTIES for split in combinations_with_replacement(others, count)]
        self.actions = (
            "pass",
            "ready",
            *(f"choose {index}" for index in range(LISTS_PER_CARD)),
            *(f"play {card}" for card in (*LETTERS, CRACK, STOP, REVERSE)),
            *(f"joker {letter}" for letter in LETTERS),
            *(f"swap {given} +{other}" for other in others for given in ("hand", *RANK)),
            *("penalise " + " ".join(f"+{other}" for other in split) for split in splits),
        )

    def moves(self, view: View[Board, Hand]) -> dict[str, Command]:
        moves: dict[str, Command] = {}
        for move in RULES.legal(view):
            if not isinstance(move, Answer):
                moves[self._name(view.seat, move)] = move
            elif words := unsaid(view.board, self._lists, move.letter or move.card):
                name = f"joker {move.letter}" if move.card == JOKER else f"play {move.card}"
                moves[name] = Answer(move.card, words[0], move.letter)
        return moves

    def features(self, view: View[Board, Hand]) -> dict[str, list[int]]:
        board, stage = view.board, view.board.stage
        seats = from_seat(view.seat, self._seats)
        offer = [self._lists(topic.id) for topic in stage.offer] if isinstance(stage, Choosing) else []
        offered = [len(words.well_known(letter)) for words in offer for letter in LETTERS]
        return {
            "hand": counted(view.hand.cards, RANK),
            "words": [len(unsaid(board, self._lists, letter)) if board.topic else 0 for letter in LETTERS],
            "offer": offered + [0] * ((LISTS_PER_CARD - len(offer)) * len(LETTERS)),
            "penalties": [int(digit) for digit in board.penalties],
            "stage": counted([type(stage)], _STAGES),
            "owed": [stage.count if isinstance(stage, Penalising) else 0],
            "active": counted([getattr(stage, "seat", None)], seats),
            "counts": from_seat(view.seat, board.counts),
            "wins": from_seat(view.seat, board.wins),
            "playing": counted(board.playing, seats),
            "stuck": counted(board.stuck, seats),
            "reversed": [int(board.direction < 0)],
            "round": [board.round, board.rounds],
            "pile": [board.pile],
        }

    def _name(self, seat: int, move: Command) -> str:
        players = len(self._seats)
        match move:
            case Choose():
                return f"choose {move.index}"
            case Discard():
                return f"play {move.card}"
            case Swap():
                return f"swap {move.give or 'hand'} +{(move.opponent - seat) % players}"
            case Penalise():
                others = sorted((target - seat) % players for target in move.targets)
                return "penalise " + " ".join(f"+{other}" for other in others)
        return type(move).__name__.lower()
