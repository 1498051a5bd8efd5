"""Messages of every type with plausible and hostile fields, for property tests and the fuzzer."""

import json
from typing import get_args

from tavolata.kits import KITS
from tavolata.table.protocol import requests

_ODD = [None, True, -1, 2**70, 1.5, "", " ", "\x00", "<img src=x>", "é" * 300, [], {}, [[[]]], {"type": "x"}]
_SMALL = [0, 1, 2, 3]
_CARDS = ["A", "C", "S", "M", "B", "P", "Q", "JOKER", "CRACK", "STOP", "REVERSE", "SWAP"]
_LIKELY = {
    "name": ["Anna", "Zeno", "Ugo", "Pepe", "Ida"],
    "avatar": [[0, 1, 2]],
    "spectate": [False, True],
    "approve": [False, True],
    "locked": [False, False, True],
    "claim": list(range(1, 12)),
    "person": [1, 2, 3, 4, 5],
    "seat": [*_SMALL, 4, "new", None],
    "seats": [[1, 2], [2, 1], [3, 1, 2]],
    "level": ["easy", "hard", "random", None],
    "pace": ["normal", "relaxed", "child"],
    "speed": ["fast", "normal", "slow", "off"],
    "lifted": [False, True],
    "game": list(KITS),
    "language": ["it", "en"],
    "options": [{}, {"seconds": None}, {"split": 1}, {"split": [1, 2]}, {"cards": {"CRACK": 30}}, {"aloud": True}],
    "lists": [[], [{"title": "Cugini", "answers": ["Aldo"]}], [{"title": " "}]],
    "words": [[], [{"language": "it", "list": "own:Cugini", "text": "Ada"}]],
    "what": ["round", "game"],
    "emoji": ["👏"],
    "text": ["cane", "la mela", "ß", "123", "'", ""],
    "card": _CARDS,
    "give": _CARDS,
    "letter": ["A", "", "é"],
    "targets": [[0], [1], [1, 2], [0, 0, 0]],
    "ballot": ["yes", "no", "abstain"],
    "parts": [["head"], ["body"], ["feet"], ["head", "body", "feet"]],
    "creature": list(range(16)),
}
_MOVES = [kind for kit in KITS.values() for kind in get_args(kit.move_type)]
_KINDS = [*get_args(requests.Message), *[requests.Start] * 2, *[requests.Move] * 25]


def message(choose, serial, **known):
    """`choose` picks from a sequence. `known` gives fields that are right just now, such as the decision."""
    return json.dumps(_fill(choose(_KINDS), choose, {"id": f"junk{serial}", **known}))


def _fill(kind, choose, known):
    fields = {"type": kind.__struct_config__.tag}
    for name in kind.__struct_fields__:
        luck = choose(range(25))
        if luck == 24:
            fields[name] = choose(_ODD)
        elif name == "move":
            fields[name] = _fill(choose(_MOVES), choose, {})
        elif name in known and (name != "seat" or kind is requests.Move):
            fields[name] = known[name]
        elif luck < 18:
            fields[name] = choose(_LIKELY.get(name, _SMALL))
    return fields


def snapshot(state):
    """All that a log must bring back."""
    game = state.game and (state.game.match.state, state.game.wait, state.game.first_decision)
    lists = state.resources["cracklist"]
    rest = {name: value for name, value in vars(state).items() if name not in ("game", "resources", "rng")}
    return game, (lists.language, lists.own, lists.voted, lists.family.words), rest
