"""A table, and a hand."""

from api.text.layout import Json, columns, paragraphs
from holdem.hand.actions import BOARD_SIZES

COUNTED = "It counts for its club's standings."

_STRUCTURES = {"no_limit": "No-Limit", "pot_limit": "Pot-Limit", "fixed_limit": "Limit"}
_MARKS = {"button": "BTN", "small_blind": "SB", "big_blind": "BB"}
_POSTS = {
    "ante": "the ante for the table",
    "small_blind": "the small blind",
    "big_blind": "the big blind",
    "straddle": "a straddle",
    "missed_big_blind": "a missed big blind",
    "missed_small_blind": "a missed small blind",
}


def draw_table(table: Json) -> str:
    hand = table["hand"] and _with_display_names(table["hand"], table["seats"])
    own = table["you"]["seat"] if table["you"] else None
    parts = [[f"{table['settings']['name']}: {table['stakes']}, table {table['id']}"]]
    parts[0] += [COUNTED] * table["counted"]
    playing = hand is not None and hand["status"] == "in_progress"
    if hand:
        parts += _hand(hand)
    dealt_in = {seat["player_id"] for seat in hand["seats"]} if playing else set()
    if others := [seat for seat in table["seats"] if seat["player_id"] not in dealt_in]:
        rows = [[*_player(seat, own), seat["stack"], _standing(seat)] for seat in others]
        parts.append(["Not in this hand:" if playing else "Seats:", *columns(rows)])
    if table["closed_reason"]:
        parts.append([f"The table is closed: {table['closed_reason'].replace('_', ' ')}."])
    else:
        parts += [_notices(table), _turn(hand) if playing else _between_hands(table)]
    return paragraphs(parts)


def _with_display_names(hand: Json, seated: list[Json]) -> Json:
    """A hand keeps the names that it was dealt with, unless two are alike."""
    names = {s["player_id"]: s["display_name"] for s in seated if s["display_name"] != s["name"]}
    seats = [seat | {"name": names.get(seat["player_id"], seat["name"])} for seat in hand["seats"]]
    return hand | {"seats": seats}


def _standing(seat: Json) -> str:
    notes = ["sitting out"] * seat["sitting_out"] + [f"owes {seat['owes']}"] * bool(seat["owes"])
    return ", ".join(notes)


def _notices(table: Json) -> list[str]:
    notices = ["The table closes after this hand."] * table["closing"]
    if until := table["anyone_resumes_at"]:
        notices.append(f"Paused. From {until:%H:%M:%S} UTC anyone seated may resume.")
    return notices


def draw_hand(hand: Json) -> str:
    if hand["status"] == "in_progress":
        return paragraphs([*_hand(hand), _turn(hand)])
    ending = "The hand is over."
    if hand["you"] and hand["table_id"]:
        has_chips = _seat(hand, hand["you"]["seat"])["stack"]
        ending += f" {_how_to_deal(hand['table_id'])}" if has_chips else " You are out of chips."
    return paragraphs([*_hand(hand), [ending]])


def _hand(hand: Json) -> list[list[str]]:
    own = hand["you"]["seat"] if hand["you"] else None
    payer = "big blind " if hand["ante_by"] == "big_blind" else ""
    ante = f", {payer}ante {hand['ante']}" if hand["ante"] else ""
    structure = _STRUCTURES[hand["structure"]]
    level = f", level {hand['level']}" if hand["level"] else ""
    heading = f"Hand {hand['number']}: {structure}{level}, blinds {hand['small_blind']}/"
    heading += f"{hand['big_blind']}{ante}"
    rows = [
        [
            ">" if seat["seat"] == hand["to_act"] else " ",
            *_player(seat, own),
            _MARKS.get(seat["position"], ""),
            seat["stack"],
            " ".join(seat["cards"] or seat["shown"]),
            _in_front(hand, seat),
            {"folded": "folded", "all_in": "all-in"}.get(seat["status"], ""),
        ]
        for seat in hand["seats"]
    ]
    return [[heading], columns(rows), _story(hand), _middle(hand)]


def _in_front(hand: Json, seat: Json) -> str:
    """The chips in front of a seat, named for how they got there."""
    if not seat["bet"]:
        return ""
    for action in reversed(hand["actions"]):
        is_theirs = action["seat"] == seat["seat"] and action["street"] == hand["street"]
        if is_theirs and action["amount"]:
            return in_words({**action, "amount": seat["bet"], "all_in": False})
    posts = [post for post in hand["posts"] if post["seat"] == seat["seat"] and not post["dead"]]
    return f"{posts[-1]['kind'].replace('_', ' ')} {seat['bet']}"


def _seat(hand: Json, number: int) -> Json:
    seats: list[Json] = hand["seats"]
    return next(seat for seat in seats if seat["seat"] == number)


def _player(seat: Json, own: int | None) -> list[object]:
    return [
        seat["seat"],
        seat.get("display_name") or seat["name"],
        "(you)" if seat["seat"] == own else seat["label"] or "",
    ]


def _middle(hand: Json) -> list[str]:
    pot = str(hand["pot"])
    if len(hand["pots"]) > 1:
        main, *sides = (str(each["amount"]) for each in hand["pots"])
        pot += f" (main {main}, side {', '.join(sides)})"
    lines = [f"Board  {' '.join(hand['board']) or '-'}", f"Pot    {pot}"]
    if hand["second_board"]:
        lines.insert(1, f"Again  {' '.join(hand['second_board'])}")
    if you := hand["you"]:
        cards = _seat(hand, you["seat"])["cards"]
        made = f": {best(you['best_hand'])}" if you["best_hand"] else ""
        lines.append(f"You    {' '.join(cards or '-')}{made}")
    return lines


def _story(hand: Json) -> list[str]:
    """What has happened, street by street."""
    names = {seat["seat"]: seat["name"] for seat in hand["seats"]}
    lines = [
        f"  {names[post['seat']]} posts {_POSTS[post['kind']]}, {post['amount']}{_all_in(post)}"
        for post in hand["posts"]
        if post["kind"] != "ante" or post["dead"]
    ]
    for street, size in BOARD_SIZES.items():
        if 0 < size <= len(hand["board"]):
            lines.append(f"{street.title()}: {' '.join(hand['board'][:size])}")
        taken = [action for action in hand["actions"] if action["street"] == street]
        lines += [f"  {names[action['seat']]} {in_words(action)}" for action in taken]
    if hand["second_board"]:
        lines.append(f"Second board: {' '.join(hand['second_board'])}")
    return ["Preflop:", *lines, *(_result(hand, names) if hand["result"] else ())]


def in_words(action: Json) -> str:
    how_much = {
        "call": f" {action['amount']}",
        "bet": f" {action['to']}",
        "raise": f" to {action['to']}",
    }
    return f"{action['type']}s{how_much.get(action['type'], '')}{_all_in(action)}"


def _result(hand: Json, names: dict[int, str]) -> list[str]:
    result, lines = hand["result"], []
    if returned := result["returned"]:
        lines.append(f"{names[returned['seat']]} takes back {returned['amount']}, uncalled")
    for shown in result["showdown"]:
        made = [best(each) for each in (shown["best_hand"], shown["second_best_hand"]) if each]
        lines.append(f"{names[shown['seat']]} shows {' '.join(shown['cards'])}: {'; '.join(made)}")
    lines += [f"{names[seat]} mucks" for seat in result["mucked"]]
    for pot in result["pots"]:
        source = _source(hand, pot)
        lines += [f"{names[won['seat']]} wins {won['amount']}{source}" for won in pot["winners"]]
    lines += [
        f"{s['name']} chose to show {' '.join(s['shown'])}" for s in hand["seats"] if s["shown"]
    ]
    return ["Result:", *(f"  {line}" for line in lines)]


def _source(hand: Json, pot: Json) -> str:
    """Which pot, and on which board, where there is more than one."""
    index = [each["seats"] for each in hand["pots"]].index(pot["seats"])
    which = f" from side pot {index}" if index else " from the main pot"
    board = f" on the {('first', 'second')[pot['board'] - 1]} board"
    return (which if len(hand["pots"]) > 1 else "") + (board if hand["second_board"] else "")


def _turn(hand: Json) -> list[str]:
    until = f", until {hand['deadline']:%H:%M:%S} UTC" if hand["deadline"] else ""
    if hand["bank_starts_at"] and hand["bank_starts_at"] < hand["deadline"]:
        until += f" (time bank from {hand['bank_starts_at']:%H:%M:%S})"
    if not hand["legal_actions"]:
        return [f"Waiting for {_seat(hand, hand['to_act'])['name']}{until}.", *_intents(hand)]
    rows = [row for legal in hand["legal_actions"] for row in _choices(legal)]
    return [f"Your turn{until}:", *columns([[" ", *row] for row in rows])]


def _intents(hand: Json) -> list[str]:
    if not hand["you"] or not hand["you"]["intents"]:
        return []
    rows = [
        [
            "*" if intent == hand["you"]["intent"] else " ",
            f"-d type={intent['type']}"
            + (f" -d amount={intent['amount']}" if intent["amount"] else ""),
        ]
        for intent in hand["you"]["intents"]
    ]
    path = f"/v1/tables/{hand['table_id']}/hands/{hand['number']}/intent"
    return [f"To act when your turn comes: PUT {path}", *columns(rows)]


def _choices(legal: Json) -> list[list[str]]:
    kind = legal["type"]
    send = f"-d type={kind}"
    if kind == "call":
        return [[f"call {legal['amount']}{_all_in(legal)}", send]]
    if "min" not in legal:
        return [[kind, send]]
    verb = "raise to" if kind == "raise" else kind
    if legal["min"] == legal["max"]:
        return [[f"{verb} {legal['min']}", send]]
    rows = [[f"{verb} {legal['min']}..{legal['max']}", f"{send} -d to={legal['min']}"]]
    presets = {size: to for size, to in legal["presets"].items() if to is not None}
    return rows + [[f"{verb} {to}", f"{send} -d size={size}"] for size, to in presets.items()]


def _between_hands(table: Json) -> list[str]:
    you, deals_at = table["you"], table["next_hand"]["deals_at"]
    lines = [f"The next hand is dealt at {deals_at:%H:%M:%S} UTC."] if deals_at else []
    if table["waiting"]:
        return ["The tournament is holding this table."]
    if not you and table["tournament_id"]:
        return [*lines, f"To follow it: GET /v1/tournaments/{table['tournament_id']}"]
    if not you:
        return [*lines, f"To join: POST /v1/tables/{table['id']}/seats"]
    if not table["paused"]:
        lines.append(_how_to_deal(table["id"]) if you["can_deal"] else "Waiting for players.")
    if you["max_rebuy"]:
        amount = "" if you["can_rebuy"] else f" -d amount={you['max_rebuy']}"
        lines.append(f"To rebuy: POST /v1/tables/{table['id']}/seats/{you['seat']}/rebuys{amount}")
    return lines


def _how_to_deal(table_id: str) -> str:
    return f"To deal: POST /v1/tables/{table_id}/hands"


def best(best_hand: Json) -> str:
    return f"{best_hand['description']} ({' '.join(best_hand['cards'])})"


def _all_in(move: Json) -> str:
    return ", all-in" if move["all_in"] else ""
