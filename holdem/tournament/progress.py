"""Eliminates players, raises the level and finishes the tournament, as hands end."""

from datetime import datetime

from holdem.table.timer import Wait
from holdem.tournament import events, pace, seating
from holdem.tournament.levels import level_at
from holdem.tournament.places import Places
from holdem.tournament.state import Exit, Tournament
from holdem.tournament.table import TournamentTable


def count_hand(tournament: Tournament, table: TournamentTable) -> None:
    assert table.hand is not None
    for player in table.hand.record.seats.values():
        entrant = tournament.by_id[player.player_id]
        entrant.stack = player.stack
        if not player.stack:
            entrant.exit = Exit(tournament.round, player.starting_stack)
            entrant.table_id = entrant.seat = None
            tournament.remaining -= 1
            tournament.just_out.append(entrant.player_id)
            table.seating.vacate(table.seating.at(player.seat), "out_of_chips")
    seating.update_info(tournament, table)
    info = tournament.info_of(table.id)
    info.hands += 1
    info.has_played = True
    tournament.hands = max(tournament.hands, info.hands)
    per_level = pace.hands_per_level(tournament)
    if per_level and tournament.hands - tournament.level_began >= per_level:
        next_level(tournament)
    waiting_on = [info for info in tournament.tables if info.players > 1 and not info.has_played]
    if not (tournament.hand_for_hand and waiting_on):
        _end_round(tournament)


def next_level(tournament: Tournament) -> None:
    tournament.level += 1
    tournament.level_began = tournament.hands
    announce_level(tournament)


def announce_level(tournament: Tournament) -> None:
    level = level_at(tournament.settings.levels, tournament.level)
    blinds = level.small_blind, level.big_blind, level.ante
    tournament.outbox.append(events.LevelStarted(tournament.level, *blinds))
    if tournament.level > tournament.settings.late_levels:
        _close_entry(tournament)


def review_bubble(tournament: Tournament) -> None:
    """One place from the money, nobody may gain by playing slowly."""
    on_bubble = tournament.remaining == len(tournament.prizes) + 1 and not tournament.entry_open
    hand_for_hand = on_bubble and tournament.tables_needed > 1
    if hand_for_hand != tournament.hand_for_hand:
        tournament.hand_for_hand = hand_for_hand
        tournament.outbox.append(events.HandForHandChanged(hand_for_hand))


def set_timers(tournament: Tournament, now: datetime) -> None:
    level = reentry = Wait()
    if tournament.status == "running":
        level = Wait(f"level {tournament.level}", tournament.settings.level_seconds)
        if pace.awaits_reentry(tournament):
            reentry = Wait(f"entry {tournament.entries + 1}", pace.REENTRY_SECONDS)
    tournament.level_timer.wait_for(level, tournament.paused, now)
    tournament.reentry_timer.wait_for(reentry, tournament.paused, now)


def _end_round(tournament: Tournament) -> None:
    tournament.round += 1
    for info in tournament.tables:
        info.has_played = False
    if tournament.remaining == 1:
        _close_entry(tournament)
    if tournament.just_out:
        _announce_exits(tournament)
    review_bubble(tournament)
    if tournament.remaining == 1:
        (winner,) = (entrant for entrant in tournament.entrants if entrant.exit is None)
        winner.table_id = winner.seat = None
        tournament.status, tournament.paused = "finished", False
        prize = tournament.prizes[0]
        tournament.outbox.append(events.TournamentFinished(winner.player_id, winner.name, prize))


def _announce_exits(tournament: Tournament) -> None:
    places, out = Places(tournament), set(tournament.just_out)
    for entrant in reversed(places.order):
        if entrant.player_id in out and (finish := places.of(entrant)):
            tournament.outbox.append(
                events.PlayerEliminated(entrant.player_id, entrant.name, *finish)
            )
    tournament.just_out = []


def _close_entry(tournament: Tournament) -> None:
    if tournament.entry_open:
        tournament.entry_open = False
        tournament.outbox.append(events.EntryClosed())
