"""The game alone: the engine, a bot's decision, and equity."""

from itertools import combinations
from random import Random
from statistics import mean, quantiles
from time import process_time

from phevaluator._pheval import evaluate_7cards

from holdem.cards import CARD_ID
from holdem.equity.equity import equities
from holdem.players import SOLVER_STYLES
from tests.bench.bots import decision_microseconds, thinking_times
from tests.bench.engine import play_ours, play_pokerkit
from tests.bench.report import compare, interleaved, report
from tests.holdem.bots.trials import MIXED, TAG

HANDS = [["As", "Ks"], ["Qh", "Qd"]]


def per_second(work, count):
    async def measure():
        started = process_time()
        work(count)
        return count / (process_time() - started)

    return measure


def equity_in_a_loop():
    """With the evaluator's C function, which is several times quicker than its public one."""
    a, b, c, d = (CARD_ID[card] for hand in HANDS for card in hand)
    halves = boards = 0
    for board in combinations(set(range(52)) - {a, b, c, d}, 5):
        ours, theirs = evaluate_7cards(a, b, *board), evaluate_7cards(c, d, *board)
        halves += (ours < theirs) + (ours <= theirs)
        boards += 1
    return halves / 2 / boards


async def engine(_):
    speeds = await interleaved(per_second(play_ours, 3000), per_second(play_pokerkit, 150))
    compare("Engine, against PokerKit", *speeds, "hands/s", at_least=25)


async def bots(_):
    report("A computer player's decision", mean(decision_microseconds()), "µs", at_most=200)


async def equity(_):
    def ours():
        return equities(HANDS, [], Random()).hands[0].equity

    assert abs(ours() - equity_in_a_loop()) < 1e-9
    measures = per_second(lambda _: ours(), 1), per_second(lambda _: equity_in_a_loop(), 1)
    speeds = await interleaved(*measures, rounds=5)
    compare("Exact heads-up preflop equity, against a phevaluator loop", *speeds, "/s", at_least=15)


async def experts(_):
    """Each at the mixed table, and heads-up, where more hands see a flop."""
    for style in SOLVER_STYLES:
        for place, others in (("the mixed table", MIXED[1:]), ("heads-up", [TAG])):
            milliseconds, rate = thinking_times(style, others)
            slowest = quantiles(milliseconds, n=100)[98]
            report(f"The {style}'s decision, 99th percentile: {place}", slowest, "ms", 1500)
            if style == "expert":
                report(f"An expert's hand in the arena: {place}", 1000 / rate, "ms", at_most=333)
