"""Random play with one view a step, in our engines and in RLCard's and OpenSpiel's nearest games.

Run it with `scripts/bench engine`. A step is one player's decision: see the table, list the legal moves, pick one and
play it. Dealing is timed but is no step. A Crack List step also finds a real word and has the referee judge it.
The engines take turns, and time is CPU time, so that a busy machine slows them all alike.
"""

import argparse
import json
import platform
import sys
import time
from collections.abc import Callable, Sequence
from importlib.metadata import version
from random import Random
from statistics import median
from typing import Any

from tavolata import referee
from tavolata.games import Match
from tavolata.kits import KITS, GameContext
from tavolata.lab.extras import missing_extra

Engine = Callable[[], int]
"""Plays one whole game, and returns its number of steps."""

OURS = ("cracklist", "gnammotti")
PEERS = {"rlcard": "rlcard_uno", "openspiel": "openspiel_crazy_eights"}


def tavolata(name: str, players: int) -> Engine:
    """By the path that a table takes: the kit admits each move, and the match plays it."""
    kit, rng = KITS[name], Random(0)
    context = GameContext(seats=players, resources=kit.resources(referee.DEFAULT_LANGUAGE))
    setup, bot = kit.setup(kit.options_type(), context, rng), kit.bot("random", context.resources)

    def play() -> int:
        match, steps = Match(kit.rules, setup, rng), 0
        match.begin()
        while wait := match.awaited:
            seat = wait.seats[0]
            match.play(seat, kit.admit(match.state, seat, bot(match.view(seat), rng), context))
            steps += 1
        return steps

    return play


def rlcard_uno(players: int) -> Engine:
    import rlcard

    env, rng = rlcard.make("uno", config={"seed": 0}), Random(0)
    # `make` passes a player count on to its poker games only.
    env.game.configure({"game_num_players": players})

    def play() -> int:
        state, _ = env.reset()
        steps = 0
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            steps += 1
        return steps

    return play


def openspiel_crazy_eights(players: int) -> Engine:
    import pyspiel

    game, rng = pyspiel.load_game("crazy_eights", {"players": players}), Random(0)

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            # A uniform pick among cards spares it the cost of weighing chance outcomes.
            if not state.is_chance_node():
                state.observation_tensor(state.current_player())
                steps += 1
            state.apply_action(rng.choice(state.legal_actions()))
        return steps

    return play


def steps_per_second(engine: Engine, seconds: float) -> float:
    start, steps = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds or not steps:
        steps += engine()
    return steps / spent


def measure(players: int, rounds: int, seconds: float) -> dict[str, Any]:
    engines = {name: tavolata(name, players) for name in OURS}
    engines |= {PEERS["rlcard"]: rlcard_uno(players), PEERS["openspiel"]: openspiel_crazy_eights(players)}
    # Word lists are read once in a process's life, like the peers' imports.
    for info in referee.catalogue(referee.DEFAULT_LANGUAGE):
        referee.load_list(referee.DEFAULT_LANGUAGE, info.id).well_known("A")
    for engine in engines.values():
        steps_per_second(engine, 3 * seconds)

    runs = [{name: steps_per_second(engine, seconds) for name, engine in engines.items()} for _ in range(rounds)]
    rates = {name: round(median(run[name] for run in runs)) for name in engines}
    slower = min(OURS, key=rates.__getitem__)
    result: dict[str, Any] = {"players": players, "rounds": rounds, "steps_per_cpu_second": rates, "slower": slower}
    for peer, name in PEERS.items():
        ratios = [round(run[slower] / run[name], 3) for run in runs]
        result |= {f"{peer}_ratio": round(median(ratios), 3), f"{peer}_ratio_range": [min(ratios), max(ratios)]}
    versions = {package: version(package) for package in ("rlcard", "open_spiel")}
    return result | {"versions": {"python": platform.python_version(), **versions}}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench engine", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--players", type=int, default=4, choices=range(2, 7))
    parser.add_argument("--rounds", type=int, default=61, help="turns that each engine takes (default: 61)")
    parser.add_argument("--seconds", type=float, default=0.1, help="CPU seconds in a turn (default: 0.1)")
    arguments = parser.parse_args(argv)
    if arguments.rounds < 1 or not 0 < arguments.seconds <= 600:
        parser.error("--rounds must be at least 1, and --seconds above 0 and at most 600")
    try:
        result = measure(arguments.players, arguments.rounds, arguments.seconds)
    except ModuleNotFoundError as error:
        print(missing_extra("bench", error), file=sys.stderr)
        return 1
    if arguments.json:
        print(json.dumps(result))
        return 0
    for name, rate in result["steps_per_cpu_second"].items():
        print(f"{name:<24}{rate:>9,} steps a CPU-second")
    for peer in PEERS:
        low, high = result[f"{peer}_ratio_range"]
        print(f"{peer + '_ratio':<24}{result[f'{peer}_ratio']:>9.2f} for {result['slower']} ({low:.2f} to {high:.2f})")
    return 0


if __name__ == "__main__":
    sys.exit(main())
