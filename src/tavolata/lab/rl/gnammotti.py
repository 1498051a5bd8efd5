"""Gnammotti for a learner. Figures with the same parts left are the same to the rules, so it sees only shapes."""

from itertools import combinations

from tavolata.games import View
from tavolata.games.gnammotti import RULES, Bite, Board, Command, Figure, Give, Hand, Pick, Take
from tavolata.games.gnammotti.cards import CARDS, HAND_SIZE
from tavolata.games.gnammotti.figures import INTACT, Parts, Plate, bitten
from tavolata.lab.rl.encoding import counted, from_seat
from tavolata.lab.scenario import Scenario


def _pieces(parts: Parts) -> list[Parts]:
    return [piece for size in range(len(parts), 0, -1) for piece in combinations(parts, size)]


# A body goes only with or after an end, so a head and feet are never left without it.
_SHAPES = [shape for shape in _pieces(INTACT) if shape != ("head", "feet")]


def _bite_name(eaten: Parts, shape: Parts) -> str:
    return f"bite {'-'.join(eaten)} of {'-'.join(shape)}"


def _own_plate(view: View[Board, Hand]) -> Plate:
    """With the bites that the seat has chosen in this meal, which the board does not show yet."""
    plate = view.board.plates[view.seat]
    for bite in view.hand.chosen:
        plate = bitten(plate, bite.creature, bite.parts)
    return plate


def _shapes(plate: tuple[Figure, ...]) -> list[int]:
    return counted((figure.parts for figure in plate), _SHAPES)


class GnammottiEncoding:
    def __init__(self, scenario: Scenario) -> None:
        self._seats = range(scenario.players)
        self.actions = (
            *(f"pick {position}" for position in range(HAND_SIZE)),
            "shield",
            *(_bite_name(eaten, shape) for shape in _SHAPES for eaten in _pieces(shape) if eaten in _SHAPES),
            *(f"{verb} +{other}" for verb in ("take", "give") for other in self._seats[1:]),
        )

    def moves(self, view: View[Board, Hand]) -> dict[str, Command]:
        return {self._name(view, move): move for move in RULES.legal(view)}

    def features(self, view: View[Board, Hand]) -> dict[str, list[int]]:
        board, seats = view.board, from_seat(view.seat, self._seats)
        plates = [_own_plate(view), *from_seat(view.seat, board.plates)[1:]]
        return {
            "hand": counted(view.hand.cards, CARDS),
            "face_up": counted(board.face_up, CARDS),
            "plates": [count for plate in plates for count in _shapes(plate)],
            "shields": from_seat(view.seat, board.shields),
            "stage": counted([board.stage], ("pick", "bite", "take", "give")),
            "resolving": counted([board.resolving], CARDS),
            "helpings": [board.helpings - len(view.hand.chosen)],
            "active": counted([board.turn], seats),
            "spared": counted([board.spared], seats),
            "honoured": counted([board.honoured], seats),
            "reserve": [len(board.reserve)],
            "pile": [board.pile],
        }

    def _name(self, view: View[Board, Hand], move: Command) -> str:
        match move:
            case Pick():
                return f"pick {move.position}"
            case Bite():
                shape = next(figure.parts for figure in _own_plate(view) if figure.creature == move.creature)
                return _bite_name(move.parts, shape)
            case Take() | Give():
                return f"{type(move).__name__.lower()} +{(move.opponent - view.seat) % len(self._seats)}"
        return "shield"
