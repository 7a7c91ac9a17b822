import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import holdem
from tests.support.server import environment

FOLD, CALL, MIN, HALF_POT, POT, MAX = range(6)
TABLES = [
    {},
    {"agents": 6, "structure": "pot_limit"},
    {"agents": 3, "structure": "fixed_limit", "stack": 2},
    {"opponents": ["random"]},
    {"agents": 2, "opponents": ["tight_passive", "always_all_in"]},
]


# It says so of the last observation of any game with a mask, unless the game is on its own list.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("table", TABLES)
def test_pettingzoos_own_checks_pass(table):
    api_test(holdem.env(**table))
    seed_test(lambda: holdem.env(**table))


def played(*actions, **table):
    env = holdem.env(**table)
    env.reset(seed=1)
    for action in actions:
        env.step(action)
    return env


def parts(env, agent=None):
    return env.encoding.parts(env.observe(agent or env.agent_selection)["observation"])


def cards(part):
    return sorted("23456789TJQKA"[n // 4] + "cdhs"[n % 4] for n in np.flatnonzero(part))


def test_hole_cards_and_each_street_are_apart_and_nobody_elses_cards_are_there():
    env = played(CALL, CALL, CALL, CALL)
    for agent in env.agents:
        hand, part = env.hand(agent), parts(env, agent)
        (own,) = (seat["cards"] for seat in hand["seats"] if seat["cards"])
        seen = [cards(part[name]) for name in ("hole", "flop", "turn", "river")]
        assert seen == [sorted(own), sorted(hand["board"][:3]), hand["board"][3:], []]


def test_heads_up_the_button_is_first_before_the_flop_and_last_after_it():
    assert parts(played())["button"].tolist() == [1, 0]
    assert parts(played(CALL, CALL))["button"].tolist() == [0, 1]


def test_the_history_says_who_did_what_for_how_much():
    history = parts(played(POT, CALL, HALF_POT))["history"]  # as the button sees it
    assert history[0, :3] == pytest.approx(
        np.array([[1, 0, 0, 0, 0, 0, 1, 0.03], [0, 1, 0, 0, 1, 0, 0, 0.03], [0] * 8])
    )
    assert history[1, 0] == pytest.approx([0, 1, 0, 0, 0, 1, 0, 0.03])


def test_a_round_too_long_to_remember_keeps_its_latest_actions():
    assert parts(played(*[MIN] * 12))["history"][0, :, -1] == pytest.approx(np.arange(4, 14) / 100)


def test_the_mask_offers_each_legal_size_once_and_only_on_ones_turn():
    def masks(env):
        turn_first = sorted(env.agents, key=lambda agent: agent != env.agent_selection)
        return [env.observe(agent)["action_mask"].tolist() for agent in turn_first]

    assert masks(played()) == [[1, 1, 1, 0, 1, 1], [0] * 6]  # half the pot is the least raise
    assert masks(played(MAX))[0] == [1, 1, 0, 0, 0, 0]
    assert masks(played(structure="fixed_limit"))[0] == [1, 1, 1, 0, 0, 0]


def test_fixed_limit_bets_double_on_the_turn_and_rewards_are_big_blinds():
    env = played(CALL, CALL, MIN, CALL, MIN, CALL, MIN, FOLD, structure="fixed_limit")
    assert sorted(env.rewards.values()) == [-4, 4]


def test_a_hand_that_ends_before_an_agents_turn_is_told_and_dealt_again():
    env, walks = holdem.env(opponents=["tight_passive"]), []
    for seed in range(20):
        env.reset(seed=seed)
        walks += env.last()[4]["unasked"]
        assert env.last()[0]["action_mask"].any()
    assert set(walks) == {0.5}


@pytest.mark.parametrize("action", [HALF_POT, 6, -1, None, "call", 1.0])
def test_an_action_that_the_mask_forbids_is_refused(action):
    with pytest.raises(holdem.Refusal, match=r"The action mask allows \[0, 1, 2, 4, 5\]"):
        played(action)


@pytest.mark.parametrize(
    "table",
    [
        {"agents": 1},
        {"agents": 0, "opponents": ["random"] * 2},
        {"agents": 11},
        {"opponents": ["nobody"]},
        {"opponents": "random"},
        {"stack": 1},
        {"structure": "stud"},
        {"render_mode": "rgb_array"},
    ],
)
def test_a_table_that_cannot_be_is_refused(table):
    with pytest.raises(holdem.Refusal):
        holdem.env(**table)


def test_it_draws_the_table():
    heading, button, big_blind = played(POT, render_mode="ansi").render().splitlines()
    assert heading == "Hand 1, pot 40:"
    assert button.endswith("970  raise")
    assert big_blind.startswith("> player_")


def test_without_the_extra_it_says_what_to_install():
    code = "import sys; sys.modules['gymnasium'] = None; from holdem import *; env()"
    run = subprocess.run([sys.executable, "-c", code], env=environment(), capture_output=True)
    assert run.stderr.endswith(b"needs PettingZoo: pip install 'holdem-api[rl]'\n")
