"""When a tournament deals by itself, at tables with no person there to ask for a hand."""

from holdem.tournament.settings import LEVEL_HANDS
from holdem.tournament.state import TableInfo, Tournament

REENTRY_SECONDS = 60  # how long it waits for the last person out, before playing on without them


def attended_tables(tournament: Tournament) -> list[TableInfo]:
    """Those that deal at their people's pace. With no clocks, even absent people are waited for."""
    present = [info for info in tournament.tables if info.present]
    if present or tournament.settings.has_clocks:
        return present
    return [info for info in tournament.tables if info.people]


def hands_per_level(tournament: Tournament) -> int | None:
    """Few while no person's hands set the pace, or computer players could play on for days."""
    asked = tournament.settings.level_hands
    if tournament.status != "running" or any(n.players > 1 for n in attended_tables(tournament)):
        return asked
    return min(asked or LEVEL_HANDS, LEVEL_HANDS)


def needs_clocks(tournament: Tournament) -> bool:
    """Whether, without them, it could wait on someone who is at another table or gone for good."""
    tables, settings = tournament.tables, tournament.settings
    if len(tables) > 1 and sum(info.people for info in tables) > 1 and not settings.sandbox:
        return True
    if settings.has_clocks:
        return False
    still_in = [each for each in tournament.entrants if each.style is None and each.exit is None]
    return bool(still_in) and all(each.gone for each in still_in)


def awaits_reentry(tournament: Tournament) -> bool:
    if tournament.waited_for_reentry or not tournament.entry_open or attended_tables(tournament):
        return False
    return any(tournament.may_reenter(each) and not each.gone for each in tournament.entrants)


def next_to_deal(tournament: Tournament) -> TableInfo | None:
    """The table that is furthest behind, of those that should have played more by now."""
    if tournament.status != "running" or tournament.paused or awaits_reentry(tournament):
        return None
    # One such hand at a time, so that they end in the same order however long they take.
    if any(info.thinking and not info.present for info in tournament.tables):
        return None
    attended = {info.id for info in attended_tables(tournament)}
    free = [info for info in tournament.tables if info.orders and not info.orders.held]
    unattended = [info for info in free if info.id not in attended]
    lead = max((info.hands for info in free if info.id in attended), default=None)
    # Hand for hand every table owes one. And with no lead, anyone who is here waits on these.
    if lead is not None and not tournament.hand_for_hand:
        unattended = [info for info in unattended if info.hands < lead]
    return min(unattended, key=lambda info: info.hands, default=None)
