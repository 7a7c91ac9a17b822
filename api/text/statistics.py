"""Statistics, as a tracker lays them out."""

from collections.abc import Sequence

from api.text.layout import Json, columns, paragraphs, percent

_BEFORE_THE_FLOP = {
    "Steal": "steal",
    "Fold to steal": "fold_to_steal",
    "3-bet": "three_bet",
    "Fold to 3-bet": "fold_to_three_bet",
    "4-bet": "four_bet",
}
_AFTER_THE_FLOP = {
    "C-bet": "continuation_bet",
    "Fold to c-bet": "fold_to_continuation_bet",
    "Check-raise": "check_raise",
    "To showdown": "went_to_showdown",
    "Won there": "won_at_showdown",
}
BASICS = ["Hands", "VPIP", "PFR", "AF", "Net"]


def draw_my_stats(mine: Json) -> str:
    named = [
        (each["position"].replace("_", " ").capitalize(), each) for each in mine["by_position"]
    ]
    named = [*((name, each) for name, each in named if each["hands"]), ("All", mine)]
    rows = [[name, *basics(each)] for name, each in named]
    counted = columns([["Position", *BASICS], *rows]), *tracked("Position", named)
    if not mine["hands"]:
        return paragraphs([note(mine["up_to_date"]) or ["No hands yet."]])
    return paragraphs([*counted, _unit(mine), note(mine["up_to_date"])])


def _unit(mine: Json) -> list[str]:
    lines = [f"The net is in {mine['unit']}."]
    if others := [each for each in mine["units"] if each != mine["unit"]]:
        lines.append(f"It leaves out the hands in {', '.join(others)}.")
    return lines if others or mine["unit"] != "chips" else []


def basics(player: Json) -> list[object]:
    factor = player["aggression_factor"]
    return [
        player["hands"],
        percent(player["vpip"]),
        percent(player["pfr"]),
        "-" if factor is None else f"{factor:.2f}",
        f"{player['net']:+}",
    ]


def tracked(heading: str, named: Sequence[tuple[str, Json]]) -> list[list[str]]:
    """Three paragraphs, to fit a terminal: winnings, then play before and after the flop."""
    won = [[name, *_winnings(each)] for name, each in named]
    drawn = [columns([[heading, "bb/100", "95% interval", "Expected net", "All-ins"], *won])]
    for rates in (_BEFORE_THE_FLOP, _AFTER_THE_FLOP):
        rows = [[name, *(_rate(each, field) for field in rates.values())] for name, each in named]
        drawn.append(columns([[heading, *rates], *rows]))
    return drawn


def note(up_to_date: bool) -> list[str]:
    return [] if up_to_date else ["Some hands have yet to be counted."]


def _winnings(player: Json) -> list[object]:
    rate, interval = player["bb_per_100"], player["bb_per_100_interval"]
    return [
        "-" if rate is None else f"{rate:+.1f}",
        "-" if interval is None else "{:+.1f} to {:+.1f}".format(*interval),
        f"{player['expected_net']:+.1f}",
        player["all_ins"],
    ]


def _rate(player: Json, field: str) -> str:
    chances = player[f"{field}_chances"]
    return f"{player[field]:4.0%} of {chances}" if chances else "-"
