"""From what a player has typed to the referee's word on it, and to the card that it goes with."""

from msgspec.structs import replace

from tavolata.games import RefusedError
from tavolata.games.cracklist import Answer, Judged
from tavolata.games.cracklist.cards import JOKER, LETTERS
from tavolata.games.cracklist.disputes import SPOKEN
from tavolata.games.cracklist.state import State
from tavolata.kits.cracklist_lists import WordLists
from tavolata.referee import Judgement, bare

_BEST_FIRST = ("valid", "unknown", "invalid")


def judged(state: State, seat: int, answer: Answer, lists: WordLists, jury: tuple[int, ...]) -> Judged:
    if not answer.card:
        answer = _with_card(state, seat, answer, lists)
    letter = answer.letter if answer.card == JOKER else answer.card
    assert state.topic
    words = lists.words(state.topic.id)
    is_list_blank = not words.answer_count
    if state.may_speak(seat) and not answer.text.strip():
        return Judged(answer.card, letter, "", "", "unknown", SPOKEN, jury, is_list_blank=is_list_blank)
    ruling = _ruling(state, lists, answer.text, letter if len(letter) == 1 else None)
    if not letter and ruling.letters:
        letter = ruling.letters[0]
    return Judged(
        card=answer.card,
        letter=letter,
        text=ruling.spelling,
        canonical=ruling.canonical,
        verdict=ruling.verdict,
        reason=ruling.reason,
        jury=jury,
        known_as=ruling.known_as,
        masked=state.setup.family and words.is_rude(ruling.spelling),
        is_list_blank=is_list_blank,
    )


def is_finished(state: State, typed: str, answer: Judged) -> bool:
    """Whether text that nobody has sent is a whole, right and new answer. `elefan` and `elefant` are not."""
    if answer.verdict != "valid" or _is_repeat(state, answer.canonical):
        return False
    # The referee forgives one slip, so a word that is cut short lacks just its last letter.
    return not (answer.reason == "typo" and bare(typed).endswith(bare(answer.text)[:-1]))


def _with_card(state: State, seat: int, answer: Answer, lists: WordLists) -> Answer:
    """The held card that serves the answer best. With none there is no move to make, so it costs nothing."""
    hand = state.hands[seat]
    # The letter after an article comes last, and is the surer one.
    initials = _ruling(state, lists, answer.text, None).letters[::-1]
    # The card may change the reading: `pesce trota` is a trout with a T, and a whole phrase with a P.
    held = [letter for letter in dict.fromkeys([*initials, *LETTERS]) if letter in hand]
    rulings = {letter: _ruling(state, lists, answer.text, letter) for letter in held}
    fitting = [letter for letter in held if letter in rulings[letter].letters]

    def doubt(letter: str) -> tuple[bool, int]:
        return _is_repeat(state, rulings[letter].canonical), _BEST_FIRST.index(rulings[letter].verdict)

    if fitting:
        return replace(answer, card=min(fitting, key=doubt))
    if not initials:
        raise RefusedError("no_initial", "Give an answer that starts with a letter, or name its card.")
    if JOKER in hand:
        return replace(answer, card=JOKER, letter=initials[0])
    raise RefusedError("letter_not_held", f"That answer needs {initials[0]}, which you lack.", letter=initials[0])


def _ruling(state: State, lists: WordLists, text: str, letter: str | None) -> Judgement:
    assert state.topic
    return lists.judge(state.topic.id, text, letter, [said.canonical for said in state.said])


def _is_repeat(state: State, canonical: str) -> bool:
    return any(said.canonical == canonical for said in state.said)
