"""The name and the face that a seat shows."""

from collections.abc import Sequence

from tavolata.table.history.events import Seat
from tavolata.table.protocol.views import Member, Player

BOTS = ("Pepe", "Basilico", "Oliva", "Zenzero", "Cannella", "Origano", "Menta", "Cappero")
CREATURES = 16


def player_of(seat: Seat, people: Sequence[Member]) -> Player:
    if people:
        return Player(" + ".join(person.name for person in people), people[0].avatar, seat.bot, tuple(people))
    # People take creatures from the start of the row, so bots take them from its end.
    rank = BOTS.index(seat.name) if seat.name in BOTS else seat.id % CREATURES
    creature = CREATURES - 1 - rank
    return Player(seat.name, (creature, creature, creature), seat.bot)
