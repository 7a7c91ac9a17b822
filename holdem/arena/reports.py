"""Results as plain data: what `--json` prints, and what the library's functions return."""

from typing import Any

from holdem.arena.comparison import Comparison
from holdem.arena.faults import BotLog
from holdem.arena.match import Match
from holdem.arena.results import Results
from holdem.arena.score import Interval, Score


def match_report(results: Results) -> dict[str, Any]:
    return {"hands": results.hands, **_options(results.match), "players": _players(results)}


def comparison_report(comparison: Comparison) -> dict[str, Any]:
    (new, *others), *second_table = map(_players, comparison.results)
    old, *others_against_old = second_table[0] if second_table else others
    return {
        "verdict": comparison.verdict,
        "difference": comparison.difference,
        "interval": _listed(comparison.interval),
        "hands": comparison.hands,
        **_options(comparison.match),
        "new": new,
        "old": old,
        "against_new": others if second_table else [],
        "against_old": others_against_old,
    }


def log_report(log: BotLog) -> dict[str, Any]:
    mean = log.seconds / log.decisions if log.decisions else None
    return {
        "decisions": log.decisions,
        "decision_ms": None if mean is None else 1000 * mean,
        "slowest_decision_ms": None if mean is None else 1000 * log.slowest,
        "faults": dict(log.faults),
        "first_fault": log.first_fault,
    }


def _options(match: Match) -> dict[str, Any]:
    return {
        "structure": match.stakes.structure,
        "stack": match.big_blinds,
        "blinds": [match.stakes.small_blind, match.stakes.big_blind],
        "seed": match.seed,
    }


def _players(results: Results) -> list[dict[str, Any]]:
    return list(map(_player, results.scores, results.logs))


def _player(score: Score, log: BotLog) -> dict[str, Any]:
    return {
        "player": score.player,
        "vpip": score.tally.vpip,
        "pfr": score.tally.pfr,
        "aggression_factor": score.tally.aggression_factor,
        "bb_per_100": score.win_rate,
        "interval": _listed(score.interval),
        "adjusted_bb_per_100": score.adjusted_win_rate,
        "adjusted_interval": _listed(score.adjusted_interval),
        **log_report(log),
    }


def _listed(interval: Interval | None) -> list[float] | None:
    return None if interval is None else list(interval)
