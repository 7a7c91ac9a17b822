"""Learns to beat `random` through holdem.env(), by keeping the mean reward of each action.

python learner.py [EPISODES]              trains, and writes learned.json
holdem compare learner.py:act random      plays what it learned
"""

import json
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

import holdem

LEARNED = Path("learned.json")
ENV = holdem.env(opponents=["random"])


def situation(observation):
    """So coarse that there are only 24."""
    part = ENV.encoding.parts(observation["observation"])
    low, high = np.flatnonzero(part["hole"]) // 4
    board = np.flatnonzero(part["flop"] + part["turn"] + part["river"]) // 4
    strength = 3 if low == high or low in board or high in board else (low + high) // 8
    price = np.digitize(part["to_call"][0], [0.001, 0.1])
    return f"{min(len(board), 1)} {strength} {price}"


def best(means, observation):
    return int(max(np.flatnonzero(observation["action_mask"]), key=means.__getitem__))


def train(episodes, seed=1):
    means, counts = defaultdict(lambda: [0.0] * 6), defaultdict(lambda: [0] * 6)
    random = Random(seed)
    for episode in range(episodes):
        ENV.reset(seed=None if episode else seed)
        taken = []
        for _ in ENV.agent_iter():
            observation, reward, done, _, _ = ENV.last()
            if done:
                ENV.step(None)
                continue
            key = situation(observation)
            if random.random() < 1 - episode / episodes:  # explores less and less
                action = random.choice(np.flatnonzero(observation["action_mask"]))
            else:
                action = best(means[key], observation)
            taken.append((key, action))
            ENV.step(action)
        for key, action in taken:
            counts[key][action] += 1
            means[key][action] += (reward - means[key][action]) / counts[key][action]
    return means


@cache
def learned():
    return json.loads(LEARNED.read_text())


def act(hand):
    if not hand["legal_actions"]:
        return None
    observation = ENV.encoding.observe(hand)
    means = learned().get(situation(observation), [0] * 6)
    return ENV.encoding.action(hand, best(means, observation))


if __name__ == "__main__":
    LEARNED.write_text(json.dumps(train(int(sys.argv[1]) if sys.argv[1:] else 20_000)))
