"""The AEC loop, the same for every game."""

from collections.abc import Callable
from itertools import accumulate
from random import Random
from typing import Any, Literal, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from tavolata.games import Outcome, RefusedError
from tavolata.lab.game import MOVE_CAP
from tavolata.lab.rl.cracklist import CrackListEncoding
from tavolata.lab.rl.encoding import Encoding
from tavolata.lab.rl.gnammotti import GnammottiEncoding
from tavolata.lab.scenario import Scenario

_Observation: TypeAlias = dict[str, NDArray[Any]]
_RenderMode = Literal["ansi", "human"] | None

_ENCODINGS: dict[str, Callable[[Scenario], Encoding]] = {"cracklist": CrackListEncoding, "gnammotti": GnammottiEncoding}
_HIGHEST = 1024


def env(scenario: Scenario, render_mode: _RenderMode = None) -> AECEnv[str, _Observation, Any]:
    """A `GameEnv` in PettingZoo's wrapper that explains a call made before `reset`."""
    return OrderEnforcingWrapper(GameEnv(scenario, render_mode))


class GameEnv(AECEnv[str, _Observation, Any]):
    """`action_names` says what each action is, and `layout` which slice of an observation holds what."""

    def __init__(self, scenario: Scenario, render_mode: _RenderMode = None) -> None:
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}.")
        self.metadata = {"name": f"{scenario.game}_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(scenario.players)]
        self._scenario, self._seeds = scenario, Random()
        self._encoding = _ENCODINGS[scenario.game](scenario)
        self._game, self._moves, self._told = scenario.deal(0), 0, 0

        self.action_names = self._encoding.actions
        self._numbers = {name: number for number, name in enumerate(self.action_names)}
        parts = self._encoding.features(self._game.view(0))
        ends = list(accumulate(map(len, parts.values())))
        self.layout = {name: slice(end - len(parts[name]), end) for name, end in zip(parts, ends, strict=True)}
        self.action_spaces = {agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents}
        self.observation_spaces = {agent: _space(ends[-1], len(self.action_names)) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed settles this game and those of the resets that follow it. Table options belong to the scenario."""
        if seed is not None:
            self._seeds = Random(int(seed))
        self._game, self._moves, self._told = self._scenario.deal(self._seeds.getrandbits(64)), 0, 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._go_on()

    def observe(self, agent: str) -> _Observation:
        view = self._game.view(self.possible_agents.index(agent))
        features = [min(value, _HIGHEST) for part in self._encoding.features(view).values() for value in part]
        mask = np.zeros(len(self.action_names), np.int8)
        if agent == self.agent_selection:
            mask[[self._numbers[name] for name in self._encoding.moves(view)]] = 1
        return {"observation": np.array(features, np.float32), "action_mask": mask}

    def step(self, action: Any) -> None:
        """Raises `RefusedError`, and changes nothing, for an action that the mask rules out."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        seat = self.possible_agents.index(agent)
        moves = self._encoding.moves(self._game.view(seat))
        if not self.action_space(agent).contains(action) or self.action_names[action] not in moves:
            allowed = sorted(self._numbers[name] for name in moves)
            raise RefusedError("masked_action", f"{agent} cannot take action {action!r} now, only one of {allowed}.")
        self._game.play(seat, moves[self.action_names[action]])
        self._moves += 1
        self._go_on()

    def render(self) -> str | None:
        """What has happened since the last call, in plain words, hidden cards included."""
        if self.render_mode is None:
            return None
        lines = self._game.transcript()
        text, self._told = "\n".join(lines[self._told :]), len(lines)
        if self.render_mode == "ansi":
            return text
        if text:
            print(text)
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever there is a `render`."""

    def _go_on(self) -> None:
        if outcome := self._game.outcome:
            self.rewards = {agent: _reward(outcome, seat) for seat, agent in enumerate(self.agents)}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self._moves >= MOVE_CAP:
            self.truncations = dict.fromkeys(self.agents, True)
        elif wait := self._game.awaited:
            # Seats that choose at once take turns here. None of them sees what an earlier one chose.
            self.agent_selection = self.agents[wait.seats[0]]
        if self.render_mode == "human":
            self.render()


def _space(features: int, actions: int) -> spaces.Space[Any]:
    observation, mask = spaces.Box(0, _HIGHEST, (features,), np.float32), spaces.Box(0, 1, (actions,), np.int8)
    return spaces.Dict({"observation": observation, "action_mask": mask})


def _reward(outcome: Outcome, seat: int) -> float:
    if seat not in outcome.winners:
        return -1.0
    return 1.0 if outcome.reason == "won" else 0.0
