"""The game's errors. A call that is refused changes nothing."""

from typing import ClassVar


class Refusal(Exception):
    """The base of every refusal: `code` is stable, and the message says what to do."""

    code: ClassVar[str]


class InvalidInput(Refusal, ValueError):
    code = "invalid_request"

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field

    def __reduce__(self) -> tuple[type, tuple[str, str]]:
        """So that it can be raised in one process, and caught in another."""
        return type(self), (self.field, str(self))


class NotFound(Refusal):
    code = "not_found"


class Forbidden(Refusal):
    code = "forbidden"


class TableClosed(Refusal):
    code = "table_closed"


class StaleTurn(Refusal):
    code = "stale_turn"


class HandComplete(Refusal):
    code = "hand_complete"


class HandInProgress(Refusal):
    code = "hand_in_progress"


class NotYourTurn(Refusal):
    code = "not_your_turn"


class NotEnoughPlayers(Refusal):
    code = "not_enough_players"


class TableFull(Refusal):
    code = "table_full"


class SeatTaken(Refusal):
    code = "seat_taken"


class AlreadySeated(Refusal):
    code = "already_seated"


class RebuyNotAllowed(Refusal):
    code = "rebuy_not_allowed"


class TablePaused(Refusal):
    code = "table_paused"


class PriceChanged(Refusal):
    code = "price_changed"


class TooLateToShow(Refusal):
    code = "too_late_to_show"


class ChatOff(Refusal):
    code = "chat_off"


class TableWaiting(Refusal):
    code = "table_waiting"


class NotACashTable(Refusal):
    code = "tournament_table"


class AlreadyEntered(Refusal):
    code = "already_entered"


class EntryClosed(Refusal):
    code = "entry_closed"


class TournamentFull(Refusal):
    code = "tournament_full"


class TournamentStarted(Refusal):
    code = "tournament_started"


class TournamentNotStarted(Refusal):
    code = "tournament_not_started"


class TournamentOver(Refusal):
    code = "tournament_over"


class SolverUnavailable(Refusal):
    code = "solver_unavailable"
