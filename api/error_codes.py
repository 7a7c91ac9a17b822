"""Every error's code, with its status and what it means."""

from typing import Any, NamedTuple

MEDIA_TYPE = "application/problem+json"


class ErrorCode(NamedTuple):
    status: int
    title: str
    explanation: str


# fmt: off
ERROR_CODES = {
    "malformed_request": ErrorCode(400, "Malformed request",
        "The request is not valid HTTP, or its URL or headers are too long."),
    "malformed_body": ErrorCode(400, "Malformed body",
        "The body can't be read as a JSON object or as form fields. `detail` names the cause."),
    "unauthenticated": ErrorCode(401, "Unauthenticated",
        "The token or stream key is missing, unknown, replaced or revoked, or its player is "
        "banned. POST /v1/players gives a token."),
    "signup_closed": ErrorCode(403, "Sign-up closed",
        "This server takes no new players. Its operator can give you a token."),
    "wrong_signup_code": ErrorCode(403, "Wrong sign-up code",
        "This server takes a new player only with its `code`. Ask its operator for it."),
    "wrong_pairing_code": ErrorCode(403, "Wrong pairing code",
        "A pairing code works once, for five minutes. POST /v1/me/pairings gives another."),
    "forbidden": ErrorCode(403, "Forbidden",
        "Only the host, an admin or the player concerned may do this, or it is not allowed yet."),
    "not_found": ErrorCode(404, "Not found",
        "There is no such route, table, seat, hand, tournament or club, or it is private."),
    "method_not_allowed": ErrorCode(405, "Method not allowed",
        "The route has no such method. The `Allow` header lists those that it has."),
    "not_your_turn": ErrorCode(409, "Not your turn",
        "It is another seat's turn. Act when `legal_actions` is not empty."),
    "stale_turn": ErrorCode(409, "Stale turn",
        "The game has moved past the `turn`, `street` or `number` sent. Read the table again."),
    "illegal_action": ErrorCode(409, "Illegal action",
        "That action is not open to you now. `legal_actions` lists those that are."),
    "amount_out_of_range": ErrorCode(409, "Amount out of range",
        "The bet or raise is not between the `min` and `max` in `legal_actions`."),
    "hand_in_progress": ErrorCode(409, "Hand in progress",
        "This can only be done between hands. Finish the hand first."),
    "hand_complete": ErrorCode(409, "Hand complete",
        "That hand is over. Deal the next one, or act in the current one."),
    "not_enough_players": ErrorCode(409, "Not enough players",
        "A deal needs two players who have chips and are not sitting out, one of them a person."),
    "table_full": ErrorCode(409, "Table full",
        "No seat is free. Where computer players give way, they do so only between hands."),
    "seat_taken": ErrorCode(409, "Seat taken",
        "Someone has that seat. Leave `seat` out to get the lowest free one."),
    "already_seated": ErrorCode(409, "Already seated",
        "You have a seat at this table, and a player has only one."),
    "rebuy_not_allowed": ErrorCode(409, "Rebuy not allowed",
        "The table has no `rebuys`, or you have too many chips for this one."),
    "too_many_tables": ErrorCode(409, "Too many tables",
        "You have as many open tables and tournaments as one player may. Leave or end one."),
    "too_many_tokens": ErrorCode(409, "Too many tokens",
        "You have as many tokens as one player may. Revoke one."),
    "already_member": ErrorCode(409, "Already a member",
        "You are in this club."),
    "club_limit": ErrorCode(409, "Club limit",
        "The club has as many members or seasons as it may, or you are in as many clubs."),
    "import_limit": ErrorCode(409, "Import limit",
        "You have as many imports, or imported hands, as one player may. Delete an import."),
    "no_mistakes": ErrorCode(409, "No mistakes",
        "No review has found a mistake of yours to drill. GET /v1/me/leaks starts the reviews."),
    "table_paused": ErrorCode(409, "Table paused",
        "Nothing is dealt during a pause. The host may resume, or anyone seated after 15 minutes."),
    "price_changed": ErrorCode(409, "Price changed",
        "The price of a call is no longer the one that you saw. Read the hand again."),
    "too_late_to_show": ErrorCode(409, "Too late to show",
        "Cards can be shown from the end of their hand until the end of the next."),
    "chat_off": ErrorCode(409, "Chat off",
        "The table has `chat` off. Its host can turn it on."),
    "table_waiting": ErrorCode(409, "Table waiting",
        "The table is waiting for its tournament. Deal when `you.can_deal`. You may be moved."),
    "tournament_table": ErrorCode(409, "Tournament table",
        "Only a cash table allows this. A tournament controls its tables' seats and settings."),
    "already_entered": ErrorCode(409, "Already entered",
        "You are in this tournament, and can enter again only once you are out."),
    "entry_closed": ErrorCode(409, "Entry closed",
        "Late registration is over, or you have used your `reentries`."),
    "tournament_full": ErrorCode(409, "Tournament full",
        "It has `size` players, and none of them is a computer player who could give way."),
    "tournament_started": ErrorCode(409, "Tournament started",
        "It has started already."),
    "tournament_not_started": ErrorCode(409, "Tournament not started",
        "It is still registering. Its host may start it."),
    "tournament_over": ErrorCode(409, "Tournament over",
        "A tournament that has finished or been cancelled can only be read."),
    "table_closed": ErrorCode(409, "Table closed",
        "A closed table can be read but not played. Its `closed_reason` says why it closed."),
    "body_too_large": ErrorCode(413, "Body too large",
        "The body is larger than any real request needs."),
    "unsupported_media_type": ErrorCode(415, "Unsupported media type",
        "Send JSON or form fields, uncompressed."),
    "invalid_request": ErrorCode(422, "Invalid request",
        "A field, parameter or header has a value that it can't have. `errors` names each one."),
    "idempotency_key_reused": ErrorCode(422, "Idempotency key reused",
        "You used this Idempotency-Key for a different request. Make a new key for each request."),
    "rate_limited": ErrorCode(429, "Rate limited",
        "Too many requests, or too many waiting or open at once. Wait for `Retry-After` seconds."),
    "internal_error": ErrorCode(500, "Internal error",
        "The service failed. The outcome is unknown: retry with the same Idempotency-Key."),
    "solver_unavailable": ErrorCode(501, "Solver unavailable",
        "The solver and the coach need numba, which this server lacks. A retry won't help."),
    "unavailable": ErrorCode(503, "Unavailable",
        "The database is unreachable, or the server is too busy. Wait for `Retry-After` seconds, "
        "and retry with the same Idempotency-Key."),
}
# fmt: on


def describe(code: str, detail: str, root: str = "") -> dict[str, Any]:
    """As an RFC 9457 problem."""
    status, title, _ = ERROR_CODES[code]
    kind = f"{root}/problems/{code}"
    return {"type": kind, "title": title, "status": status, "detail": detail, "code": code}
