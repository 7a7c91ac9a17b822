"""By the number of cards, a function from their ids to their place: 1 is a royal flush."""

from collections.abc import Callable

EVALUATORS: dict[int, Callable[..., int]]

try:
    # Without their argument checks, which take ten times as long as they do.
    from phevaluator._pheval import evaluate_5cards, evaluate_6cards, evaluate_7cards
except ImportError:
    from holdem.ranking.in_python import evaluate

    EVALUATORS = dict.fromkeys((5, 6, 7), evaluate)
else:
    EVALUATORS = {5: evaluate_5cards, 6: evaluate_6cards, 7: evaluate_7cards}
