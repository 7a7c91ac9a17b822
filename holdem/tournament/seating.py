"""Who plays at which table: the draw, balancing, breaking tables, and the final table.

Each step gets hold of all its tables before it changes any, so one that is `Busy` does no harm.
"""

from operator import attrgetter

from holdem.randomness import new_id
from holdem.table.seating import Seat, Seating
from holdem.table.settings import MAX_EXACT
from holdem.tournament import events, orders
from holdem.tournament.state import Entrant, TableInfo, Tournament
from holdem.tournament.table import TableStore, TournamentTable

_PLAYERS = attrgetter("players")


def draw_seats(tournament: Tournament, store: TableStore) -> None:
    random, count = tournament.draw(), tournament.tables_needed
    entrants = random.sample(tournament.entrants, len(tournament.entrants))
    for first in range(count):
        table, group = _open_table(tournament, store), entrants[first::count]
        for entrant, seat in zip(group, _drawn_seats(tournament, table), strict=False):
            _sit(tournament, table, entrant, seat)
        table.at_stake = orders.at_stake(tournament, table.id)


def table_for_latecomer(tournament: Tournament, store: TableStore) -> TournamentTable:
    shortest = min(tournament.tables, key=_PLAYERS)
    has_room = shortest.players < tournament.settings.table_size
    return store.table(shortest.id) if has_room else _open_table(tournament, store)


def seat_late(
    tournament: Tournament, store: TableStore, entrant: Entrant, table: TournamentTable
) -> None:
    store.load_former_seat(table, entrant.player_id)
    _sit(tournament, table, entrant, _drawn_seats(tournament, table)[0])


def arrange(tournament: Tournament, store: TableStore, idle: str | None) -> None:
    """Move whoever can be moved now. A table with a hand in progress is seen to when that ends.

    `idle` is a table that is likely to be between hands.
    """
    while True:
        if tournament.tables_needed == len(tournament.tables):
            moved = _balance(tournament, store, idle)
        elif tournament.tables_needed == 1:
            moved = _draw_final_table(tournament, store)
        else:
            moved = _break_table(tournament, store, idle)
        if not moved:
            return


def update_info(tournament: Tournament, table: TournamentTable) -> None:
    """Bring what the tournament knows of a table up to date."""
    info = tournament.info_of(table.id)
    info.players, info.people = len(table.seating.seats), len(table.seating.people)
    info.present, info.thinking = len(table.present), table.solver_bot is not None
    for seat in table.seating.people:
        if not seat.sitting_out:
            tournament.by_id[seat.player_id].gone = False


def _balance(tournament: Tournament, store: TableStore, idle: str | None) -> bool:
    shortest, most = min(tournament.tables, key=_PLAYERS), max(map(_PLAYERS, tournament.tables))
    if most - shortest.players < 2 or not (source := _between_hands(tournament, store, most, idle)):
        return False
    target = store.table(shortest.id)
    due = source.seating.at(source.by_next_big_blind(list(source.seating.by_number))[0])
    seat = target.by_next_big_blind(target.seating.free)[0]
    _move(tournament, store, source, due, target, seat)
    return True


def _break_table(tournament: Tournament, store: TableStore, idle: str | None) -> bool:
    fewest = min(map(_PLAYERS, tournament.tables))
    if not (source := _between_hands(tournament, store, fewest, idle)):
        return False
    random = tournament.draw()
    others = [info for info in tournament.tables if info.id != source.id]
    sizes = {info.id: info.players for info in random.sample(others, len(others))}
    targets = []
    for _ in source.seating.seats:
        shortest = min(sizes, key=sizes.__getitem__)
        sizes[shortest] += 1
        targets.append(store.table(shortest))
    players = random.sample(source.seating.seats, len(targets))
    for player, target in zip(players, targets, strict=True):
        _move(tournament, store, source, player, target, random.choice(target.seating.free))
    _close_table(tournament, source)
    return True


def _draw_final_table(tournament: Tournament, store: TableStore) -> bool:
    sources = [store.table(info.id) for info in tournament.tables]
    if any(table.live_hand for table in sources):
        return False
    final = _open_table(tournament, store, "final table")
    seats = iter(_drawn_seats(tournament, final))
    for source in sources:
        for player in list(source.seating.seats):
            _move(tournament, store, source, player, final, next(seats))
        _close_table(tournament, source)
    final.at_stake = orders.at_stake(tournament, final.id)
    return True


def _between_hands(
    tournament: Tournament, store: TableStore, players: int, idle: str | None
) -> TournamentTable | None:
    """One of the tables with so many players. The likeliest are looked at first."""
    infos = [info for info in tournament.tables if info.players == players]
    infos.sort(key=lambda info: (info.id != idle, info.present))
    tables = (store.table(info.id) for info in infos)
    return next((table for table in tables if not table.live_hand), None)


def _open_table(
    tournament: Tournament, store: TableStore, name: str | None = None
) -> TournamentTable:
    random, own = tournament.draw(), tournament.settings
    number = len(tournament.tables) + len(tournament.broken_table_ids) + 1
    name = name or f"table {number}"
    seed = None if own.seed is None else random.randrange(MAX_EXACT)  # so each has its own cards
    table = TournamentTable(
        id=new_id(),
        number=number,
        settings=orders.table_settings(tournament, f"{own.name}, {name}", seed),
        host_id=tournament.host_id,
        invite=tournament.invite,
        seating=Seating(own.table_size),
        tournament_id=tournament.id,
        drawn_button=random.randrange(own.table_size),
        level=tournament.level,
    )
    store.add(table)
    tournament.tables.append(TableInfo(table.id, tournament.hands))
    return table


def _close_table(tournament: Tournament, table: TournamentTable) -> None:
    table.mark_closed("broken")
    tournament.tables.remove(tournament.info_of(table.id))
    tournament.broken_table_ids.append(table.id)


def _drawn_seats(tournament: Tournament, table: TournamentTable) -> list[int]:
    return tournament.draw().sample(free := table.seating.free, len(free))


def _move(
    tournament: Tournament,
    store: TableStore,
    source: TournamentTable,
    player: Seat,
    target: TournamentTable,
    number: int,
) -> None:
    source.seating.vacate(player, "moved", to=target.id)
    update_info(tournament, source)
    store.load_former_seat(target, player.player_id)
    _sit(tournament, target, tournament.by_id[player.player_id], number, coming_from=player)
    tournament.outbox.append(events.PlayerMoved(player.player_id, source.id, target.id, number))


def _sit(
    tournament: Tournament,
    table: TournamentTable,
    entrant: Entrant,
    number: int,
    coming_from: Seat | None = None,
) -> None:
    seat = Seat(entrant.player_id, entrant.name, entrant.style, number, entrant.stack)
    seat.namesake = entrant.namesake
    if coming_from:
        seat.sitting_out, seat.timeouts = coming_from.sitting_out, coming_from.timeouts
        seat.bank_spent, seat.banned = coming_from.bank_spent, coming_from.banned
        seat.departure, seat.plays_on = coming_from.departure, coming_from.plays_on
    if before := table.seating.former.get(entrant.player_id):
        seat.tally = before.tally  # statistics belong to the table
    table.seating.sit(seat)
    entrant.table_id, entrant.seat = table.id, number
    update_info(tournament, table)
