import threading
from contextlib import closing

import psycopg

from api.store import tables
from api.store.database import connect
from api.store.migrate import migrate
from api.store.notifications import Notifier
from holdem import Table
from tests.holdem.helpers import NOON
from tests.support.concurrency import in_background


def test_on_postgresql_a_commit_notifies_nobody_and_notices_then_go_together(new_database):
    url, stop = new_database("postgresql"), threading.Event()
    with closing(connect(url)) as database, psycopg.connect(url, autocommit=True) as listener:
        migrate(database)
        listener.execute("LISTEN holdem")
        with database.write() as connection:
            saved = tables.add(connection, Table.open("Ada", "Ada"))
            tables.save(connection, (saved, saved.table.publish(NOON)))
        notifier = Notifier(database)
        for change in [("a", 1), ("b", 1), ("a", 2)]:
            notifier.send(dict([change]))
        running = in_background(notifier.run, stop)
        (first,) = listener.notifies(timeout=60, stop_after=1)
        stop.set()
        running.result()
    assert first.payload == "a 2,b 1"
