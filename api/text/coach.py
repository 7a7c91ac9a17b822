"""A recommendation and a review."""

from collections import Counter
from textwrap import wrap

from api.text.charts import LEGEND, move_chart, range_chart
from api.text.layout import WIDTH, Json, columns, paragraphs, percent
from api.text.tables import in_words
from holdem.hand.actions import BOARD_SIZES, Street

_METHODS = {
    "solved": "Solved for these ranges",
    "push_fold": "Solved as a game of push or fold",
    "best_reply": "The best reply to these styles",
}


def draw_recommendation(hint: Json) -> str:
    action = hint["action"]
    send = f"-d type={action['type']}" + (f" -d to={action['to']}" if action["to"] else "")
    charts = [
        range_chart(f"Assumed for {_seat(held).lower()}", held)
        for held in hint["ranges"]
        if held["seat"] != hint["seat"] and held["range"] != "any"
    ]
    return paragraphs(
        [
            wrap(hint["explanation"], WIDTH),
            [*options(hint), _method(hint)],
            [f"To play it: {send} -d turn={hint['turn']}"],
            *charts,
            [LEGEND] * bool(charts),
        ]
    )


def draw_spot(spot: Json) -> str:
    held = f" with {' '.join(spot['cards'])}" if spot["cards"] else ""
    board = f" on {' '.join(spot['board'])}" if spot["board"] else ""
    parts = [[f"{_seat(spot)} is to act{held}{board}. The pot is {spot['pot']:,}."]]
    if spot["grade"]:
        parts.append(wrap(f"{spot['grade'].upper()}. {spot['note']}", WIDTH))
    if spot["cards"]:
        parts += [wrap(spot["explanation"], WIDTH), [*options(spot), _method(spot)]]
    for move in spot["strategy"]:
        title = f"{move_name(move).capitalize()}: {percent(move['frequency'])} of the range"
        parts.append([title, *([] if move["type"] == "fold" else move_chart(move))])
    return paragraphs([*parts, [LEGEND]])


def draw_review(review: Json) -> str:
    if not (items := review["items"]):
        return "You had no decision to make in this hand.\n"
    position = items[0]["actions"][-1]["position"].replace("_", " ")
    lines, street = [], None
    for item in items:
        for action in item["actions"]:
            if action["street"] != street:
                street = action["street"]
                lines.append(_street(street, item["board"]))
            own = in_words(action).replace(f"{action['type']}s", action["type"])
            is_own = action["seat"] == item["seat"]
            lines.append(f"  You {own}" if is_own else f"  {_seat(action)} {in_words(action)}")
        lines += remarks(item)
    grades = Counter(item["grade"] for item in items)
    lost = sum(item["ev_loss"] for item in items)
    summary = ", ".join(f"{count} {grade}" for grade, count in grades.items())
    return paragraphs(
        [
            [f"You hold {' '.join(items[0]['cards'])}: seat {items[0]['seat']}, {position}"],
            lines,
            [f"Decisions: {summary}. Lost by them: {lost:.1f} big blinds."],
        ]
    )


def _street(street: Street, board: list[str]) -> str:
    shown = " ".join(board[: BOARD_SIZES[street]])
    return f"{street.title()}: {shown}".rstrip()


def remarks(item: Json) -> list[str]:
    loss = f", -{item['ev_loss']:.1f} bb" if item["ev_loss"] >= 0.05 else ""
    said = [item["note"]] * (item["played"] != item["action"]) + [item["explanation"]]
    lines = [f"{item['grade'].upper()}{loss} (turn {item['turn']}, pot {item['pot']})"]
    lines += [line for text in said for line in wrap(text, WIDTH - 6)]
    return [f"    | {line}" for line in lines]


def options(hint: Json) -> list[str]:
    rows = [
        [
            ">" if hint["action"].items() <= option.items() else " ",
            move_name(option),
            f"{option['frequency']:.0%}",
            f"{option['ev']:+.1f}",
        ]
        for option in hint["options"]
    ]
    return columns([[" ", "Option", "Played", "Chips"], *rows])


def _method(hint: Json) -> str:
    method = _METHODS[hint["method"]]
    return f"{method}. A difference under {hint['margin']:.1f} big blinds may be its own error."


def move_name(move: Json) -> str:
    words = {"bet": f"bet {move['to']}", "raise": f"raise to {move['to']}"}
    return words.get(move["type"], str(move["type"]))


def _seat(placed: Json) -> str:
    return f"Seat {placed['seat']} ({placed['position'].replace('_', ' ')})"
