"""Advice, and the calculators."""

from api.text.charts import LEGEND, range_chart
from api.text.layout import Json, columns, paragraphs, percent
from api.text.tables import best


def draw_advice(advice: Json) -> str:
    hand, sampled = advice["starting_hand"], "" if advice["equity_exact"] else ", sampled"
    rows = [
        ["Position", advice["position"].replace("_", " ")],
        ["Hand", f"{hand['name']}, in the best {percent(hand['percentile'])}"],
        ["Equity", f"{percent(advice['range_equity'])} against what the betting suggests"],
        ["", f"{percent(advice['equity'])} against random hands{sampled}"],
    ]
    if odds := advice["pot_odds"]:
        needs = f"which needs {percent(odds['break_even'])}"
        rows.append(["Pot odds", f"call {odds['call']} to win {odds['pot']}, {needs}"])
    for draw in advice["draws"]:
        outs = f"{len(draw['outs'])} outs, {percent(draw['by_river'])} by the river"
        rows.append(["Draw", f"{draw['kind'].replace('_', ' ')}: {outs}"])
    return paragraphs([columns(rows)])


def draw_best_hand(hand: Json) -> str:
    return f"{best(hand)}, rank {hand['rank']}\n"


def draw_equities(odds: Json) -> str:
    rows = [
        [place, *(percent(hand[share]) for share in ("equity", "win", "tie"))]
        for place, hand in enumerate(odds["hands"], 1)
    ]
    error = f"sampled, with a standard error of {odds['standard_error']:.2%}"
    method = f"{odds['trials']:,} runouts, {'all that there are' if odds['exact'] else error}."
    charts = [range_chart(f"Range {place}", held) for place, held in enumerate(odds["ranges"], 1)]
    table = columns([["Range" if charts else "Hand", "Equity", "Win", "Tie"], *rows])
    return paragraphs([table, [method], *charts, [LEGEND] * bool(charts)])


def draw_icm(worth: Json) -> str:
    rows = [[place, f"{equity:.2f}"] for place, equity in enumerate(worth["equities"], 1)]
    error = f"Sampled, with a standard error of {worth['standard_error']:.2g} at most."
    return paragraphs([columns([["Stack", "Equity"], *rows]), [] if worth["exact"] else [error]])
