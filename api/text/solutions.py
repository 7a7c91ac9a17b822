"""A solution: a chart for each action, and one for what each starting hand is worth."""

from collections import defaultdict
from statistics import fmean

from api.text.charts import LEGEND, move_chart, range_chart
from api.text.coach import move_name
from api.text.layout import Json, columns, paragraphs, percent
from holdem.cards import ACE_TO_DEUCE

_PLAYERS = "first", "second"


def draw_solution(solution: Json) -> str:
    line = f" after {', '.join(solution['line'])}" if solution["line"] else ""
    first, second = solution["ev"]
    heading = [
        f"{' '.join(solution['board'])}, pot {solution['pot']:,}. "
        f"The {_PLAYERS[solution['player']]} player is to act{line}.",
        f"The first player's share of the {'first ' if line else ''}pot is {first:,.2f}, "
        f"and the second's {second:,.2f}.",
        *_accuracy(solution),
    ]
    parts = [heading]
    for index, action in enumerate(solution["actions"]):
        title = move_name(action).capitalize()
        parts.append([f"{title}: {percent(action['frequency'])}", *move_chart(action)])
        if action["type"] != "fold":
            parts.append([f"{title}, EV in chips", *_ev_chart(solution["evs"], index)])
    if line:
        parts += [
            range_chart(f"The {player} player's range", held)
            for player, held in zip(_PLAYERS, solution["ranges"], strict=True)
        ]
    return paragraphs([*parts, [LEGEND]])


def _accuracy(solution: Json) -> list[str]:
    if solution["method"] == "sampled":
        return ["Solved from a sample of the runouts, so its exploitability is not known."]
    gap, iterations = solution["exploitability"], solution["iterations"]
    said = [f"Exploitable by {gap:.2%} of the pot, after {iterations:,} iterations."]
    if not solution["accurate"]:
        said.append("The work ran out before the accuracy that was asked for.")
    return said


def _ev_chart(evs: dict[str, list[float]], action: int) -> list[str]:
    """Laid out as the other charts, with the mean of each starting hand's holdings."""
    cells = defaultdict(list)
    for holding, values in evs.items():
        high, low, suited = holding[0], holding[2], holding[1] == holding[3]
        cells[(high, low) if suited else (low, high)].append(values[action])
    digits = 0 if max(abs(values[action]) for values in evs.values()) >= 100 else 1
    means = {cell: f"{fmean(values):z.{digits}f}" for cell, values in cells.items()}
    rows = [
        [f"{row} |", *(means.get((row, each), ".") for each in ACE_TO_DEUCE)]
        for row in ACE_TO_DEUCE
    ]
    width = max(map(len, means.values()))
    return columns([["", *(rank.rjust(width) for rank in ACE_TO_DEUCE)], *rows], gap=" ")
