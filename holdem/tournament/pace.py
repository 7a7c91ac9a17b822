"""When the tournament itself deals: at a table where nobody is there to ask for a hand."""

from holdem.tournament.state import TableNote, Tournament

REENTRY_SECONDS = 60  # how long it waits for the last person out, before playing on without them


def is_deserted(tournament: Tournament) -> bool:
    """Every person is out, or absent. With no clocks, one who is absent is waited for."""
    if tournament.settings.has_clocks:
        return not any(note.present for note in tournament.tables)
    return not any(note.people for note in tournament.tables)


def waits_in_vain(tournament: Tournament) -> bool:
    """It has no clocks, and the only people who still have chips have gone for good."""
    if tournament.settings.has_clocks:
        return False
    still_in = [each for each in tournament.entrants if each.style is None and each.exit is None]
    return bool(still_in) and all(each.gone for each in still_in)


def awaits_reentry(tournament: Tournament) -> bool:
    if tournament.waited_for_reentry or not (tournament.entry_open and is_deserted(tournament)):
        return False
    return any(map(tournament.may_reenter, tournament.entrants))


def next_to_deal(tournament: Tournament) -> TableNote | None:
    """The table that is furthest behind, of those that should have played more by now."""
    if tournament.status != "running" or tournament.paused or awaits_reentry(tournament):
        return None
    # One such hand at a time, so that they end in the same order however long they take.
    if any(note.thinking and not note.present for note in tournament.tables):
        return None
    free = [note for note in tournament.tables if note.orders and not note.orders.held]
    unattended = [note for note in free if not note.present]
    leaders = [note for note in free if note.present]
    if not any(note.present for note in tournament.tables) and not is_deserted(tournament):
        leaders = [note for note in free if note.people]  # who are absent, and may still deal
        unattended = [note for note in free if not note.people]
    # Hand for hand every table owes one. And with no leader, anyone who is here waits on these.
    if leaders and not tournament.hand_for_hand:
        lead = max(note.hands for note in leaders)
        unattended = [note for note in unattended if note.hands < lead]
    return min(unattended, key=lambda note: note.hands, default=None)
