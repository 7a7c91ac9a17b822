"""Health, metrics, and a damaged database."""

import sqlite3
from contextlib import closing


def service(api, ada, at, database):
    api.call("explainProblem", at={"code": "not_your_turn"}, keep="Not your turn")
    api.call("checkHealth", keep="Alive")
    api.call("checkReadiness", keep="Ready")
    lines = api.call("getMetrics").splitlines(keepends=True)
    hands = "".join(line for line in lines if "holdem_hands_total" in line)
    api.keep("getMetrics", "text/plain", "One of the metrics", hands)
    # The last two errors take a damaged database.
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.execute("UPDATE tables SET snapshot = substr(snapshot, 1, 10)")
        api.refuse("internal_error", "getTable", ada, None, at)
        connection.execute("DROP TABLE alembic_version")
        api.refuse("unavailable", "checkReadiness")
