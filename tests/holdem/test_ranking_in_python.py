"""The evaluator for machines without phevaluator gives its answers."""

import subprocess
import sys
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest
from phevaluator.evaluator import evaluate_cards

from holdem.ranking import EVALUATORS
from holdem.ranking.in_python import evaluate
from tests.holdem.helpers import CHECKOUT

each_size = pytest.mark.parametrize("size", [5, 6, 7])


@each_size
def test_every_hand_without_a_flush_has_phevaluators_place(size):
    for ranks in combinations_with_replacement(range(13), size):
        if max(map(ranks.count, ranks)) <= 4:
            ids = [4 * rank + place % 4 for place, rank in enumerate(ranks)]
            assert evaluate(*ids) == evaluate_cards(*ids)


@each_size
def test_every_flush_has_phevaluators_place_whatever_is_beside_it(size):
    random = Random(size)
    for suit in range(4):
        others = [card for card in range(52) if card % 4 != suit]
        for length in range(5, size + 1):
            for flush in combinations(range(suit, 52, 4), length):
                ids = [*flush, *random.sample(others, size - length)]
                assert evaluate(*ids) == evaluate_cards(*ids)


def test_phevaluator_is_used_where_it_is_installed():
    assert evaluate not in EVALUATORS.values()


def test_bots_and_equities_come_out_the_same_without_phevaluator():
    work = """
from random import Random
from holdem.equity.equity import equities
from holdem.arena.match import Match
from holdem.hand.structures import Stakes
from holdem.players import STYLES
print(equities([["As", "Ks"], ["Qh", "Qd"]], ["2s", "7s", "Qc"], Random(1)))
print([session.run() for session in Match(STYLES, 200, 1, Stakes("no_limit"), 100).sessions])
"""
    with_it, without = (
        subprocess.check_output([sys.executable, "-c", first + work], cwd=CHECKOUT)
        for first in ("", "import sys; sys.modules['phevaluator'] = None")
    )
    assert with_it == without
