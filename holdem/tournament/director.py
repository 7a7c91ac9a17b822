"""The commands of a tournament. Each succeeds whole, or raises a `Refusal` or `Busy`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from msgspec.structs import asdict

from holdem import errors
from holdem.events import number_events
from holdem.players import Player, namesake_number
from holdem.randomness import new_id
from holdem.table import clocks, hosting
from holdem.table.autoplay import play_bots
from holdem.table.events import HostChanged
from holdem.table.settings import differences
from holdem.tournament import entries, events, orders, pace, progress, seating
from holdem.tournament.settings import TournamentOptions, TournamentSettings
from holdem.tournament.state import Entrant, Tournament
from holdem.tournament.table import Busy, TableStore, TournamentTable

# The tables that get new orders in one go, so that no command holds a server up for a whole field.
# `tick` gets to the rest.
TABLES_PER_TICK = 5


def create(player_id: str, name: str, options: TournamentOptions, now: datetime) -> Tournament:
    """With its host and its computer players entered. `Director.settle` starts it if it is full."""
    _require_future(options.starts_at, now)
    settings = TournamentSettings.of(options)
    tournament = Tournament(id=new_id(), settings=settings, host_id=player_id, invite=new_id())
    entries.fit_field(tournament, settings, Player(player_id, name, None))
    return tournament


def due(tournament: Tournament, now: datetime) -> datetime | None:
    """When a tournament that has started next needs a `tick`."""
    if tournament.unsettled or pace.next_to_deal(tournament):
        return now
    return min(
        filter(None, (tournament.level_timer.due, tournament.reentry_timer.due)), default=None
    )


def publish(tournament: Tournament, now: datetime) -> list[events.TournamentEvent]:
    """Set the timers, and return the events since the last call, with their ids and time."""
    progress.set_timers(tournament, now)
    tournament.admin_id = None
    if tournament.is_over and not tournament.ended_at:
        tournament.ended_at = now
    published, tournament.outbox = tournament.outbox, []
    tournament.last_event_id = number_events(published, tournament.last_event_id, now)
    return published


@dataclass
class Director:
    tournament: Tournament
    store: TableStore
    play: Callable[[TournamentTable], None] = play_bots  # it may stop at an expert or a shark

    def enter(self, player_id: str, name: str) -> None:
        """Enter or re-enter. Checking the invite is the caller's job."""
        tournament = self.tournament
        self._require_not_over()
        entries.require_may_enter(tournament, player_id)
        player = Player(player_id, name, None)
        if tournament.status == "registering":
            entries.add(tournament, player)
            self.settle()
        else:
            table = seating.table_for_latecomer(tournament, self.store)
            seating.seat_late(tournament, self.store, entries.add(tournament, player), table)
            tournament.waited_for_reentry = False
            self.settle(table.id)

    def withdraw(
        self, player_id: str, whom: str, now: datetime | None = None, ban: bool = False
    ) -> None:
        """Withdraw, or remove another player. After the start it only sits them out.

        `now` tells how long the hand has waited on them; without it, it has not waited at all.
        """
        tournament, own = self.tournament, player_id == whom
        if not (entrant := tournament.by_id.get(whom)):
            raise errors.NotFound("That player has not entered this tournament.")
        table = self.store.table(entrant.table_id) if entrant.table_id else None
        seat = table.require_seat(whom) if table else None
        is_stalled = self._is_playing(player_id) and bool(
            table and seat and clocks.is_stalled_by(table, seat, now)
        )
        hosting.require_right_to_remove(
            own, hosting.has_host_rights(tournament, player_id), is_stalled, ban
        )
        self._require_not_over()
        if ban:
            self._require_impartial(player_id, "ban a player from it")
            self._ban(entrant)
        self._take_out(entrant, own, now, by_rival=player_id in tournament.by_id and not ban)

    def expel(self, player_id: str, whom: str) -> None:
        """As `abandon`, for one whom another player removes from its club."""
        entrants = self.tournament.by_id
        is_rival = player_id in entrants and whom in entrants and entrants[whom].table_id
        if is_rival and self.tournament.counts_for_club():
            raise errors.Forbidden(
                "They have chips in a counted tournament that you entered too. Wait until they "
                "are out, or ask an admin who is not in it."
            )
        self.abandon(whom, own=False)

    def abandon(self, player_id: str, own: bool = True) -> None:
        """For one who has left its club, or is deleted or banned: wait for them no longer.

        Unless it is their `own` doing, they finish the hand.
        """
        tournament = self.tournament
        if entrant := tournament.by_id.get(player_id):
            self._take_out(entrant, own)
            entrant.gone = True
        if not tournament.is_over:
            self._replace_if_host(player_id)
            self.settle()

    def readmit(self, player_id: str) -> None:
        """Undo `abandon` for an account that is no longer banned. They stay sitting out."""
        if entrant := self.tournament.by_id.get(player_id):
            entrant.gone = player_id in self.tournament.banned

    def rename(self, player_id: str, name: str) -> None:
        if (entrant := self.tournament.by_id.get(player_id)) and entrant.name != name:
            others = (each for each in self.tournament.entrants if each is not entrant)
            namesake = namesake_number(name, others)
            if entrant.table_id is not None:
                self.store.table(entrant.table_id).rename(player_id, name, namesake)
            entrant.name, entrant.namesake = name, namesake

    def say(self, player_id: str, name: str, text: str) -> None:
        tournament = self.tournament
        if not (hosting.has_host_rights(tournament, player_id) or self._is_playing(player_id)):
            raise errors.Forbidden("Only the host and the entrants may post, and not once banned.")
        self._require_not_over()
        if not tournament.settings.chat:
            raise errors.ChatOff("This tournament has `chat` off.")
        tournament.outbox.append(events.MessagePosted(player_id, name, text))

    def change(self, player_id: str, name: str, changes: Mapping[str, Any], now: datetime) -> None:
        """Change settings, before the start. `name` is the host's, in case they now `play`."""
        tournament, old = self.tournament, self.tournament.settings
        self._require_host(player_id, "change the tournament")
        if tournament.status == "running":
            raise errors.TournamentStarted("Its settings can only be changed before the start.")
        kept = {"play": tournament.host_id in tournament.by_id, "sandbox": old.sandbox}
        has_seed = changes.get("seed") is not None
        if has_seed or any(changes.get(each, was) != was for each, was in kept.items()):
            hosting.require_host_not_admin(tournament, player_id, "set `play`, `sandbox` or `seed`")
        if player_id != tournament.host_id:  # who is shown a null seed, and may send that back
            changes = {**changes, "seed": old.seed}
        is_sent_back = all(name in changes for name, was in asdict(old).items() if was is not None)
        if is_sent_back and changes.get("payouts") == tournament.percentages:
            changes = {**changes, "payouts": old.payouts}  # the usual ones keep following the field
        settings = old.changed({"play": kept["play"], **changes})
        if settings.starts_at != old.starts_at:
            _require_future(settings.starts_at, now)
        entries.fit_field(tournament, settings, Player(tournament.host_id, name, None))
        if changed := differences(old, settings):
            tournament.outbox.append(events.TournamentChanged(changed))
        self.settle()

    def replace_invite(self, player_id: str) -> None:
        self._require_host(player_id, "replace the invite")
        self._new_invite()
        self.settle()

    def start(self, player_id: str) -> None:
        self._require_host(player_id, "start the tournament")
        if self.tournament.status == "running":
            raise errors.TournamentStarted("This tournament has started already.")
        if len(self.tournament.entrants) < 2:
            raise errors.NotEnoughPlayers("A tournament needs two entrants. Wait for another.")
        self._start()

    def cancel(self, player_id: str) -> None:
        """Hands in progress are played out, and count for nothing."""
        self._require_host(player_id, "cancel the tournament")
        self._require_impartial(player_id, "cancel it")
        self.force_cancel()

    def pause(self, player_id: str, paused: bool, now: datetime) -> None:
        tournament = self.tournament
        if paused:
            hosting.require_host(tournament, player_id, "pause the tournament")
        else:
            rights = hosting.has_host_rights(tournament, player_id), self._is_playing(player_id)
            hosting.require_right_to_resume(tournament.level_timer, now, *rights)
        self._require_not_over()
        if tournament.status != "running":
            raise errors.TournamentNotStarted("There is nothing to pause until it has started.")
        if paused != tournament.paused:
            tournament.paused = paused
            tournament.outbox.append(
                events.TournamentPaused() if paused else events.TournamentResumed()
            )
            self.settle()

    def process_table(self, table: TournamentTable) -> None:
        """Call it when a table `has_news`. It is never refused, and never `Busy`."""
        tournament, has_hand = self.tournament, table.hand_uncounted
        table.has_news = table.hand_uncounted = False
        if has_hand and not tournament.is_over:
            progress.count_hand(tournament, table)
            table.at_stake = orders.at_stake(tournament, table.id)
        elif not tournament.is_over:
            seating.update_info(tournament, table)
        self.settle(table.id)

    def tick(self, now: datetime) -> None:
        """Do a little of what is due: at most one hand. `due` says when to call it again."""
        tournament, starts_at = self.tournament, self.tournament.settings.starts_at
        if tournament.status == "registering" and starts_at and starts_at <= now:
            self._start() if len(tournament.entrants) > 1 else self.force_cancel()
        elif (level_ends := tournament.level_timer.due) and level_ends <= now:
            progress.next_level(tournament)
            self.settle()
        elif (wait_ends := tournament.reentry_timer.due) and wait_ends <= now:
            tournament.waited_for_reentry = True
        elif tournament.unsettled:
            self.settle()
        elif info := pace.next_to_deal(tournament):
            table = self.store.table(info.id)
            if table.can_deal:
                table.deal_now()
            self._play_on(table)

    def settle(self, first: str | None = None, most: int | None = TABLES_PER_TICK) -> None:
        """Start if it is full, move the players who have to move, and bring the tables in line.

        `first` is a table to update before the others.
        """
        tournament, settings = self.tournament, self.tournament.settings
        if tournament.status == "registering":
            if len(tournament.entrants) == settings.size and not settings.starts_at:
                self._start()
            return
        tournament.unsettled = False
        # In the middle of a round, a player who moved could be dealt two hands in it.
        if not (tournament.is_over or any(info.has_played for info in tournament.tables)):
            try:
                seating.arrange(tournament, self.store, first)
            except Busy:
                tournament.unsettled = True
        if pace.needs_clocks(tournament):
            tournament.settings = settings.with_clocks()
        orders.send(tournament, self.store, first, most)

    def _play_on(self, table: TournamentTable) -> None:
        self.play(table)
        if table.has_news:
            self.process_table(table)
        else:  # an expert or a shark is thinking
            seating.update_info(self.tournament, table)

    def _start(self) -> None:
        tournament = self.tournament
        tournament.status = "running"
        tournament.outbox.append(events.TournamentStarted())
        seating.draw_seats(tournament, self.store)
        progress.announce_level(tournament)
        progress.review_bubble(tournament)
        self.settle(most=None)  # the tables are new, and are all stored anyway

    def force_cancel(self) -> None:
        """As `cancel`, but with no check of who asks."""
        if (tournament := self.tournament).is_over:
            return
        tournament.status, tournament.entry_open = "cancelled", False
        tournament.paused = tournament.hand_for_hand = False
        for entrant in tournament.entrants:
            entrant.table_id = entrant.seat = None
        tournament.outbox.append(events.TournamentCancelled())
        self.settle()

    def _take_out(
        self, entrant: Entrant, own: bool, now: datetime | None = None, by_rival: bool = False
    ) -> None:
        if self.tournament.status == "registering":
            entries.remove(self.tournament, entrant)
            self._replace_if_host(entrant.player_id)
        elif entrant.table_id:
            table = self.store.table(entrant.table_id)
            seat = table.require_seat(entrant.player_id)
            seat.banned = entrant.player_id in self.tournament.banned
            table.sit_out(seat.player_id, seat.seat) if own else table.remove(seat, now, by_rival)
            self._play_on(table)
        else:  # a ban has a new invite for the tables
            self.settle()

    def _ban(self, entrant: Entrant) -> None:
        if entrant.kind == "human" and entrant.player_id not in self.tournament.banned:
            entrant.gone = True
            self.tournament.banned.append(entrant.player_id)
            self._new_invite()

    def _new_invite(self) -> None:
        self.tournament.invite = new_id()
        orders.send_again(self.tournament)

    def _replace_if_host(self, player_id: str) -> None:
        """The earliest person, with chips if any has, succeeds a host. With none, cancel it."""
        tournament = self.tournament
        if player_id != tournament.host_id:
            return
        staying = [each for each in tournament.entrants if each.kind == "human" and not each.gone]
        if not staying or tournament.settings.ends_with_host:
            self.force_cancel()
            return
        tournament.host_id = min(staying, key=lambda each: each.exit is not None).player_id
        tournament.outbox.append(HostChanged(tournament.host_id))
        orders.send_again(tournament)

    def _is_playing(self, player_id: str) -> bool:
        return player_id in self.tournament.by_id and player_id not in self.tournament.banned

    def _require_host(self, player_id: str, what: str) -> None:
        hosting.require_host(self.tournament, player_id, what)
        self._require_not_over()

    def _require_impartial(self, player_id: str, what: str) -> None:
        """Refuses whoever has a stake in a counted tournament, so a loser can't void its result."""
        tournament = self.tournament
        is_impartial = player_id == tournament.admin_id and player_id not in tournament.by_id
        if tournament.status == "running" and tournament.counts_for_club() and not is_impartial:
            raise errors.Forbidden(
                f"This counts for its club, so only an admin who is not in it may {what}."
            )

    def _require_not_over(self) -> None:
        if self.tournament.is_over:
            raise errors.TournamentOver(f"This tournament is {self.tournament.status}.")


def _require_future(starts_at: datetime | None, now: datetime) -> None:
    if starts_at and starts_at < now - timedelta(minutes=1):
        raise errors.InvalidInput("starts_at", "That time has passed. Give one that is to come.")
