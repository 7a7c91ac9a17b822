"""Entering a tournament, and withdrawing from it."""

from holdem import errors
from holdem.players import Player, field_of_bots, namesake_number
from holdem.tournament import events
from holdem.tournament.settings import TournamentSettings
from holdem.tournament.state import Entrant, Tournament


def require_may_enter(tournament: Tournament, player_id: str) -> None:
    if player_id in tournament.banned:
        raise errors.Forbidden("You have been banned from this tournament.")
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
        if entrant.kind == "human":  # computer players' names differ already
            entrant.namesake = namesake_number(entrant.name, tournament.entrants)
        tournament.entrants.append(entrant)
        tournament.by_id[player.player_id] = entrant
    tournament.entries += 1
    tournament.remaining += 1
    tournament.outbox.append(
        events.PlayerEntered(entrant.player_id, entrant.name, entrant.style, entrant.entries)
    )
    return entrant


def remove(tournament: Tournament, entrant: Entrant) -> None:
    """Before the start."""
    tournament.entrants.remove(tournament.by_id.pop(entrant.player_id))
    tournament.entries -= 1
    tournament.remaining -= 1
    tournament.outbox.append(events.PlayerWithdrew(entrant.player_id))


def fit_field(tournament: Tournament, settings: TournamentSettings, host: Player) -> None:
    """Adopt settings before the start, and enter or remove the host and computer players to fit."""
    own = tournament.by_id.get(host.player_id)
    guests = sum(each.kind == "human" and each is not own for each in tournament.entrants)
    room = settings.size - guests - settings.play
    if room < 0:
        raise errors.InvalidInput("size", f"Its people need {guests + settings.play} places.")
    if guests and settings.sandbox and not tournament.settings.sandbox:
        raise errors.InvalidInput(
            "sandbox", "Others have entered, and in a sandbox the host can know their cards."
        )
    is_redrawn = not tournament.draws or settings.bot_styles != tournament.settings.bot_styles
    tournament.settings = settings
    bots = [each for each in tournament.entrants if each.kind == "bot"]
    for bot in bots if is_redrawn else bots[room:]:
        remove(tournament, bot)
    if own and not settings.play:
        remove(tournament, own)
    elif settings.play and not own:
        add(tournament, host)
    for new in field_of_bots(settings.bot_styles[:room], tournament.draw()) if is_redrawn else ():
        add(tournament, new)
    for entrant in tournament.entrants:
        entrant.stack = settings.starting_stack


def _who_gives_way(tournament: Tournament) -> Entrant | None:
    bots = (each for each in reversed(tournament.entrants) if each.kind == "bot")
    return next(bots, None) if tournament.status == "registering" else None
