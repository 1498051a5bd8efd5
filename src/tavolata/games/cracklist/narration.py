"""A match told in plain words."""

from tavolata.games.cracklist import events as e
from tavolata.games.cracklist.disputes import SPOKEN
from tavolata.games.cracklist.stages import Claim, Turn
from tavolata.games.cracklist.state import State

_ACTIONS = {"CRACK": "CRACK LIST", "STOP": "STOP", "REVERSE": "Reverse", "SWAP": "Swap"}
_FAILURES = {
    "passed": "passes",
    "late": "runs out of time",
    "repeat": "repeats an answer",
    "empty": "finds no word",
    "wrong_initial": "gets the initial wrong",
    "doubtful": "gives an answer that the referee knows as something else",
    "voted_down": "is voted down",
    "withdrawn": "takes the answer back",
}


def _who(seat: int) -> str:
    return f"Player {seat + 1}"


def _plays(claim: Claim) -> str:
    card = claim.letter if claim.card == claim.letter else f"a Joker as {claim.letter}"
    return f"{_who(claim.seat)} plays {card}" + (f': "{claim.text}"' if claim.text else "")


def narrate(state: State, event: e.Event) -> str | None:
    match event:
        case e.RoundDealt():
            if state.round < state.setup.rounds:
                return f"Round {state.round + 1} is dealt."
            return f"The deciding round is dealt to {', '.join(map(_who, event.playing))}."
        case e.ListChosen():
            return f'{_who(event.seat)} chooses the list "{event.topic.title}".'
        case e.AnswerStood() if isinstance(state.stage, Turn):
            return f"{_plays(event.claim)}."
        case e.AnswerStood():
            return "The answer stands."
        case e.WindowOpened() if event.claim.reason == SPOKEN:
            return f"{_plays(event.claim)} out loud."
        case e.WindowOpened() | e.KeepOffered() | e.AppealOffered():
            return f"{_plays(event.claim)}, which the referee calls {event.claim.verdict}."
        case e.VoteCalled():
            return f"{_plays(event.claim)}, which the referee doubts and puts to a vote."
        case e.Applauded():
            answer = state.answers[event.answer]
            return f'Applause for {_who(event.seat)}\'s "{answer.text or answer.letter}": {event.count} in all.'
        case e.Challenged():
            return f"{_who(event.seat)} challenges."
        case e.Appealed():
            return f"{_who(event.seat)} appeals."
        case e.VoteClosed():
            return f"The table votes: {event.yes} for, {event.no} against."
        case e.HintGiven():
            return f'{_who(event.seat)} gets a hint: "{event.text}".'
        case e.CountCalled():
            return f"{_who(event.by)} starts the countdown."
        case e.Failed():
            said = f' ("{event.claim.text}")' if event.claim and event.claim.text else ""
            return f"{_who(event.seat)} {_FAILURES.get(event.why, 'gives a wrong answer')}{said}."
        case e.Drew():
            cards = "a card" if event.count == 1 else f"{event.count} cards"
            return f"{_who(event.seat)} draws {cards}" + ("." if event.by is None else f", thanks to {_who(event.by)}.")
        case e.PileRefilled():
            return "The discards are shuffled into a new pile."
        case e.ActionPlayed(card="REVERSE") if len(state.playing) == 2:
            return f"{_who(event.seat)} plays Reverse, which does nothing with two players."
        case e.ActionPlayed():
            return f"{_who(event.seat)} plays {_ACTIONS[event.card]}."
        case e.Skipped():
            return f"{_who(event.seat)} misses a turn."
        case e.HandsSwapped():
            return f"{_who(event.seat)} and {_who(event.opponent)} trade hands."
        case e.CardsSwapped():
            return f"{_who(event.seat)} gives {event.given} to {_who(event.opponent)} and takes {event.taken}."
        case e.DropWished():
            return f"{_who(event.seat)} would {'drop' if event.agrees else 'keep'} the list."
        case e.ListDropped(agreed=True):
            return "The list is dropped by agreement."
        case e.ListDropped():
            return "Everyone is stuck, so the list is dropped."
        case e.RoundEnded(winner=int(winner)) if (giver := state.giver(winner)) is not None:
            return f"{_who(giver)} went out on a Swap, which gives round {state.round} to {_who(winner)}."
        case e.RoundEnded():
            return f"{'Nobody' if event.winner is None else _who(event.winner)} wins round {state.round}."
        case e.MatchEnded(reason="won"):
            return f"{_who(event.winners[0])} wins the match, with rounds won at {'-'.join(map(str, state.wins))}."
        case e.MatchEnded():
            return f"The match is {event.reason}."
    return None
