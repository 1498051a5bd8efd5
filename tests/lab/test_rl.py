from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from tavolata.games import RefusedError
from tavolata.games.cracklist.events import Failed
from tavolata.lab import Scenario, rl
from tavolata.lab.rl import environment

SCENARIOS = [
    pytest.param(Scenario("cracklist", 2), id="cracklist-2"),
    pytest.param(Scenario("cracklist", 8, lang="en", options={"jokers": True, "rounds": 1}), id="cracklist-8"),
    pytest.param(Scenario("gnammotti", 2), id="gnammotti-2"),
    pytest.param(Scenario("gnammotti", 6, honoured=1), id="gnammotti-6"),
]


def steps(env, seed):
    """Plays at random, and yields each agent's turn before it acts."""
    rng = Random(seed)
    env.reset(seed=seed)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        yield agent, observation, reward
        env.step(None if terminated or truncated else rng.choice(np.flatnonzero(observation["action_mask"])))


# An agent whose game is over has no action left.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_pettingzoos_own_checks_pass(scenario, capsys):
    api_test(rl.env(scenario), num_cycles=300)
    seed_test(lambda: rl.env(scenario), num_cycles=30)
    assert "Passed API test" in capsys.readouterr().out


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_winner_alone_is_rewarded(scenario):
    env = rl.GameEnv(scenario)
    rewards = {agent: reward for agent, _, reward in steps(env, 3)}
    outcome = env._game.outcome
    prize = 1 if outcome.reason == "won" else 0
    assert rewards == {f"player_{seat}": prize if seat in outcome.winners else -1 for seat in range(scenario.players)}
    assert {event.why for event in env._game.events if isinstance(event, Failed)} <= {"passed"}


def test_those_who_share_a_draw_get_nothing_and_the_rest_lose():
    env = rl.GameEnv(Scenario("gnammotti", 6, options={"split": 1}))
    endings = (sorted({agent: reward for agent, _, reward in steps(env, seed)}.values()) for seed in range(200))
    draw = next(rewards for rewards in endings if 1 not in rewards)
    assert draw.count(0) == len(env._game.outcome.winners) == 6 - draw.count(-1)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_an_observation_tells_nothing_of_other_hands_or_the_pile(scenario):
    env = rl.GameEnv(scenario)
    env.reset(seed=1)
    state, before = env._game._match.state, env.observe("player_0")
    state.hands[1], state.pile[: len(state.hands[1])] = state.pile[: len(state.hands[1])], state.hands[1]
    after = env.observe("player_0")
    assert all(np.array_equal(before[key], after[key]) for key in before)


def test_actions_and_observations_count_seats_from_the_agents_own():
    env = rl.GameEnv(Scenario("cracklist", 3, starter=2, options={"cards": {"C": 13, "SWAP": 12}}))
    env.reset(seed=1)
    env.step(env.action_names.index("choose 0"))
    env.step(env.action_names.index("swap hand +1"))
    assert env._game.view(0).board.counts == (7, 8, 8)
    assert list(env.observe("player_2")["observation"][env.layout["counts"]]) == [8, 7, 8]


@pytest.mark.parametrize("action", [3, -1, 999, None, "pick 0", 0.5])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    env = rl.env(Scenario("gnammotti", 2, starter=0))
    env.reset(seed=1)
    before = env.observe("player_0")["observation"]
    with pytest.raises(RefusedError, match=r"only one of \[0, 1, 2\]"):
        env.step(action)
    assert np.array_equal(env.last()[0]["observation"], before)


def test_a_game_that_reaches_the_cap_is_truncated_with_no_reward(monkeypatch):
    monkeypatch.setattr(environment, "MOVE_CAP", 3)
    assert [reward for _, _, reward in steps(rl.env(Scenario("gnammotti", 2)), 1)] == [0] * 5


def test_rendering_tells_each_thing_once():
    env = rl.GameEnv(Scenario("gnammotti", 2, options={"split": 1}), render_mode="ansi")
    told = [env.render() for _ in steps(env, 1)]
    assert "\n".join(filter(None, told)).splitlines() == env._game.transcript()
