"""A tournament as one viewer may see it. Its only secrets are its invite and its seed."""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from holdem.players import Player
from holdem.tournament import pace
from holdem.tournament.levels import level_at
from holdem.tournament.places import Places
from holdem.tournament.settings import TournamentSettings
from holdem.tournament.state import Entrant, Status, Tournament

LEADERS = 10  # enough for any final table


class LevelView(Struct, frozen=True):
    number: int
    small_blind: int
    big_blind: int
    ante: int
    ends_at: datetime | None = None
    hands_left: int | None = None


class Standing(Player):
    display_name: str
    stack: int
    table_id: str | None
    seat: int | None
    entries: int
    place: int | None
    prize: int | None


class OwnEntry(Standing):
    can_reenter: bool
    stream_url: str | None = None  # for the service to fill in


class TournamentView(Struct, frozen=True, kw_only=True):
    id: str
    status: Status
    counted: bool
    created_at: datetime | None
    ended_at: datetime | None
    paused: bool
    anyone_resumes_at: datetime | None
    settings: TournamentSettings
    host_id: str
    invite: str | None
    last_event_id: int
    entry_open: bool
    entrants: int
    entries: int
    remaining: int
    prize_pool: int
    prizes: list[int]
    hand_for_hand: bool
    table_ids: list[str]
    broken_table_ids: list[str]
    level: LevelView
    next_level: LevelView
    leaders: list[Standing]
    you: OwnEntry | None


def view_tournament(tournament: Tournament, viewer: str | None) -> TournamentView:
    settings, places = tournament.settings, Places(tournament)
    play = tournament.host_id in tournament.by_id
    seed = settings.seed if viewer == tournament.host_id else None
    following = tournament.level + 1
    return TournamentView(
        id=tournament.id,
        status=tournament.status,
        counted=tournament.counts_for_club() and tournament.status != "cancelled",
        created_at=tournament.created_at,
        ended_at=tournament.ended_at,
        paused=tournament.paused,
        anyone_resumes_at=tournament.level_timer.anyone_resumes_at,
        settings=replace(settings, seed=seed, play=play, payouts=tournament.percentages),
        host_id=tournament.host_id,
        invite=invite_for(tournament, viewer),
        last_event_id=tournament.last_event_id,
        entry_open=tournament.entry_open,
        entrants=len(tournament.entrants),
        entries=tournament.entries,
        remaining=tournament.remaining,
        prize_pool=tournament.prize_pool,
        prizes=tournament.prizes,
        hand_for_hand=tournament.hand_for_hand,
        table_ids=[info.id for info in tournament.tables],
        broken_table_ids=tournament.broken_table_ids.copy(),
        level=_level(tournament),
        next_level=LevelView(following, *astuple(level_at(settings.levels, following))),
        leaders=[standing(entrant, places) for entrant in places.order[:LEADERS]],
        you=own_entry(tournament, viewer, places),
    )


def standing(entrant: Entrant, places: Places) -> Standing:
    place, prize = places.of(entrant) or (None, None)
    who = entrant.player_id, entrant.name, entrant.style, places.display_names[entrant.player_id]
    return Standing(
        *who, entrant.stack, entrant.table_id, entrant.seat, entrant.entries, place, prize
    )


def invite_for(tournament: Tournament, viewer: str | None) -> str | None:
    is_welcome = tournament.has_member(viewer) and viewer not in tournament.banned
    return tournament.invite if is_welcome else None


def own_entry(tournament: Tournament, viewer: str | None, places: Places) -> OwnEntry | None:
    if not (own := tournament.by_id.get(viewer or "")):
        return None
    return OwnEntry(**asdict(standing(own, places)), can_reenter=tournament.may_reenter(own))


def _level(tournament: Tournament) -> LevelView:
    per_level = pace.hands_per_level(tournament) if tournament.settings.level_hands else None
    played = tournament.hands - tournament.level_began
    level = level_at(tournament.settings.levels, tournament.level)
    hands_left = None if per_level is None else max(per_level - played, 1)
    blinds = level.small_blind, level.big_blind, level.ante
    return LevelView(tournament.level, *blinds, tournament.level_timer.due, hands_left)
