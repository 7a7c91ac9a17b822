"""The commands of a tournament. Each succeeds whole, or raises a `Refusal` or `Busy`."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from holdem import errors
from holdem.chance import new_id
from holdem.players import Player, field_of_bots
from holdem.table.autoplay import play_bots
from holdem.table.events import HostChanged
from holdem.tournament import entries, events, orders, pace, progress, seating
from holdem.tournament.floor import Busy, Floor
from holdem.tournament.settings import TournamentOptions, TournamentSettings
from holdem.tournament.state import Tournament
from holdem.tournament.table import TournamentTable

# The tables that get new orders in one go when nobody has asked for them, so that no hand's last
# action pays for a whole field. `tick` gets to the rest.
TABLES_AT_ONCE = 5


def create(player_id: str, name: str, options: TournamentOptions, now: datetime) -> Tournament:
    """With its host and its computer players entered. `Director.settle` starts it if it is full."""
    if options.starts_at and options.starts_at < now - timedelta(minutes=1):
        raise errors.InvalidInput("starts_at", "That time has passed. Give one that is to come.")
    settings = TournamentSettings.of(options)
    tournament = Tournament(id=new_id(), settings=settings, host_id=player_id, invite=new_id())
    bots = field_of_bots(settings.bot_styles, tournament.draw())
    for player in (Player(player_id, name, None), *bots):
        entries.add(tournament, player)
    return tournament


def due(tournament: Tournament, now: datetime) -> datetime | None:
    """When a tournament that has started next needs a `tick`."""
    if tournament.unsettled or pace.next_to_deal(tournament):
        return now
    return min(
        filter(None, (tournament.level_timer.due, tournament.reentry_timer.due)), default=None
    )


def publish(tournament: Tournament, now: datetime) -> list[events.TournamentEvent]:
    """Wind the timers, and number and hand over the events since the last call."""
    progress.wind_timers(tournament, now)
    published, tournament.outbox = tournament.outbox, []
    for event in published:
        tournament.last_event_id += 1
        event.id, event.at = tournament.last_event_id, now
    return published


@dataclass
class Director:
    tournament: Tournament
    floor: Floor
    play: Callable[[TournamentTable], None] = play_bots  # one that stops at a thinker will do

    def enter(self, player_id: str, name: str) -> None:
        """Or re-enter. Checking the invite is the caller's job."""
        tournament = self.tournament
        self._require_not_over()
        entries.require_may_enter(tournament, player_id)
        player = Player(player_id, name, None)
        if tournament.status == "registering":
            entries.add(tournament, player)
        else:
            table = seating.table_for_latecomer(tournament, self.floor)
            seating.seat_late(tournament, self.floor, entries.add(tournament, player), table)
            tournament.waited_for_reentry = False
        self.settle()

    def withdraw(self, player_id: str, whom: str) -> None:
        """Oneself or, for the host, anyone. After the start it only sits them out."""
        tournament = self.tournament
        if not (entrant := tournament.by_id.get(whom)):
            raise errors.NotFound("That player has not entered this tournament.")
        if player_id not in (whom, tournament.host_id):
            raise errors.Forbidden("Only the host may remove another player.")
        self._require_not_over()
        if tournament.status == "registering":
            entries.remove(tournament, entrant)
            if tournament.host_id == whom:  # there was no person to succeed them
                self._cancel()
        elif entrant.table_id is not None and entrant.seat is not None:
            table = self.floor.table(entrant.table_id)
            table.sit_out(whom, entrant.seat)
            self._play_on(table)

    def abandon(self, player_id: str) -> None:
        """Withdraw for good, so that nothing is left waiting for them to come back."""
        tournament = self.tournament
        self.withdraw(player_id, player_id)
        if tournament.status != "running":
            return
        tournament.by_id[player_id].gone = True
        staying = [each for each in tournament.entrants if each.kind == "human" and not each.gone]
        if not staying:
            self._cancel()
            return
        if tournament.host_id == player_id:
            tournament.host_id = min(staying, key=lambda each: each.exit is not None).player_id
            tournament.outbox.append(HostChanged(tournament.host_id))
            for note in tournament.tables:
                note.orders = None  # so that each hears of it
        self.settle()

    def rename(self, player_id: str, name: str) -> None:
        entrant = self.tournament.by_id[player_id]
        if entrant.table_id is not None:
            self.floor.table(entrant.table_id).rename(player_id, name)
        entrant.name = name

    def start(self, player_id: str) -> None:
        self._require_host(player_id, "start it")
        if self.tournament.status == "running":
            raise errors.TournamentStarted("This tournament has started already.")
        if len(self.tournament.entrants) < 2:
            raise errors.NotEnoughPlayers("A tournament needs two entrants. Wait for another.")
        self._start()

    def cancel(self, player_id: str) -> None:
        """Hands in progress are played out, and count for nothing."""
        self._require_host(player_id, "cancel it")
        self._cancel()

    def pause(self, player_id: str, paused: bool, now: datetime) -> None:
        tournament, free_at = self.tournament, self.tournament.level_timer.anyone_resumes_at
        if paused or not (free_at and now >= free_at and player_id in tournament.by_id):
            self._require_host(player_id, "pause it, or resume it in the first 15 minutes")
        if tournament.status != "running":
            raise errors.TournamentNotStarted("There is nothing to pause until it has started.")
        if paused != tournament.paused:
            tournament.paused = paused
            tournament.outbox.append(
                events.TournamentPaused() if paused else events.TournamentResumed()
            )
            self.settle()

    def hear_from(self, table: TournamentTable) -> None:
        """Call it when a table `has_news`. It is never refused, and never `Busy`."""
        table.has_news = False
        if not self.tournament.is_over:
            progress.count_hand(self.tournament, table)
            table.at_stake = orders.at_stake(self.tournament, table.id)
        self.settle(table.id, TABLES_AT_ONCE)

    def tick(self, now: datetime) -> None:
        """Do a little of what is due: at most one hand. `due` says when to call it again."""
        tournament, starts_at = self.tournament, self.tournament.settings.starts_at
        if tournament.status == "registering" and starts_at and starts_at <= now:
            self._start() if len(tournament.entrants) > 1 else self._cancel()
        elif (level_ends := tournament.level_timer.due) and level_ends <= now:
            progress.next_level(tournament)
            self.settle(most=TABLES_AT_ONCE)
        elif (wait_ends := tournament.reentry_timer.due) and wait_ends <= now:
            tournament.waited_for_reentry = True
        elif tournament.unsettled:
            self.settle(most=TABLES_AT_ONCE)
        elif note := pace.next_to_deal(tournament):
            table = self.floor.table(note.id)
            if table.can_deal:
                table.deal_now()
            self._play_on(table)

    def settle(self, idle: str | None = None, most: int | None = None) -> None:
        """Start if it is time, move the players who have to move, and bring the tables in line."""
        tournament, settings = self.tournament, self.tournament.settings
        if tournament.status == "registering":
            if len(tournament.entrants) == settings.size and not settings.starts_at:
                self._start()
            return
        tournament.unsettled = False
        # In the middle of a round, a player who moved could be dealt two hands in it.
        if not (tournament.is_over or any(note.has_played for note in tournament.tables)):
            try:
                seating.arrange(tournament, self.floor, idle)
            except Busy:
                tournament.unsettled = True
        several = len(tournament.tables) > 1 and sum(note.people for note in tournament.tables) > 1
        if (several and not settings.sandbox) or pace.waits_in_vain(tournament):
            tournament.settings = settings.with_clocks()
        orders.send(tournament, self.floor, idle, most)

    def _play_on(self, table: TournamentTable) -> None:
        self.play(table)
        if table.has_news:
            self.hear_from(table)
        else:  # someone at it has sat out, has come back, or is thinking
            seating.take_note(self.tournament, table)

    def _start(self) -> None:
        tournament = self.tournament
        tournament.status = "running"
        tournament.outbox.append(events.TournamentStarted())
        seating.draw_seats(tournament, self.floor)
        progress.announce_level(tournament)
        progress.review_bubble(tournament)
        self.settle()

    def _cancel(self) -> None:
        tournament = self.tournament
        tournament.status, tournament.entry_open = "cancelled", False
        tournament.paused = tournament.hand_for_hand = False
        for entrant in tournament.entrants:
            entrant.table_id = entrant.seat = None
        tournament.outbox.append(events.TournamentCancelled())
        self.settle()

    def _require_host(self, player_id: str, what: str) -> None:
        if player_id != self.tournament.host_id:
            raise errors.Forbidden(f"Only the tournament's host may {what}.")
        self._require_not_over()

    def _require_not_over(self) -> None:
        if self.tournament.is_over:
            raise errors.TournamentOver(f"This tournament is {self.tournament.status}.")
