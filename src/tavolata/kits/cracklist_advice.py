"""Answers that the referee suggests to one player: a child's hint, and what could have been said."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from tavolata.games.cracklist import Hand
from tavolata.games.cracklist.cards import JOKER, LETTERS
from tavolata.games.cracklist.commands import Prompted
from tavolata.games.cracklist.state import Said, State, Suggestion
from tavolata.games.cracklist.view import CouldSay
from tavolata.kits.cracklist_lists import WordLists
from tavolata.referee import WordList

_MOST_MISSED = 3


def prompted(state: State, seat: int, card: str, lists: WordLists) -> Prompted:
    """The best-known answer that the hand can play, with this card if it has one."""
    assert state.topic
    hand, words = state.hands[seat], lists.words(state.topic.id)
    letters = [letter for letter in LETTERS if letter in hand or JOKER in hand]
    # An answer given out loud was probably the obvious one, and the referee cannot tell.
    spoken = {said.letter for said in state.said if not said.text}
    found = _suggestions(words, letters, state.said)
    best = min(found, key=lambda one: (one.letter != card, one.letter in spoken), default=None)
    return Prompted(best.letter, best.text) if best else Prompted("", "")


def with_could_say(state: State, seat: int, hand: Hand, lists: WordLists) -> Hand:
    if not (missed := state.missed.get(seat)):
        return hand
    answers = tuple(_suggestions(lists.words(missed.topic.id), missed.letters, missed.said)[:_MOST_MISSED])
    return replace(hand, could_say=CouldSay(missed.topic, answers)) if answers else hand


def _suggestions(words: WordList, letters: Iterable[str], said: Sequence[Said]) -> list[Suggestion]:
    """For each letter that has one, its commonest answer that nobody has given. The commonest of these comes first."""
    used = {one.canonical for one in said}
    found = []
    for letter in letters:
        if known := next((word for word in words.well_known(letter) if word.canonical not in used), None):
            used.add(known.canonical)
            found.append((known, letter))
    found.sort(key=lambda pair: -pair[0].commonness)
    return [Suggestion(letter, known.text) for known, letter in found]
