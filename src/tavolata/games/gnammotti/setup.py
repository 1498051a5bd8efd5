"""What is agreed before the deal."""

from msgspec import Struct

from tavolata.games.contract import RefusedError
from tavolata.games.gnammotti.cards import Deck, check_deck
from tavolata.games.gnammotti.figures import CREATURES

MIN_SEATS = 2
MAX_SEATS = 6
MIN_RESERVE = 4
MAX_SHARED = CREATURES - MIN_RESERVE


class Setup(Struct, frozen=True, kw_only=True):
    split: tuple[int, ...]
    """How many figures each seat starts with. The rest are the reserve."""
    deck: Deck = Deck()
    starter: int | None = None
    """The hungriest. None leaves it to chance."""
    honoured: int | None = None
    """Who is pictured on the personalised pair, if the deck has it."""
    pick_seconds: float | None = 15
    choice_seconds: float | None = 25


def check_seats(seats: int) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        message = f"Gnammotti is for {MIN_SEATS} to {MAX_SEATS} players, not {seats}."
        raise RefusedError("bad_seat_count", message, least=MIN_SEATS, most=MAX_SEATS)


def rulebook_split(seats: int) -> tuple[int, ...]:
    """Equal shares, as large as the reserve allows, which is how the rulebook splits them."""
    check_seats(seats)
    return (MAX_SHARED // seats,) * seats


def check_setup(setup: Setup) -> None:
    seats = len(setup.split)
    check_seats(seats)
    if min(setup.split) < 1:
        raise RefusedError("split_empty_plate", "Every player needs at least one figure.")
    if sum(setup.split) > MAX_SHARED:
        message = f"At most {MAX_SHARED} figures can be shared out, not {sum(setup.split)}: the rest are the reserve."
        raise RefusedError("split_too_large", message, most=MAX_SHARED, asked=sum(setup.split))
    for seat in (setup.starter, setup.honoured):
        if seat is not None and not 0 <= seat < seats:
            raise RefusedError("no_such_seat", f"There is no seat {seat} at this table.", seat=seat)
    if setup.deck.personal != (0 if setup.honoured is None else 2):
        message = "The personalised cards come as one pair, and only with a player who is pictured on them."
        raise RefusedError("deck_personal_pair", message)
    if any(seconds is not None and not seconds > 0 for seconds in (setup.pick_seconds, setup.choice_seconds)):
        raise RefusedError("bad_clock", "A clock must allow some time.")
    check_deck(setup.deck, seats)
