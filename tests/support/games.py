"""Fills a database with real hands, without the HTTP in between."""

from random import Random

from api.store import tables
from api.store.database import SQLite
from api.wall_clock import now
from holdem import Move, Options, Table, play_bots
from holdem.randomness import new_id


def play_hands(database, hands, people=1, bots=5, host_id=None):
    """Open a table, play, and return its id. It is saved as often as the service would."""
    random = Random(1)
    host_id = host_id or new_id()
    table = Table.open(host_id, "Ada", Options(size=people + bots, bots=bots, rebuys=True))
    for seat in range(1, people):
        table.join(new_id(), f"Player {seat}")
    with database.write() as connection:
        saved = tables.add(connection, table)

    def save():
        play_bots(table)
        with database.write() as connection:
            tables.save(connection, (saved, table.publish(now())))

    for _ in range(hands):
        for seat in table.seating.people:
            if table.can_rebuy(seat):
                table.rebuy(seat.player_id, seat.seat)
        table.deal(host_id)
        save()
        while seat := table.to_act:
            legal = table.hand.legal_actions()
            (chosen,) = random.choices(legal, [15, 65, 20][: len(legal)])
            table.act(seat.player_id, Move(chosen.type, getattr(chosen, "min", None)))
            save()
    return table.id


def size_on_disk(database):
    """In bytes, indexes included."""
    with database.read() as connection:
        if isinstance(database, SQLite):
            query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        else:
            query = "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables"
        return int(connection.exec_driver_sql(query).scalar())
