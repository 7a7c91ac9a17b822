"""Who may pause a game or remove a player. Cash tables and tournaments have the same rules."""

from datetime import datetime
from typing import Protocol

from holdem.errors import Forbidden
from holdem.table.timer import Timer


class Hosted(Protocol):
    host_id: str
    admin_id: str | None  # a club's admin who gives the command in hand. `publish` clears it


def has_host_rights(game: Hosted, player_id: str) -> bool:
    """Whether a player has the host's controls."""
    return player_id in (game.host_id, game.admin_id)


def require_host(game: Hosted, player_id: str, what: str) -> None:
    if not has_host_rights(game, player_id):
        raise Forbidden(f"Only the host may {what}.")


def require_host_not_admin(game: Hosted, player_id: str, what: str) -> None:
    """For commands that a club's admin may not give, such as any that reveals a sandbox's cards."""
    if player_id != game.host_id:
        raise Forbidden(f"Only the host, and not a club's admin, may {what}.")


def require_right_to_resume(timer: Timer, now: datetime, is_host: bool, is_playing: bool) -> None:
    free_at = timer.anyone_resumes_at
    if not (is_host or (is_playing and free_at and now >= free_at)):
        raise Forbidden("Only the host may resume or, after 15 minutes, anyone who is playing.")


def require_right_to_remove(is_own: bool, is_host: bool, is_stalled: bool, ban: bool) -> None:
    """`is_stalled` says that the player to be removed is holding up the one who asks."""
    if ban and (is_own or not is_host):
        raise Forbidden("Only the host may ban, and only another player.")
    if not (is_own or is_host or is_stalled):
        raise Forbidden(
            "Only the host may remove another player, unless they stall a hand that has no clock: "
            "a host for a minute, or anyone else for five."
        )
