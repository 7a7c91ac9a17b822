"""Turns a stored hand into jobs for the coach, and refuses hints that would be unfair."""

from collections.abc import Callable, Iterator

from api.errors import CorruptData
from api.jobs.pool import job
from api.store import tournaments
from api.store.database import Database
from holdem import HandView, solver
from holdem.bots.prizes import Prizes
from holdem.coach.answers import Against, Recommendation, Verdict
from holdem.errors import Forbidden, HandComplete, HandInProgress, NotFound, NotYourTurn
from holdem.hand.replay import views
from holdem.table.dealer import Dealer
from holdem.tournament.state import Tournament


def recommendation(
    database: Database, table: Dealer, hand: HandView, turn: int | None, against: Against | None
) -> Callable[[], Recommendation]:
    """The job that recommends a move at one of the viewer's turns: by default, the current one."""
    solver.require()
    player_id, tournament = _viewer_id(hand), _tournament(database, table)
    if hand.status == "in_progress":
        _require_fair_play(table, tournament, hand, player_id)
    if turn is not None and turn > hand.turn:
        raise NotFound(f"Hand {hand.number} has turns 0 to {hand.turn}, and no turn {turn}.")
    then = next((view for view, _ in views(hand) if view.turn == turn), hand)
    if not then.legal_actions:
        own = ", ".join([str(view.turn) for view, _ in views(hand) if view.legal_actions][:20])
        others = f"Yours so far are `turn` {own}." if own else "You have had no turn in it."
        if then.status == "complete":
            raise HandComplete(f"Hand {hand.number} is over, so name a turn. {others}")
        raise NotYourTurn(f"Turn {then.turn} of this hand is seat {then.to_act}'s. {others}")
    return job("holdem.coach.decisions:recommend", then, _prizes(tournament, hand), against)


def review(
    database: Database, table: Dealer | None, hand: HandView, against: Against | None
) -> Iterator[Callable[[], Verdict]]:
    """A job for each of the viewer's decisions."""
    solver.require()
    _viewer_id(hand)
    if hand.status != "complete":
        raise HandInProgress(f"Hand {hand.number} is not over. Its review has to wait until it is.")
    prizes = prizes_at(database, table, hand)
    return (
        job("holdem.coach.decisions:review", view, action, prizes, against)
        for view, action in views(hand)
        if view.legal_actions
    )


def prizes_at(database: Database, table: Dealer | None, hand: HandView) -> Prizes | None:
    """An imported hand has no table, and its file gives no prizes."""
    return _prizes(_tournament(database, table), hand) if table else None


def _viewer_id(hand: HandView) -> str:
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


def _tournament(database: Database, table: Dealer) -> Tournament | None:
    if (tournament_id := table.belongs_to()) is None:
        return None
    with database.read() as connection:
        if not (saved := tournaments.load(connection, tournament_id)):
            raise CorruptData(f"The tournament of table {table.id} is gone.")
    return saved.tournament
