"""Crack List bots. A level is a vocabulary and a set of tactics."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from tavolata.bots.contract import Bot, BotLevel
from tavolata.games import View
from tavolata.games.cracklist import RULES, Accept, Answer, Board, Choose, Discard, Hand, Pass, Penalise, Swap, Vote
from tavolata.games.cracklist.cards import CRACK, JOKER, LETTERS, REVERSE, STOP, SWAP, Card
from tavolata.games.cracklist.commands import Command, Ready
from tavolata.games.cracklist.stages import Choosing, Penalising, Turn, Voting, Window
from tavolata.games.cracklist.view import opponents
from tavolata.referee import WordList

_View = View[Board, Hand]
_Lists = Callable[[str], WordList]

# The initials that fewest answers have, worst first. One rough order serves every language.
_AWKWARD = "XYQKJWZHUIVNOELDRGFTAMBPSC"


@dataclass(frozen=True)
class _Vocabulary:
    per_letter: int | None = None
    """This many of a list's commonest answers for each letter."""
    rarest: float = 0
    """And none that is rarer than this on the Zipf scale."""


_EVERY_WORD = _Vocabulary()


@dataclass(frozen=True)
class _Skill:
    vocabulary: _Vocabulary
    forgets: float
    """The chance that no word comes to it on a turn."""
    tactics: Callable[["_Turn"], Command]


@dataclass
class _Turn:
    view: _View
    answers: list[Answer]
    """One for each card in hand that the bot has a word for."""
    rng: Random

    def holds(self, card: Card) -> bool:
        return card in self.view.hand.playable

    @property
    def leader(self) -> int:
        board = self.view.board
        return min(opponents(self.view), key=lambda seat: (board.counts[seat], -board.wins[seat]))

    def neighbour(self, step: int) -> int:
        playing = self.view.board.playing
        place = playing.index(self.view.seat) + step * self.view.board.direction
        return playing[place % len(playing)]

    @property
    def swap_gain(self) -> int:
        """How many cards fewer the bot would hold after trading hands with the leader."""
        return len(self.view.hand.cards) - 1 - self.view.board.counts[self.leader]

    def shed_swap(self) -> Swap:
        if self.swap_gain > 0:
            return Swap(self.leader)
        rest = list(self.view.hand.cards)
        rest.remove(SWAP)
        if CRACK in rest and len(rest) <= 2:
            return Swap(self.leader, CRACK)
        return Swap(self.leader, min(rest, key=_ease))

    def shed_action(self) -> Command:
        """The action card best spared, or else a pass. Going out on a swap would give the round away."""
        if self.holds(CRACK):
            return Discard(CRACK)
        if self.holds(SWAP) and len(self.view.hand.cards) > 1:
            return self.shed_swap()
        if self.holds(REVERSE):
            return Discard(REVERSE)
        return Discard(STOP) if self.holds(STOP) else Pass()


def _ease(card: Card) -> int:
    """How easy a card is to get rid of at the end of a round."""
    if card in (CRACK, SWAP):
        return 8
    return _AWKWARD.index(card) if card in LETTERS else len(_AWKWARD)


def _easy_tactics(turn: _Turn) -> Command:
    if turn.answers:
        return max(turn.answers, key=lambda answer: _ease(answer.card) + turn.rng.uniform(0, 12))
    if turn.holds(SWAP) and len(turn.view.hand.cards) > 1:
        return Swap(turn.rng.choice(opponents(turn.view)), turn.view.hand.cards[0])
    return turn.shed_action()


def _normal_tactics(turn: _Turn) -> Command:
    if turn.holds(SWAP) and turn.swap_gain >= 3:
        return Swap(turn.leader)
    is_late = len(turn.view.hand.cards) == 2 and (turn.holds(CRACK) or turn.holds(SWAP))
    return turn.rng.choice(turn.answers) if turn.answers and not is_late else turn.shed_action()


def _hard_tactics(turn: _Turn) -> Command:
    cards, counts = turn.view.hand.cards, turn.view.board.counts
    threat = counts[turn.leader] <= 2
    if turn.holds(SWAP) and turn.swap_gain >= (1 if threat else 3):
        return Swap(turn.leader)
    # Neither CRACK LIST nor a swap can end the round, so they must go while another card is left to follow them.
    finishers = [card for card in cards if card not in (CRACK, SWAP)]
    if len(cards) > 1 and len(finishers) <= 1:
        return turn.shed_swap() if turn.holds(SWAP) else Discard(CRACK)
    leader_is_next = turn.neighbour(1) == turn.leader
    # Two-handed, STOP is a free card at any time.
    if turn.holds(STOP) and leader_is_next and (threat or len(turn.view.board.playing) == 2):
        return Discard(STOP)
    hardest = min(turn.answers, key=lambda answer: _ease(answer.card), default=None)
    if hardest and threat and _penalty(turn.view.board, hardest.letter or hardest.card):
        return hardest
    if turn.holds(REVERSE) and threat and leader_is_next and turn.neighbour(-1) != turn.leader:
        return Discard(REVERSE)
    return hardest or turn.shed_action()


def _penalty(board: Board, letter: str) -> int:
    return int(board.penalties[LETTERS.index(letter)])


_SKILLS = {
    "easy": _Skill(_Vocabulary(per_letter=2, rarest=2.5), forgets=0.25, tactics=_easy_tactics),
    "normal": _Skill(_Vocabulary(per_letter=8), forgets=0.1, tactics=_normal_tactics),
    "hard": _Skill(_EVERY_WORD, forgets=0, tactics=_hard_tactics),
}


def make_bot(level: BotLevel, lists: _Lists) -> Bot:
    return partial(_at_random, lists) if level == "random" else partial(_at_level, level, lists)


def unsaid(board: Board, lists: _Lists, letter: str, vocabulary: _Vocabulary = _EVERY_WORD) -> list[str]:
    """The well-known answers with this letter that would stand now, commonest first."""
    assert board.topic
    known = lists(board.topic.id).well_known(letter)[: vocabulary.per_letter]
    if not known:
        return []
    used = {said.canonical for said in board.said}
    # A host's own list may be all nicknames and in-jokes, which are rare everywhere but at that table.
    rarest = 0 if board.topic.level == "own" else vocabulary.rarest
    return [word.text for word in known if word.commonness >= rarest and word.canonical not in used]


def _at_random(lists: _Lists, view: _View, rng: Random) -> Command:
    """Any legal command, except an answer that it has no word for."""
    commands = RULES.legal(view)
    while True:
        command = commands.pop(rng.randrange(len(commands)))
        if not isinstance(command, Answer):
            return command
        if words := unsaid(view.board, lists, command.letter or command.card):
            return Answer(command.card, rng.choice(words), command.letter)


def _at_level(level: BotLevel, lists: _Lists, view: _View, rng: Random) -> Command:
    skill = _SKILLS[level]
    match stage := view.board.stage:
        case Turn():
            answers = [] if rng.random() < skill.forgets else _answers(view, lists, skill.vocabulary, rng)
            return skill.tactics(_Turn(view, answers, rng))
        case Choosing():
            return Choose(0 if level == "easy" else _best_list(view, stage, lists, rng))
        case Penalising():
            return Penalise(_targets(view, stage.count, level, rng))
        case Window():
            return Accept()
        case Voting():
            return Vote("abstain")
    return Ready() if "ready" in view.hand.can else Pass()


def _answers(view: _View, lists: _Lists, vocabulary: _Vocabulary, rng: Random) -> list[Answer]:
    answers = []
    for card in view.hand.playable:
        if card in LETTERS and (words := unsaid(view.board, lists, card, vocabulary)):
            answers.append(Answer(card, rng.choice(words)))
        elif card == JOKER:
            for letter in sorted(LETTERS, key=lambda letter: -_penalty(view.board, letter)):
                if words := unsaid(view.board, lists, letter, vocabulary):
                    answers.append(Answer(JOKER, rng.choice(words), letter))
                    break
    return answers


def _best_list(view: _View, stage: Choosing, lists: _Lists, rng: Random) -> int:
    """The list with a word for most of the hand. Among equals, any, so that people meet every level."""

    def reach(index: int) -> float:
        words = lists(stage.offer[index].id)
        answerable = [card for card in view.hand.cards if card in LETTERS and words.well_known(card)]
        return len(answerable) + rng.random()

    return max(range(len(stage.offer)), key=reach)


def _targets(view: _View, count: int, level: BotLevel, rng: Random) -> tuple[int, ...]:
    if level == "easy":
        return tuple(rng.choices(opponents(view), k=count))
    counts, targets = list(view.board.counts), []
    for _ in range(count):
        target = min(opponents(view), key=lambda seat: (counts[seat], -view.board.wins[seat], rng.random()))
        targets.append(target)
        counts[target] += 1
    return tuple(targets)
