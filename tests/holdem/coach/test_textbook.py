"""Spots on which the books agree. Their answers are model-labelled."""

from pathlib import Path

import pytest

from holdem.bots.analysis.limit import Limit
from tests.holdem.coach.cases import graded, prizes_of, view_of_case
from tests.holdem.helpers import read_hands

CASES = read_hands(Path(__file__).with_name("textbook.jsonl"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_right_move_is_advised_and_a_wrong_one_is_a_mistake(case):
    view, sizes = view_of_case(case), case.get("sizes", {})
    terms = {"prizes": prizes_of(case), "limit": Limit(1)}  # what users get
    right = graded(view, case["right"][0], sizes.get(case["right"][0]), **terms)
    assert right.action.type in case["right"], right.options
    assert right.grade in ("best", "close"), (right.played_ev, right.options)
    for move in [
        *((kind, sizes.get(kind)) for kind in case["wrong"]),
        *case.get("wrong_sizes", []),
    ]:
        wrong = graded(view, *move, **terms)
        assert wrong.grade in ("mistake", "blunder"), (move, wrong.played_ev, wrong.options)
