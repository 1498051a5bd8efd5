"""What the contract suite needs to know of Crack List."""

from collections import Counter

from msgspec.structs import replace

from tavolata.games.cracklist import commands as c
from tavolata.games.cracklist.cards import LETTERS, RANK
from tavolata.games.cracklist.events import CardsSwapped, PileRefilled, RedShuffled, RoundDealt
from tavolata.games.cracklist.stages import Interval, Over
from tavolata.games.cracklist.state import Trade
from tavolata.kits.cracklist import Options

OPTIONS = [
    Options(),
    Options(rounds=1, jokers=True, countdown="called", window="always"),
    Options(rounds=1, aloud=True, seconds=None, levels=("hard",), penalties={}),
    Options(rounds=1, cards={"A": 20, "B": 20, "Q": 5, "CRACK": 5, "STOP": 5, "REVERSE": 5, "SWAP": 5}),
]

CARDS = list(RANK)
RULINGS = [("valid", "listed")] * 20 + [
    ("unknown", "unlisted"),
    ("unknown", "unlisted"),
    ("unknown", "gibberish"),
    ("invalid", "not_in_set"),
    ("invalid", "wrong_initial"),
]


def choose(match, seat, rng):
    """A legal command, mostly an answer so that rounds end, on which a make-believe referee has ruled."""
    legal = match.legal(seat)
    answers = [command for command in legal if isinstance(command, c.Answer)]
    command = rng.choice(answers if answers and rng.random() < 0.7 else legal)
    if not isinstance(command, c.Answer) or rng.random() < 0.03:
        return command
    word = f"{command.letter or command.card}{rng.randrange(30)}"
    jury = tuple(other for other in range(match.state.setup.seats) if rng.random() < 0.4)
    return c.Judged(command.card, command.letter, word, word, *rng.choice(RULINGS), jury)


def check(state, events):
    """Every card is in one place, and exactly those who are playing hold some."""
    cards = Counter(state.pile + state.discards)
    for hand in state.hands:
        cards.update(hand)
    assert cards == Counter(state.setup.blue)
    if not isinstance(state.stage, Interval | Over):
        assert tuple(seat for seat, hand in enumerate(state.hands) if hand) == state.playing
    assert set(state.stuck) <= set(state.playing)
    assert sum(state.wins) <= state.round <= state.setup.rounds + 1


def scramble(state, seat, rng):
    """Deal again all that this seat cannot see, and change what others have swapped."""
    hidden = [state.pile, *(hand for other, hand in enumerate(state.hands) if other != seat)]
    cards = [card for place in hidden for card in place]
    rng.shuffle(cards)
    for place in hidden:
        place[:] = [cards.pop() for _ in place]
    if seat is not None:
        rng.shuffle(state.hands[seat])
    state.red = tuple(rng.sample(state.red, len(state.red)))
    for other in sorted(state.trades.keys() - {seat}):
        state.trades[other] = Trade(*rng.choices(CARDS, k=2))


def scramble_event(event, rng):
    def others(cards):
        return tuple(rng.choices(CARDS, k=len(cards)))

    match event:
        case RoundDealt():
            return replace(event, hands=tuple(map(others, event.hands)), pile=others(event.pile))
        case PileRefilled():
            return replace(event, pile=others(event.pile))
        case RedShuffled():
            return replace(event, order=event.order[::-1])
        case CardsSwapped():
            return replace(event, given=rng.choice(CARDS), taken=rng.choice(CARDS))
    return event


def junk(rng):
    def number():
        return rng.choice([-(2**40), -2, -1, *range(9), 2**40])

    card = rng.choice([*CARDS, "", "a", "AB"])
    return rng.choice(
        [
            c.Choose(number()),
            c.Answer(card, "parola", rng.choice(["", "q", "1", *LETTERS])),
            c.Discard(card),
            c.Polled(rng.random() < 0.8, (number(),)),
            c.Swap(number(), rng.choice([None, card])),
            c.Penalise(tuple(number() for _ in range(rng.randrange(5)))),
            c.Vote(rng.choice(["yes", "no", "abstain"])),
            *(plain() for plain in (c.Pass, c.CallCount, c.Accept, c.Challenge, c.Appeal, c.Keep, c.Ready)),
        ]
    )
