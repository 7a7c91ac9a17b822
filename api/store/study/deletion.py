"""Deletes all that a deleted player had stored for study, without holding up play."""

from sqlalchemy import Connection, delete, select, tuple_

from api.store.schema import (
    drills,
    import_hands,
    imported_statistics,
    imports,
    player_hands,
    review_queue,
)

BATCH_SIZE = 100


def delete_some(connection: Connection, player_id: str) -> bool:
    """False once it has all gone."""
    for rows in (review_queue, drills, imported_statistics, player_hands, import_hands, imports):
        some = select(*rows.primary_key).where(rows.c.player_id == player_id).limit(BATCH_SIZE)
        deleted = connection.execute(delete(rows).where(tuple_(*rows.primary_key).in_(some)))
        if deleted.rowcount == BATCH_SIZE:
            return True
    return False
