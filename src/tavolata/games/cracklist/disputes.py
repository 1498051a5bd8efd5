"""From an answer to its fate: the referee, the challenge window, appeals and votes.

An answer that the referee knows stands at once, so that most turns have no wait. On the rest people have the last word.
"""

from random import Random

from tavolata.games.contract import RefusedError
from tavolata.games.cracklist import events as e
from tavolata.games.cracklist.cards import JOKER, LETTERS
from tavolata.games.cracklist.commands import Accept, Appeal, Challenge, Command, Keep, Pass, Vote
from tavolata.games.cracklist.flow import Events, fail, stand
from tavolata.games.cracklist.stages import Appealing, Claim, Keeping, Voting, Window
from tavolata.games.cracklist.state import State

SPOKEN = "spoken"
_DOUBTFUL = "doubtful"
_MECHANICAL = ("empty", "wrong_initial")


def wrong_stage() -> RefusedError:
    return RefusedError("wrong_stage", "That cannot be done at this point of the game.")


def not_your_turn() -> RefusedError:
    return RefusedError("not_your_turn", "It is not your turn.")


def weigh(state: State, claim: Claim, jury: tuple[int, ...], rng: Random, *, is_list_blank: bool = False) -> Events:
    setup = state.setup
    if claim.reason in _MECHANICAL:
        yield from fail(state, claim.seat, claim.reason, claim, rng)
    elif claim.canonical and any(said.canonical == claim.canonical for said in state.said):
        if state.paces[claim.seat] != "normal":
            raise RefusedError("already_said", "That has been said already. Try another answer.")
        yield from fail(state, claim.seat, "repeat", claim, rng)
    elif not jury:
        # Nobody could go out on a list that has no known answers, if they had to give known ones.
        yield from _among_bots(state, claim, None if is_list_blank else setup.keeps, rng)
    elif _is_called(state, claim):
        yield e.VoteCalled(claim, jury)
    elif claim.verdict == "unknown" or setup.window == "always" or _may_repeat_unheard(state, claim):
        yield e.WindowOpened(claim, jury)
    elif claim.verdict == "invalid":
        yield e.AppealOffered(claim, jury)
    else:
        yield from stand(state, claim, "referee", rng)


def _is_called(state: State, claim: Claim) -> bool:
    """Whether the referee calls this a bluff. A child's mistake is none."""
    return state.setup.call_bluffs and claim.reason == _DOUBTFUL and state.paces[claim.seat] != "child"


def _may_repeat_unheard(state: State, claim: Claim) -> bool:
    """The referee has not heard what people said out loud, so even a bot's answer may be a repeat."""
    return state.setup.aloud or any(said.letter == claim.letter and not said.text for said in state.said)


def _among_bots(state: State, claim: Claim, keeps: int | None, rng: Random) -> Events:
    if claim.verdict == "valid":
        yield from stand(state, claim, "referee", rng)
    elif claim.verdict == "invalid" or claim.reason == "gibberish" or _is_called(state, claim):
        yield from fail(state, claim.seat, claim.reason, claim, rng)
    elif claim.reason == _DOUBTFUL and state.setup.call_bluffs:
        message = "That is something else. Try another answer."
        raise RefusedError("something_else", message, text=claim.text, known_as=claim.known_as)
    elif claim.reason != SPOKEN:
        yield e.KeepOffered(claim, None if keeps is None else _keeps_left(state, claim, keeps))
    elif keeps is None or state.paces[claim.seat] == "child":  # A child may not be able to write.
        yield from stand(state, claim, "unchallenged", rng)
    else:
        _keeps_left(state, claim, keeps)
        yield from stand(state, claim, "kept", rng)


def _keeps_left(state: State, claim: Claim, keeps: int) -> int:
    """Refuses an answer that cannot be kept. That costs nothing, and the turn's clock runs on."""
    # Action cards need no answer, so the last letter is as good as the last card.
    if sum(card in LETTERS or card == JOKER for card in state.hands[claim.seat]) == 1:
        raise RefusedError("last_needs_known", "Your last letter needs a typed answer that the referee knows.")
    left = keeps - state.kept_in_round.get(claim.seat, 0)
    if left <= 0:
        message = "You can keep no more answers on your word in this round. Type one that the referee knows."
        raise RefusedError("no_keeps_left", message, count=keeps)
    return left


def in_window(state: State, stage: Window, seat: int, command: Command, rng: Random) -> Events:
    if not isinstance(command, Accept | Challenge):
        raise wrong_stage()
    if seat == stage.claim.seat:
        raise RefusedError("own_answer", "Only opponents judge an answer.")
    if isinstance(command, Challenge):
        yield e.Challenged(seat)
        return
    if seat not in stage.waiting:
        raise RefusedError("already_answered", "You have already had your say.")
    yield e.Accepted(seat)
    if stage.waiting == (seat,):
        yield from stand(state, stage.claim, "unchallenged", rng)


def in_vote(state: State, stage: Voting, seat: int, command: Command, rng: Random) -> Events:
    if not isinstance(command, Vote | Challenge):
        raise wrong_stage()
    if seat == stage.claim.seat:
        raise RefusedError("own_answer", "Only opponents judge an answer.")
    has_voted = any(voter == seat for voter, _ in stage.votes)
    challenges_again = isinstance(command, Challenge) and seat in stage.challengers
    if has_voted or challenges_again:
        raise RefusedError("already_answered", "You have already had your say.")
    if isinstance(command, Challenge):
        yield e.Challenged(seat)
        return
    yield e.Voted(seat, command.ballot)
    if stage.waiting == (seat,):
        ballots = [ballot for _, ballot in stage.votes] + [command.ballot]
        yield from _close_vote(state, stage.claim, ballots.count("yes"), ballots.count("no"), rng)


def _close_vote(state: State, claim: Claim, yes: int, no: int, rng: Random) -> Events:
    assert state.topic
    # If nobody takes a side, the referee's doubt holds, as it does with nobody there to vote.
    stands = yes >= no and (yes > 0 or not _is_called(state, claim))
    yield e.VoteClosed(state.topic.id, claim.text, yes, no, stands, claim.masked)
    if stands:
        yield from stand(state, claim, "vote", rng)
    else:
        yield from fail(state, claim.seat, "voted_down" if no else _DOUBTFUL, claim, rng)


def in_doubt(state: State, stage: Appealing | Keeping, seat: int, command: Command, rng: Random) -> Events:
    """The answerer has the word: insist, or pass and draw."""
    claim = stage.claim
    if seat != claim.seat:
        raise not_your_turn()
    match stage, command:
        case Appealing(), Appeal():
            yield e.Appealed(seat)
        case Appealing(), Pass():
            yield from fail(state, seat, claim.reason, claim, rng)
        case Keeping(), Keep():
            yield from stand(state, claim, "kept", rng)
        case Keeping(), Pass():
            yield from fail(state, seat, "withdrawn", claim, rng)
        case _:
            raise wrong_stage()
