"""Entering a tournament, and withdrawing from it."""

from holdem import errors
from holdem.players import Player
from holdem.table.events import HostChanged
from holdem.tournament import events
from holdem.tournament.state import Entrant, Tournament


def require_may_enter(tournament: Tournament, player_id: str) -> None:
    before = tournament.by_id.get(player_id)
    if before and before.exit is None:
        raise errors.AlreadyEntered("You are in this tournament already.")
    if not tournament.entry_open:
        raise errors.EntryClosed("Entry to this tournament has closed.")
    if before and not tournament.may_reenter(before):
        raise errors.EntryClosed(
            f"You have had the {before.entries - 1} re-entries that it allows."
        )
    is_full = len(tournament.entrants) == tournament.settings.size
    if is_full and not before and not _who_gives_way(tournament):
        raise errors.TournamentFull(f"All of its {tournament.settings.size} places are taken.")


def add(tournament: Tournament, player: Player) -> Entrant:
    """A first entry, or a re-entry."""
    stack = tournament.settings.starting_stack
    if entrant := tournament.by_id.get(player.player_id):
        entrant.stack, entrant.exit = stack, None
        entrant.entries += 1
    else:
        if len(tournament.entrants) == tournament.settings.size and (
            bot := _who_gives_way(tournament)
        ):
            remove(tournament, bot)
        entrant = Entrant(player.player_id, player.name, player.style, stack)
        tournament.entrants.append(entrant)
        tournament.by_id[player.player_id] = entrant
    tournament.entries += 1
    tournament.remaining += 1
    tournament.outbox.append(
        events.PlayerEntered(entrant.player_id, entrant.name, entrant.style, entrant.entries)
    )
    return entrant


def remove(tournament: Tournament, entrant: Entrant) -> None:
    """Before the start. The earliest person to have entered succeeds a host."""
    tournament.entrants.remove(tournament.by_id.pop(entrant.player_id))
    tournament.entries -= 1
    tournament.remaining -= 1
    tournament.outbox.append(events.PlayerWithdrew(entrant.player_id))
    people = (each.player_id for each in tournament.entrants if each.kind == "human")
    if entrant.player_id == tournament.host_id and (heir := next(people, None)):
        tournament.host_id = heir
        tournament.outbox.append(HostChanged(heir))


def _who_gives_way(tournament: Tournament) -> Entrant | None:
    bots = (each for each in reversed(tournament.entrants) if each.kind == "bot")
    return next(bots, None) if tournament.status == "registering" else None
