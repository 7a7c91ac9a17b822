"""What the coach is told of a stored hand, and when it may be asked."""

from collections.abc import Iterator
from functools import partial

from api.errors import Damaged
from api.store import event_log, tournaments
from api.store.database import Database
from api.store.snapshots import SavedTable
from holdem import HandView
from holdem.bots.prizes import Prizes
from holdem.coach import questions, turns
from holdem.coach.answers import Recommendation, Verdict
from holdem.errors import Forbidden, HandComplete, HandInProgress, NotFound, NotYourTurn
from holdem.table.dealer import Dealer
from holdem.table.events import Event
from holdem.tournament.state import Tournament


def recommendation(
    database: Database, saved: SavedTable, hand: HandView, turn: int | None
) -> partial[Recommendation]:
    """The work, for a turn of the viewer's: the present one by default."""
    player_id, tournament = _pupil(hand), _tournament(database, saved.table)
    if hand.status == "in_progress":
        _require_fair_play(saved.table, tournament, hand, player_id)
    if turn is not None and turn > hand.turn:
        raise NotFound(f"Hand {hand.number} has turns 0 to {hand.turn}, and no turn {turn}.")
    then = hand
    if turn is not None and turn < hand.turn:
        then = turns.view_at(_events(database, saved, hand), player_id, turn)
    if not then.legal_actions:
        own = ", ".join(str(action.turn) for action in turns.decisions(hand)[:20])
        others = f"Yours so far are `turn` {own}." if own else "You have had no turn in it."
        if then.status == "complete":
            raise HandComplete(f"Hand {hand.number} is over, so name a turn. {others}")
        raise NotYourTurn(f"Turn {then.turn} of this hand is seat {then.to_act}'s. {others}")
    return partial(questions.recommend, then, _prizes(tournament, hand))


def review(database: Database, saved: SavedTable, hand: HandView) -> Iterator[partial[Verdict]]:
    """The work, a decision at a time."""
    player_id = _pupil(hand)
    if hand.status != "complete":
        raise HandInProgress(f"Hand {hand.number} is not over. Its review has to wait until it is.")
    events, prizes = (
        _events(database, saved, hand),
        _prizes(_tournament(database, saved.table), hand),
    )
    return (
        partial(questions.review, turns.view_at(events, player_id, action.turn), action, prizes)
        for action in turns.decisions(hand)
    )


def _pupil(hand: HandView) -> str:
    if hand.you is None:
        raise Forbidden(f"You were not dealt into hand {hand.number}, so it has no coach for you.")
    return hand.seat(hand.you.seat).player_id


def _require_fair_play(
    table: Dealer, tournament: Tournament | None, hand: HandView, player_id: str
) -> None:
    """By the rules of this hand, so that a host can't switch the coach on just to have a look."""
    if table.rules.live_coach or table.rules.sandbox:
        return
    people = {seat.player_id for seat in hand.seats if seat.kind == "human"}
    if tournament:  # those at its other tables play for the same prizes
        people |= {e.player_id for e in tournament.entrants if e.kind == "human" and not e.exit}
    if people - {player_id}:
        raise Forbidden(
            f"You are playing against other people, so the coach waits until hand {hand.number} "
            "is complete. For hints in play, the host sets `live_coach`."
        )


def _prizes(tournament: Tournament | None, hand: HandView) -> Prizes | None:
    """From the hand's own stacks and from what can no longer change, so a review never does.

    While entry is open the prizes are not known, and chips count. Players at other tables are
    taken to have this table's average stack.
    """
    if tournament is None or (hand.level or 1) <= tournament.settings.late_levels:
        return None
    chips = tournament.entries * tournament.settings.starting_stack
    seats, here = len(hand.seats), sum(seat.starting_stack for seat in hand.seats)
    elsewhere = max(round((chips - here) * seats / here), 1) if chips > here else 0
    remaining = min(seats + elsewhere, len(tournament.entrants))
    payouts = tuple(tournament.percentages[:remaining])
    return Prizes(payouts, remaining, chips, None if elsewhere else ())


def _events(database: Database, saved: SavedTable, hand: HandView) -> list[Event]:
    with database.read() as connection:
        return event_log.hands(connection, saved, hand.number, hand.number)[0]


def _tournament(database: Database, table: Dealer) -> Tournament | None:
    if (tournament_id := table.belongs_to()) is None:
        return None
    with database.read() as connection:
        if not (saved := tournaments.load(connection, tournament_id)):
            raise Damaged(f"The tournament of table {table.id} is gone.")
    return saved.tournament
